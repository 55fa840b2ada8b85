// A workbook keeps 25%, 1/4 and R$ 0,25 as one number, and only the cell's format tells them apart.
import { format, getFormatDateInfo, getFormatFromId, isDateFormat, isValidFormat } from "numfmt";
import { walkXml } from "./xml.ts";

const SHOWN = { locale: "pt-BR", throws: false };
/** Days from 1900 to 1904, where old Macs began to count. */
const DAYS_TO_1904 = 1462;
/** Excel's own limit. */
const LONGEST_FORMAT = 255;
/** Finding the nearest fraction takes longer with each digit allowed, and Excel offers three. */
const LONG_DENOMINATOR = /\/[?#0]{5}/;

/** The number format of each style, by the index that cells name. */
export function readFormats(styles: string): string[] {
  const [custom, formats] = [new Map<string | undefined, string | undefined>(), [] as string[]];
  let list = "";
  walkXml(styles, {
    open(tag, attributes): void {
      if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(tag)) list = tag;
      if (tag === "numFmt" && list === "numFmts") custom.set(attributes().numFmtId, attributes().formatCode);
      if (tag !== "xf" || list !== "cellXfs") return;
      const id = attributes().numFmtId;
      formats.push(custom.get(id) ?? getFormatFromId(Number(id)) ?? "General");
    },
  });
  return formats;
}

/** As a Brazilian spreadsheet shows it. A date is written year first, since a format does not say which number was typed first. */
export function shownNumber(value: number, typed: string, isFrom1904: boolean): string {
  const isUsable = typed.length <= LONGEST_FORMAT && !LONG_DENOMINATOR.test(typed) && isValidFormat(typed);
  const pattern = isUsable ? typed : "General";
  const { day, month } = getFormatDateInfo(pattern);
  // 3/15 becomes March 2015, shown without a day.
  if (isDateFormat(pattern) && (day || month))
    return format(day ? "yyyy-mm-dd" : "mmm/yy", value + (isFrom1904 ? DAYS_TO_1904 : 0), SHOWN);
  // Typing 25% gives a cell the format 0,00%.
  return format(pattern, value, SHOWN).replace(/(?:,0+|(,\d*[1-9])0+)%$/, "$1%");
}

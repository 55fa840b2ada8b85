// An entry point of its own, so that only a program that opens workbooks loads these libraries.
import { ensure } from "@core/kit";
import { PACK_LIMITS } from "../limits.ts";
import type { Line, Sheet } from "../lines.ts";
import { tooLarge, unreadable, WORKBOOK_LIMITS } from "./limits.ts";
import { readFormats, shownNumber } from "./numbers.ts";
import { unpack } from "./unpack.ts";
import { type Attributes, elementsOf, walkXml } from "./xml.ts";

export { WORKBOOK_LIMITS };

interface Workbook {
  readonly strings: readonly string[];
  readonly formats: readonly string[];
  readonly isFrom1904: boolean;
  /** Characters left of what the same cells might take as CSV. One cell far to the right, or a long text used often, spends it. */
  room: number;
}

/** The visible sheets of an .xlsx file, for `parsePack`. Throws a `PackError` if it is damaged or too large. */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  ensure(ArrayBuffer.isView(bytes), "bytes", "must be a Uint8Array");
  if (bytes.length > WORKBOOK_LIMITS.bytes) throw tooLarge();
  const parts = unpack(bytes);
  const index = parts.get("xl/workbook.xml") ?? "";
  const links = elementsOf(parts.get("xl/_rels/workbook.xml.rels") ?? "", "Relationship");
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  /** Each part is given out once, or an index could have the same large sheet read again and again. */
  const take = (target = ""): string | undefined => {
    const path = `xl/${target.toLowerCase().replace(/^\/?xl\//, "")}`;
    const part = parts.get(path);
    parts.delete(path);
    return part;
  };
  const linked = (type: string): string => take(links.find(({ Type }) => Type?.endsWith(type))?.Target) ?? "";
  const workbook: Workbook = {
    strings: readStrings(linked("/sharedStrings")),
    formats: readFormats(linked("/styles")),
    isFrom1904: /^(?:1|true)$/.test(elementsOf(index, "workbookPr")[0]?.date1904 ?? ""),
    room: PACK_LIMITS.bytes,
  };
  const sheets = elementsOf(index, "sheet").filter(({ state = "visible" }) => state === "visible");
  if (sheets.length === 0) throw unreadable();
  return sheets.map(({ name = "", id }) => {
    const xml = take(targets.get(id));
    if (xml === undefined) throw unreadable();
    return { name, lines: readLines(xml, workbook) };
  });
}

function readStrings(xml: string): string[] {
  const strings: string[] = [];
  let runs = "";
  walkXml(xml, {
    close(tag, text): void {
      if (tag === "t") runs += text;
      if (tag !== "si") return;
      strings.push(runs);
      runs = "";
    },
  });
  return strings;
}

function readLines(xml: string, workbook: Workbook): Line[] {
  const lines: Line[] = [];
  let line = { number: 0, cells: [] as string[] };
  let [cell, column, value]: [Attributes, number, string] = [{}, -1, ""];
  walkXml(xml, {
    open(tag, attributes): void {
      if (tag === "row") [line, column] = [{ number: Number(attributes().r) || line.number + 1, cells: [] }, -1];
      if (tag !== "c") return;
      [cell, value] = [attributes(), ""];
      column = columnOf(cell.r) ?? column + 1;
    },
    close(tag, text): void {
      if (tag === "v" || tag === "t") value += text;
      if (tag === "row" && line.cells.length > 0) lines.push(line);
      if (tag !== "c" || value === "") return;
      const shown = shownCell(cell, value, workbook);
      workbook.room -= shown.length + Math.max(1, column + 1 - line.cells.length);
      if (workbook.room < 0) throw tooLarge();
      while (line.cells.length < column) line.cells.push("");
      // Excel writes a line break inside a cell as _x000D_.
      line.cells[column] = shown.replace(/_x([\dA-F]{4})_/g, (_, code) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
    },
  });
  return lines;
}

/** From 0, for a reference such as "AB12". */
function columnOf(reference = ""): number | undefined {
  const [letters] = /^[A-Z]{1,3}/.exec(reference) ?? [];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1 : undefined;
}

function shownCell({ t: type = "n", s: style = "0" }: Attributes, value: string, workbook: Workbook): string {
  if (type === "b") return value === "1" ? "Verdadeiro" : "Falso";
  if (type === "d") return value.slice(0, "yyyy-mm-dd".length);
  if (type === "n" && Number.isFinite(Number(value)))
    return shownNumber(Number(value), workbook.formats[Number(style)] ?? "General", workbook.isFrom1904);
  const text = type === "s" ? workbook.strings[Number(value)] : value;
  if (text === undefined) throw unreadable();
  return text;
}

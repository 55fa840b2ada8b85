// Writes .xlsx files. The library is large, so the client imports this module only when a file is asked for.
import type { OutputSheet } from "@core/fractions/packs";
import writeExcelFile, { type CellObject, type Feature } from "write-excel-file/universal";

const TEXT: CellObject = { type: String, format: "@", wrap: true, alignVertical: "top" };
const HEADING: CellObject = { ...TEXT, fontWeight: "bold", backgroundColor: "#DFF2FF" };
const NUMBER: CellObject = { align: "center", alignVertical: "top" };
const DATE: CellObject = { format: "dd/mm/yyyy hh:mm", align: "left", alignVertical: "top" };
const LINE_POINTS = 15;
/** How much of a column's width a wrapped line fills, allowing for whole words and a wider stand-in typeface. */
const LINE_FILL = 0.85;
const FIT_TO_PAGE = '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>';

export function toWorkbook(sheets: readonly OutputSheet[]): Promise<Blob> {
  const tabs = sheets.map(({ name, columns, rows }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    orientation: "landscape" as const,
    stickyRowsCount: 1,
    // The empty cell at the end is there for `withTextColumns`.
    data: [
      columns.map(({ heading, width }) => ({ ...HEADING, value: heading, height: heightOf(heading, width) })),
      ...rows.map((row) =>
        row.map((cell, index) => ({ ...cellOf(cell), height: heightOf(cell, columns[index]?.width) })),
      ),
      [TEXT],
    ],
  }));
  const finishing: Feature<Blob> = {
    files: {
      transform: {
        "xl/worksheets/sheet{id}.xml": {
          transform: (xml, _, { sheetIndex }): string =>
            onePageWide(withGrowingRows(withTextColumns(xml, sheets[sheetIndex]?.rows ?? []))),
        },
      },
    },
  };
  return writeExcelFile(tabs, { fontFamily: "Calibri", fontSize: 11, features: [finishing] }).toBlob();
}

function cellOf(cell: OutputSheet["rows"][number][number]): CellObject {
  if (typeof cell === "number") return { ...NUMBER, value: cell };
  if (typeof cell === "string") return { ...TEXT, value: escaped(cell) };
  // A workbook's dates have no time zone, and the library writes them as they read in UTC.
  return { ...DATE, value: new Date(`${cell.date}Z`) };
}

/** LibreOffice does not always measure rows as it opens a file, and would show only the first line of a wrapped text. */
function heightOf(cell: unknown, width = 1): number {
  return LINE_POINTS * (typeof cell === "string" ? Math.max(1, Math.ceil(cell.length / (width * LINE_FILL))) : 1);
}

function escaped(text: string): string {
  // The library looks texts up in a plain object, where "constructor" is already taken. It drops U+FFFF as it writes.
  if (text in Object.prototype) return `${text}\uFFFF`;
  // In a workbook, _x0041_ stands for a character's code, unless its first underscore is itself written that way.
  return text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, "_x005F_");
}

/**
 * Formats each column of text as text all the way down, so that 1/2 typed into a new row does not become a date.
 * The library styles only cells, so the columns borrow the style of the sheet's last one.
 */
function withTextColumns(xml: string, rows: OutputSheet["rows"]): string {
  const [, style] = / s="(\d+)"/.exec(xml.slice(xml.lastIndexOf("<c "))) ?? [];
  return xml.replace(/<col min="(\d+)"/g, (column, number: string) =>
    rows.every((row) => typeof row[Number(number) - 1] === "string") ? `${column} style="${style}"` : column,
  );
}

/** A height is only where a row starts. It follows its text once that is edited. */
function withGrowingRows(xml: string): string {
  return xml.replaceAll(' customHeight="1"', "");
}

function onePageWide(xml: string): string {
  return xml.replace(/<worksheet[^>]*>/, `$&${FIT_TO_PAGE}`).replace("<pageSetup ", '$&fitToHeight="0" ');
}

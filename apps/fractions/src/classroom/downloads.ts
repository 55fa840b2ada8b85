// Every table is offered as a workbook first, since CSV leaves it to the spreadsheet to guess what a cell holds.
import { formatPack, type OutputSheet, packSheet, type Row } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button, named } from "@core/shell/widgets";
import type { ClassroomFrame } from "./frame.ts";
import { fileName } from "./widgets.ts";

export interface Tables {
  /** Words for the file's name. */
  readonly name: string;
  readonly sheets: readonly OutputSheet[];
  readonly csv: string;
}

/** A button that saves a workbook, joined to one that saves CSV. `what` is the thing that they name, such as "modelo". */
export function downloadButtons(what: string, tables: () => Tables, tell: ClassroomFrame["tell"]): HTMLElement {
  function saveSheets(): void {
    const { name, sheets } = tables();
    void saveWorkbook(name, sheets, tell);
  }
  function saveCsv(): void {
    const { name, csv } = tables();
    download(fileName(name, "csv"), csv, "text/csv");
  }
  return html(
    "div",
    "downloads",
    button("plain", saveSheets, `Baixar ${what} (.xlsx)`),
    named(button("plain", saveCsv, "CSV"), `Baixar ${what} em CSV`),
  );
}

export async function saveWorkbook(
  name: string,
  sheets: readonly OutputSheet[],
  tell: ClassroomFrame["tell"],
): Promise<void> {
  const writer = await import("./workbook.ts").catch(() => undefined);
  if (!writer) return tell("Não foi possível montar a planilha. Verifique a conexão e recarregue a página.");
  // A workbook is a zip file, which cannot be dated before 1980, as a computer with a flat battery may be.
  const workbook = await writer.toWorkbook(sheets).catch(() => undefined);
  if (!workbook) return tell("Não foi possível montar a planilha. Confira a data deste aparelho.");
  download(fileName(name, "xlsx"), workbook, workbook.type);
}

export function packTables(name: string, rows: readonly Row[]): Tables {
  return { name, sheets: [packSheet(rows)], csv: formatPack(rows) };
}

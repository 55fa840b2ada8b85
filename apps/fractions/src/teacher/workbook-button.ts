import type { OutputSheet } from "@core/fractions/report";
import { button } from "@core/shell/widgets";
import { saveWorkbook } from "../classroom/downloads.ts";
import type { Frame } from "./page.ts";

export function workbookButton(frame: Frame, name: string, sheets: () => readonly OutputSheet[]): HTMLElement {
  return button("main", () => saveWorkbook(name, sheets(), frame.tell), "Baixar planilha");
}

// Not part of the game: puts panels on a contact sheet.
import type { Context } from "@core/shell/brush";
import { contactSheet } from "../contact-sheet.ts";
import { type Panel, paintPanel } from "./panel.ts";

export async function sheetOfPanels(
  grid: { columns: number; width: number; height: number },
  panels: readonly (readonly [name: string, panel: Panel])[],
): Promise<string[]> {
  const pictures = panels.map(async ([name, panel]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: grid.width - 4, height: grid.height - 4 });
    await paintPanel(canvas, panel);
    return [name, (context: Context): void => context.drawImage(canvas, 2, 2)] as const;
  });
  return contactSheet(grid, await Promise.all(pictures));
}

import { paint, put } from "../art/drawing.ts";
import { PROPS } from "../art/props.ts";
import { contactSheet } from "../contact-sheet.ts";

export function drawSheet(): string[] {
  return contactSheet(
    { columns: 8, width: 160, height: 160, x: 80, y: 84 },
    Object.entries(PROPS).map(([id, drawing]) => [id, (context): void => paint(context, [put(drawing, 0, 0, 1.6)])]),
  );
}

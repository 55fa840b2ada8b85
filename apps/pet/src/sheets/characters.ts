import type { Context } from "@core/shell/brush";
import { paint, put } from "../art/drawing.ts";
import { PROPS } from "../art/props.ts";
import { character, characterIcon, FIGURES } from "../cast/characters.ts";
import { FACES } from "../cast/faces.ts";
import { contactSheet } from "../contact-sheet.ts";

const GRID = { columns: 8, width: 250, height: 280, x: 125, y: 266 };

/** Everyone with each face: first with the tool of their trade and their icon, then holding one prop after another. */
export function drawSheet(): string[] {
  const props = Object.keys(PROPS);
  return contactSheet(
    GRID,
    [...Object.keys(FIGURES), "stranger"].flatMap((id, row) =>
      FACES.map((face, column) => {
        const prop = column ? props[(3 * row + column - 1) % props.length] : undefined;
        const drawing = [...character(id, face, prop, 0), put(column ? [] : characterIcon(id), 90, -230)];
        return [[id, face, prop].join(" ").trim(), (context: Context): void => paint(context, drawing)] as const;
      }),
    ),
  );
}

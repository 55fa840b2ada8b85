import { at, type Context } from "@core/shell/brush";
import { shape, write } from "./brush.ts";
import { COLOURS } from "./palette.ts";

const OUTLINE = "M0 0-8-9H-42q-12 0-12-12V-32q0-12 12-12H42q12 0 12 12V-21q0 12-12 12H8Z";

/** The duck hides the option that it stands in front of, so it wonders aloud. `x`, `y` is the bubble's tip. */
export function paintBubble(context: Context, option: string, x: number, y: number): void {
  at(context, x, y, () => {
    shape(context, OUTLINE, "#ffffff", COLOURS.ink);
    at(context, 0, -26, () => write(context, `${option}?`, 24, 94));
  });
}

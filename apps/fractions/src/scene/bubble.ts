import { at, type Context } from "@core/shell/brush";
import { enlargeFor, shape } from "./brush.ts";
import { writeOption } from "./lettering.ts";
import { COLOURS } from "./palette.ts";

/** Just under the size of a stacked fraction's digits in the bubble. */
const SMALLEST_WRITING = 22;

/** The duck hides the option that it stands in front of, so it wonders aloud. `x`, `y` is the bubble's tip. */
export function paintBubble(context: Context, option: string, stacked: boolean, x: number, y: number): void {
  const reach = stacked && option.length > 8 ? 72 : 42;
  const top = stacked ? -63 : -44;
  const outline = `M0 0-8-9H${-reach}q-12 0-12-12V${top + 12}q0-12 12-12H${reach}q12 0 12 12V-21q0 12-12 12H8Z`;
  at(context, x, y, () => {
    enlargeFor(context, SMALLEST_WRITING);
    shape(context, outline, "#ffffff", COLOURS.ink);
    const text = stacked ? `${option} ?` : `${option}?`;
    at(context, 0, (top - 9) / 2, () => writeOption(context, text, stacked ? 30 : 24, 2 * reach + 10, stacked));
  });
}

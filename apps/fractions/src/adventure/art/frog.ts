import { at, type Context, disc } from "@core/shell/brush";
import { shape, stroke } from "../../scene/brush.ts";
import { COLOURS } from "../../scene/palette.ts";
import type { Mood } from "./look.ts";

/** Blue, like a dart frog, so that nobody takes him for the duck. */
const SKIN = { face: "#4fb4ff", dark: "#2f86e0", belly: "#e3f6ff", line: "#1a3f8a" };

/** Sapo Saltão, who lives on the springs' island and shows his hops wherever there is a spring to set. */
export function paintFrog(context: Context, mood: Mood, seconds: number): void {
  const isHappy = mood === "happy";
  const lift = isHappy ? 20 * Math.abs(Math.sin(seconds * 5)) : 0;
  const throat = 1 + 0.05 * Math.sin(seconds * 4);
  at(context, 0, -lift, () => {
    for (const side of [-1, 1]) {
      at(context, 0, 0, () => {
        context.scale(side, 1);
        shape(context, "M20-6C22-44 58-46 50-16L44-7 60-4Q62 1 56 1H24Z", SKIN.dark, SKIN.line);
      });
    }
    shape(context, "M-30-8C-40-30-34-46-38-58-40-88 40-88 38-58 34-46 40-30 30-8Q0 4-30-8Z", SKIN.face, SKIN.line);
    at(context, 0, -24, () => {
      context.scale(throat, throat);
      shape(context, "M-20 14C-28-26 28-26 20 14Q0 22-20 14Z", SKIN.belly);
    });
    for (const x of [-13, 13]) shape(context, `M${x - 5}-24v19l-5 6h20l-5-6v-19`, SKIN.face, SKIN.line);
    for (const x of [-19, 19]) {
      shape(context, disc(x, -82, 15), SKIN.face, SKIN.line);
      shape(context, disc(x, -82, 10), "#fff");
      if (isHappy) stroke(context, `M${x - 5}-80q5-8 10 0`, COLOURS.ink, 3);
      else shape(context, disc(x - 3, -81, 5), COLOURS.ink);
    }
    shape(context, "M-33-44Q0-36 33-44L34-38Q0-28-34-38ZM24-37l14 14 6-9Z", "#ff6470", "#8a1f2c");
    if (isHappy) shape(context, "M-22-63h44q-4 16-22 16t-22-16Z", "#8a1f2c", SKIN.line);
    else stroke(context, "M-20-55q10-7 20-3t20-1", SKIN.line, 2.5);
  });
}

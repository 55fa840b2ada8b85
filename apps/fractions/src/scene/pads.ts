import { type GameEvent, type PadIndex, type State, WORLD } from "@core/fractions";
import { prefersCalm, shareOf } from "@core/shell/motion";
import { PADS, wasMissed } from "../pads.ts";
import { questionAt } from "../words.ts";
import { at, type Context, disc, rounded, shape, stroke, write } from "./brush.ts";
import { COLOURS, LINE, PAD_COLOURS } from "./palette.ts";

/** After a right answer the old options flip over. They are done before the engine takes another answer. */
const FLIP = { fromMs: 300, toMs: 500 };
const BOUNCE_MS = 420;
const MARKS = { right: "M-6 1l4 4 8-9", wrong: "M-5-5l10 10M5-5-5 5" };

type Answered = Extract<GameEvent, { type: "answered" }>;

/** The three answer pads: their options, the one aimed at, and how they take an answer. */
export class PadPainter {
  #latest?: Answered;
  #answeredAt = 0;

  react(event: GameEvent, now: number): void {
    if (event.type === "restarted") this.#latest = undefined;
    if (event.type !== "answered") return;
    this.#latest = event;
    this.#answeredAt = now;
  }

  paint(context: Context, state: State, aim: PadIndex | null, now: number): void {
    const latest = this.#latest;
    const sinceMs = now - this.#answeredAt;
    const flip = latest?.correct ? shareOf(state.status === "won" ? 0 : sinceMs, FLIP.fromMs, FLIP.toMs) : 1;
    const beaten = flip < 0.5 ? latest : undefined;
    const { options } = questionAt(state, (beaten ?? state).questionIndex);
    const bounce = prefersCalm() ? 0 : Math.sin(sinceMs / 30) * (1 - shareOf(sinceMs, 0, BOUNCE_MS));

    for (const pad of PADS) {
      const { x, y, width, height } = WORLD.pads[pad];
      const hit = latest?.pick === pad;
      at(context, x + width / 2 + (hit && !latest.correct ? 5 * bounce : 0), y + height, () => {
        if (hit && latest.correct) context.scale(1, 1 - 0.14 * bounce);
        paintBlock(context, pad, pad === aim);
        at(context, 0, -height / 2 - 2, () => {
          context.scale(1, Math.abs(1 - 2 * flip));
          write(context, options[pad], 28, width - 16);
        });
        at(context, width / 2 - 10, -height + 6, () => {
          if (beaten && hit) paintMark(context, "right");
          else if (wasMissed(state, pad)) paintMark(context, "wrong");
        });
      });
    }
  }
}

/** Paints a pad with the middle of its base at the origin. */
function paintBlock(context: Context, pad: PadIndex, lit: boolean): void {
  const { y, width, height } = WORLD.pads[pad];
  const colours = PAD_COLOURS[pad];
  const outline = rounded(-width / 2, -height, width, height, 11);
  const legs = WORLD.ground.y - y - height;
  for (const x of [-width / 2 + 14, width / 2 - 34]) shape(context, rounded(x, -2, 20, legs + 2, 1), COLOURS.ink);
  if (lit) {
    stroke(context, outline, "#ffffff66", 11 * LINE);
    stroke(context, outline, "#ffffff", 6 * LINE);
  }
  shape(context, outline, colours.side);
  shape(context, rounded(-width / 2, -height, width, height - 5, 11), lit ? colours.lit : colours.face);
  stroke(context, outline, COLOURS.ink);
}

function paintMark(context: Context, mark: keyof typeof MARKS): void {
  shape(context, disc(0, 0, 13), COLOURS[mark], "#ffffff");
  stroke(context, new Path2D(MARKS[mark]), "#ffffff", 3.5);
}

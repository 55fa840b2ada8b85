import type { GameEvent, Island, PadIndex, State } from "@core/fractions";
import { at, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { prefersCalm, shareOf } from "@core/shell/motion";
import type { Viewport } from "@core/shell/viewport";
import { PADS, padsOf, wasMissed } from "../pads.ts";
import { questionAt } from "../words.ts";
import { shape, stroke } from "./brush.ts";
import { writeOption } from "./lettering.ts";
import { COLOURS, PAD_COLOURS } from "./palette.ts";

/** After a right answer the old options flip over. They are done before the engine takes another answer. */
const FLIP = { fromMs: 300, toMs: 500 };
const BOUNCE_MS = 420;
/** Pixels of light around the pad aimed at. */
const GLOW = 11;
const MARKS = { right: "M-6 1l4 4 8-9", wrong: "M-5-5l10 10M5-5-5 5" };

type Answered = Extract<GameEvent, { type: "answered" }>;

/** The three answer pads: their options, the one aimed at, and how they take an answer. */
export class PadPainter {
  readonly #pads: Island["pads"];
  readonly #blocks: readonly Record<"plain" | "lit", Layer>[];
  readonly #marks = { right: mark("right"), wrong: mark("wrong") };
  readonly #label: (option: string) => Layer;
  #latest?: Answered;
  #answeredAt = 0;

  constructor(island: Island, stacked: boolean) {
    this.#pads = island.pads;
    this.#blocks = PADS.map((pad) => ({ plain: block(island, pad, false), lit: block(island, pad, true) }));
    this.#label = remembering((option) => label(island, option, stacked));
  }

  react(event: GameEvent, now: number): void {
    if (event.type === "restarted") this.#latest = undefined;
    if (event.type !== "answered") return;
    this.#latest = event;
    this.#answeredAt = now;
  }

  /** One pad at rest, outside any game. */
  paintStill(viewport: Viewport, pad: PadIndex, option: string, isRight: boolean): void {
    const { x, y, width, height } = this.#pads[pad];
    const { context } = viewport;
    at(context, x + width / 2, y + height, () => this.#blocks[pad]?.plain.draw(viewport));
    at(context, x + width / 2, y + height / 2 - 2, () => this.#label(option).draw(viewport));
    if (isRight) at(context, x + width - 4, y + 1, () => this.#marks.right.draw(viewport));
  }

  paint(viewport: Viewport, state: State, aim: PadIndex | null, now: number): void {
    const { context } = viewport;
    const latest = this.#latest;
    const sinceMs = now - this.#answeredAt;
    const flip = latest?.correct ? shareOf(state.status === "won" ? 0 : sinceMs, FLIP.fromMs, FLIP.toMs) : 1;
    const beaten = flip < 0.5 ? latest : undefined;
    const { options } = questionAt(state, (beaten ?? state).questionIndex);
    const bounce = prefersCalm() ? 0 : Math.sin(sinceMs / 30) * (1 - shareOf(sinceMs, 0, BOUNCE_MS));

    for (const pad of padsOf(options)) {
      const { x, y, width, height } = this.#pads[pad];
      const hit = latest?.pick === pad;
      at(context, x + width / 2 + (hit && !latest.correct ? 5 * bounce : 0), y + height, () => {
        if (hit && latest.correct) context.scale(1, 1 - 0.14 * bounce);
        this.#blocks[pad]?.[pad === aim ? "lit" : "plain"].draw(viewport);
        at(context, 0, -height / 2 - 2, () => {
          context.scale(1, Math.abs(1 - 2 * flip));
          this.#label(options[pad]).draw(viewport);
        });
        at(context, width / 2 - 10, -height + 6, () => {
          if (beaten && hit) this.#marks.right.draw(viewport);
          else if (wasMissed(state, pad)) this.#marks.wrong.draw(viewport);
        });
      });
    }
  }
}

/** A pad, with the middle of its base at the origin. */
function block({ pads, ground }: Island, pad: PadIndex, lit: boolean): Layer {
  const { y, width, height } = pads[pad];
  const colours = PAD_COLOURS[pad];
  const area = { x: -width / 2 - GLOW, y: -height - GLOW, width: width + 2 * GLOW, height: height + 2 * GLOW };
  return new Layer(area, (context) => {
    const outline = rounded(-width / 2, -height, width, height, 11);
    const legs = ground.y - y - height;
    for (const x of [-width / 2 + 14, width / 2 - 34]) shape(context, rounded(x, -2, 20, legs + 2, 1), COLOURS.ink);
    if (lit) {
      stroke(context, outline, "#ffffff66", 2 * GLOW);
      stroke(context, outline, "#ffffff", GLOW);
    }
    shape(context, outline, colours.side);
    shape(context, rounded(-width / 2, -height, width, height - 5, 11), lit ? colours.lit : colours.face);
    stroke(context, outline, COLOURS.ink);
  });
}

function label({ pads }: Island, option: string, stacked: boolean): Layer {
  const width = pads[0].width - 16;
  return new Layer({ x: -width / 2, y: -22, width, height: 44 }, (context) =>
    writeOption(context, option, stacked ? 26 : 28, width, stacked),
  );
}

function mark(kind: keyof typeof MARKS): Layer {
  return new Layer({ x: -15, y: -15, width: 30, height: 30 }, (context) => {
    shape(context, disc(0, 0, 13), COLOURS[kind], "#ffffff");
    stroke(context, new Path2D(MARKS[kind]), "#ffffff", 3.5);
  });
}

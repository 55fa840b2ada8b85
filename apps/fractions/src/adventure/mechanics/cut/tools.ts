// The blade, the glue and the bell, and the sign that says what is wanted.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, shareOf } from "@core/shell/motion";
import { shape, stroke, write } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, PARTS, tag, WOOD, writeNumber } from "../../art/signs.ts";
import type { Stage } from "../../art/stage.ts";
import { paintTimber } from "./timber.ts";
import { BENCH_Y, type Cut, sincePress, type View } from "./view.ts";

/** Pixels from the site's left edge. */
export const STATIONS = { glue: 66, cut: 138, plate: 566, go: 622 } as const;

const TOOL = { x: -36, y: -40, width: 72, height: 80 };
const STEEL = "#dfe7f5";

export const POST = new Layer({ x: -14, y: BENCH_Y, width: 28, height: 2 - BENCH_Y }, (context) => {
  shape(context, rounded(-4, BENCH_Y, 8, -BENCH_Y, 2), WOOD.dark, WOOD.line);
  shape(context, rounded(-12, -7, 24, 7, [4, 4, 0, 0]), WOOD.face, WOOD.line);
});

const SAW = new Layer(TOOL, (context) => {
  const teeth = new Path2D();
  for (let tooth = 0; tooth < 14; tooth++) {
    const angle = (tooth * Math.PI) / 7;
    for (const radius of [26, 34]) teeth.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
  teeth.closePath();
  shape(context, teeth, STEEL, COLOURS.ink);
  stroke(context, "M-19-6A20 20 0 0 1-6-19M19 6A20 20 0 0 1 6 19", "#fff", 3);
  shape(context, disc(0, 0, 9), PARTS.fault, COLOURS.ink);
});

const KNIFE = new Layer(TOOL, (context) => {
  context.rotate(0.5);
  shape(context, "M-7 10V-38Q16-22 13 10Z", STEEL, COLOURS.ink);
  shape(context, rounded(-8, 10, 14, 26, 5), PARTS.fault, COLOURS.ink);
});

function bottleOf(name: string, colour: string): Layer {
  return new Layer(TOOL, (context) => {
    shape(context, "M-6-14-2-33h4l4 19Z", PARTS.other, COLOURS.ink);
    shape(context, rounded(-25, -15, 50, 42, [13, 13, 6, 6]), "#fff", COLOURS.ink);
    shape(context, rounded(-25, -3, 50, 22, 0), colour, COLOURS.ink);
    at(context, 0, 8, () => write(context, name, 19, 45));
  });
}

const GLUE = bottleOf("cola", "#55bdf0");
const ICING = bottleOf("juntar", "#ffb3d1");

/** It hangs from the origin. */
const BELL = new Layer({ x: -26, y: -6, width: 52, height: 62 }, (context) => {
  stroke(context, "M0 0V40", COLOURS.ink, 3);
  shape(context, disc(0, 46, 7), PARTS.fault, COLOURS.ink);
  shape(context, "M-21 38C-10 30-20 6 0 6S10 30 21 38Z", PARTS.taken, "#7a5208");
  shape(context, rounded(-23, 36, 46, 7, 3), PARTS.other, "#7a5208");
  stroke(context, "M-7 27q-1-10 5-14", "#fff", 3);
});

const BELL_Y = BENCH_Y - 28;
const BELL_POST = new Layer({ x: -14, y: BELL_Y - 12, width: 56, height: 14 - BELL_Y }, (context) => {
  const post = `M34-2V${BELL_Y + 14}q0-18-18-18H-6`;
  stroke(context, post, WOOD.line, 11);
  stroke(context, post, WOOD.face, 7);
});

function paintBell(stage: Stage, { reached, phase, age }: View): void {
  const { context } = stage;
  if (reached?.id === "go") shape(context, disc(STATIONS.go, BENCH_Y, 33), "#fff", COLOURS.ink);
  stage.put(BELL_POST, STATIONS.go, 0);
  at(context, STATIONS.go, BELL_Y, () => {
    if (phase === "showing") context.rotate(wobble(age));
    BELL.draw(stage);
  });
}

function paintTool(stage: Stage, view: View, id: keyof typeof STATIONS, tool: Layer, turn: number): void {
  const { context } = stage;
  const x = STATIONS[id];
  stage.put(POST, x, 0);
  if (view.reached?.id === id) shape(context, disc(x, BENCH_Y, 39), "#fff", COLOURS.ink);
  if (turn === 0) stage.put(tool, x, BENCH_Y);
  else
    at(context, x, BENCH_Y, () => {
      context.rotate(turn);
      tool.draw(stage);
    });
}

function wobble(ticks: number): number {
  return ticks < 30 ? 0.6 * Math.sin(ticks * 0.7) * (1 - ticks / 30) : 0;
}

export function paintTools(stage: Stage, view: View): void {
  const { problem, controls } = view;
  const sinceCut = sincePress(view, "cut");
  if (problem.mostParts > 0) {
    paintTool(stage, view, "glue", problem.craft === "cake" ? ICING : GLUE, wobble(sincePress(view, "glue")));
    if (problem.craft === "cake") paintTool(stage, view, "cut", KNIFE, 2 * wobble(sinceCut));
    else paintTool(stage, view, "cut", SAW, (easeOut(shareOf(sinceCut, 0, 30)) % 1) * 2 * Math.PI);
  }
  // A ladder is stood up where its bell was.
  if (problem.craft !== "ladder" || view.phase === "open" || view.phase === "ahead") paintBell(stage, view);
  for (const { id, verb } of controls) {
    if (id === "cut") tag(stage, verb, STATIONS.cut - 14, 40);
    if (id === "go") tag(stage, verb, STATIONS.go, problem.craft === "raft" ? -164 : 40, { fill: "#7fe08a" });
  }
}

/** Centred on the origin. */
export function paintBoard(context: Context, width: number, height: number): void {
  shape(context, rounded(-width / 2, -height / 2, width, height, 14), WOOD.face, WOOD.line);
  shape(context, rounded(7 - width / 2, 7 - height / 2, width - 14, height - 14, 9), PAPER, WOOD.line);
  for (const side of [-1, 1]) {
    at(context, side * (width / 2 - 8), 8 - height / 2, () => {
      context.scale(side, 1);
      shape(context, "M0 0Q-8-16-28-8-14 6 0 0Q16 6 10 26-4 16 0 0Z", COLOURS.leaf, COLOURS.leafLine);
      shape(context, disc(1, 0, 7), PARTS.fault, "#9c2f1c");
    });
  }
}

function paintCraftIcon(context: Context, craft: Cut["craft"]): void {
  if (craft === "ladder") {
    const ladder = "M-14-32V32M14-32V32M-14-21h28M-14-7h28M-14 7h28M-14 21h28";
    stroke(context, ladder, "#7a5208", 8);
    stroke(context, ladder, PARTS.taken, 4);
    return;
  }
  stroke(context, "M-4 14V-34", WOOD.line, 3);
  shape(context, "M-1-34Q30-18 24 6H-1Z", COLOURS.leaf, COLOURS.leafLine);
  shape(context, rounded(-30, 12, 60, 13, 6), PARTS.taken, "#7a5208");
  stroke(context, "M-34 30q6-6 11 0t11 0 11 0 11 0 11 0 11 0", COLOURS.deepSea, 3);
}

/** Reads like a recipe: a raft is 3/4 of a log. */
export const signOf = remembering(
  ({ craft, label, leaves }: Cut) =>
    new Layer({ x: -215, y: -66, width: 430, height: 128 }, (context) => {
      const half = (leaves ? 200 : 150) + (label.includes(" ") ? 16 : 0);
      const paintWhole = (x: number): void =>
        at(context, x, 0, () => {
          context.scale(0.6, 0.6);
          paintTimber(context, craft === "raft", 110, false);
        });
      paintBoard(context, 2 * half, 112);
      at(context, 50 - half, 0, () => paintCraftIcon(context, craft));
      at(context, 100 - half, 0, () => write(context, "=", 34, 40));
      if (leaves) {
        paintWhole(-44);
        at(context, 50, 0, () => write(context, "menos", 30, 110));
        at(context, 140, 0, () => writeNumber(context, label, 46));
        return;
      }
      at(context, -4, 0, () => writeNumber(context, label, 46));
      at(context, half - 104, 0, () => write(context, "de", 26, 40));
      paintWhole(half - 50);
    }),
);

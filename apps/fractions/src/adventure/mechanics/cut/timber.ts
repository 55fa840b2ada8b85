// Logs and bamboo, on the bench and on their way to being something.
import { type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { overshoot, shareOf } from "@core/shell/motion";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PARTS, tag, WOOD } from "../../art/signs.ts";
import { luckAt, type Stage } from "../../art/stage.ts";
import { BENCH_Y, type Cut, type Piece, piecesOf, sincePress, type View } from "./view.ts";

const LOG = { thickness: 36, face: "#a5693a", lit: "#c68a52", dark: "#7f4c27", line: "#452812" };
const BAMBOO = { thickness: 28, face: "#6fbf4a", lit: "#b4e87e", dark: "#4c9a37", line: "#24551f" };
const TAKEN = { face: PARTS.taken, lit: "#fff2ad", dark: PARTS.other, line: "#7a5208" };
/** Pixels by which a piece that is taken is lifted, and that a cut is wide. */
const LIFT = 14;
const KERF = 7;
/** Pixels that a part needs to have its name written under it. */
const RULE_TAG = 48;

/** Centred on the origin. Painted `bands`, evenly spaced, let unequal pieces be measured. */
export function paintTimber(context: Context, isLog: boolean, length: number, isTaken: boolean, bands = 0): void {
  const { thickness } = isLog ? LOG : BAMBOO;
  const { face, lit, dark, line } = isTaken ? TAKEN : isLog ? LOG : BAMBOO;
  const [left, top, width] = [(KERF - length) / 2, -thickness / 2, length - KERF];
  const isBanded = bands > 0;
  const outline = rounded(left, top, width, thickness, isLog ? 8 : 5);
  shape(context, outline, face);
  shape(context, rounded(left, thickness / 2 - 9, width, 9, [0, 0, 6, 6]), dark);
  stroke(context, `M${left + 7} ${top + 6}h${width - 14}`, lit, 3.5);
  if (isLog && !isBanded)
    for (let x = left + 8; x < left + width - 24; x += 27)
      stroke(context, `M${x} ${-5 + luckAt(x - left) * 11}h15`, dark);
  for (let band = 0; band < bands && isBanded; band++) {
    const start = (band * length) / bands - length / 2;
    shape(context, rounded(start + 5, top + 7, length / bands - 10, thickness - 14, 3), isTaken ? line : "#bfeaff");
  }
  stroke(context, outline, line);
  if (!isLog && length > 100 && !isBanded)
    shape(context, `M${left + 20} ${top + 2}q8-16 30-13-10 14-30 13q20-6 34 6-20 6-34-6Z`, "#3fa552", BAMBOO.line);
  if (!isTaken) return;
  // A bow, so that colour is not all that marks it.
  shape(context, `M0 ${top}l-10-8v11ZM0 ${top}l10-8v11Z`, PARTS.fault, COLOURS.ink);
  shape(context, disc(0, top, 3), PARTS.fault, COLOURS.ink);
}

const timbers = remembering((key: string) => {
  const [isLog, length, isTaken, bands] = JSON.parse(key) as [boolean, number, boolean, number];
  const area = { x: -length / 2 - 2, y: -30, width: length + 4, height: 52 };
  return new Layer(area, (context) => paintTimber(context, isLog, length, isTaken, bands));
});

export function timberOf({ craft, mostParts, parts }: Cut, { length, size }: Piece, isTaken: boolean): Layer {
  return timbers(JSON.stringify([craft === "raft", length, isTaken, mostParts === 0 && parts === 0 ? size : 0]));
}

/** Its tray is as long as one whole, so the whole is still seen when pieces have gone. */
const trestles = remembering(
  (length: number) =>
    new Layer({ x: -7, y: BENCH_Y - 24, width: length + 14, height: 28 - BENCH_Y }, (context) => {
      const top = BENCH_Y + 20;
      for (const x of [18, length - 18]) {
        const legs = `M${x - 13} 0l13 ${top + 6} 13 ${-top - 6}M${x - 8} -26h16`;
        stroke(context, legs, WOOD.line, 8);
        stroke(context, legs, WOOD.face, 4);
      }
      shape(context, rounded(-4, top - 42, length + 8, 44, [7, 7, 0, 0]), "#fffaf0", WOOD.line);
      shape(context, rounded(-5, top, length + 10, 9, 3), WOOD.face, WOOD.line);
    }),
);

/** Under a whole, the parts that the sign speaks of, however the whole itself is cut. */
function paintRule(stage: Stage, { target, length }: Cut, left: number): void {
  const part = length / target.denominator;
  for (let index = 0; index < target.denominator; index++) {
    const x = left + index * part;
    shape(stage.context, rounded(x, BENCH_Y + 20, part, 11, 3), index % 2 ? "#fff" : "#55bdf0", COLOURS.ink);
    if (index === 0 || part >= RULE_TAG) tag(stage, `1/${target.denominator}`, x + part / 2, BENCH_Y + 62);
  }
}

export function paintBench(stage: Stage, view: View): void {
  const { context } = stage;
  const { problem, draft, phase, reached, scaffold } = view;
  for (let whole = 0; whole < problem.wholes; whole++) {
    const left = problem.left + whole * problem.pitch;
    stage.put(trestles(problem.length), left, 0);
    if (scaffold && phase === "open") paintRule(stage, problem, left);
    // Unlabelled, two wholes could be taken for one that has been cut in half.
    else if (problem.wholes > 1)
      tag(stage, problem.craft === "raft" ? "1 tora" : "1 vara", left + problem.length / 2, BENCH_Y + 48);
  }
  const sinceCut = Math.min(sincePress(view, "cut"), sincePress(view, "glue"));
  for (const piece of piecesOf(problem, draft)) {
    const id = `piece-${piece.index}`;
    const isTaken = draft.includes(piece.index, 1);
    if (isTaken && phase !== "open") continue;
    const moved = overshoot(shareOf(sincePress(view, id), 0, 10));
    const jolt = 12 * Math.sin(Math.PI * shareOf(sinceCut - piece.index, 0, 9));
    const [x, y] = [piece.x + piece.length / 2, BENCH_Y - jolt - LIFT * (isTaken ? moved : 1 - moved)];
    if (reached?.id === id) {
      shape(context, rounded(piece.x - 2, y - 23, piece.length + 4, 46, 11), "#55bdf0", COLOURS.ink);
    }
    stage.put(timberOf(problem, piece, isTaken), x, y);
  }
}

/** Marks what is missing or too much. */
export function paintFault(context: Context, x: number, y: number, width: number, height: number): void {
  const outline = rounded(x, y, width, height, 4);
  shape(context, outline, "rgb(255 70 90 / 0.6)");
  context.setLineDash([7, 7]);
  stroke(context, outline, "#fff", 3);
  context.setLineDash([]);
}

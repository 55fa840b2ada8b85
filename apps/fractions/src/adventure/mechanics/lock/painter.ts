import { at, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { mix, shareOf } from "@core/shell/motion";
import type { Burst } from "@core/shell/particles";
import type { Tone } from "@core/shell/speaker";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, PARTS, paintPointer, paintVerdict, tag, WOOD, writeNumber } from "../../art/signs.ts";
import type { SitePainter, SiteView } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import { BUCKET, paintHandles, paintShelf, SHELF } from "./buckets.ts";
import { heightOf, type Lock, paintDoor, paintParts, paintTank, WATER } from "./tank.ts";

type View = SiteView<Lock>;

/** The ticks between which the buckets are poured. */
const POURING = { from: 6, until: 52 };

const DROPS: Burst = {
  count: 7,
  colours: ["#fff", WATER],
  shape: "dot",
  size: 6,
  speed: 260,
  spread: 2.2,
  gravity: 900,
  lifeMs: 420,
};
const GLUG: Tone[] = [0, 0.07].map((start) => ({
  hz: 260,
  wave: "sine",
  at: start,
  fade: 0.08,
  slide: 3000,
  volume: 0.6,
}));
const BELL: Tone[] = [0, 0.16].map((start) => ({ hz: 1320, wave: "sine", at: start, fade: 0.3, volume: 0.4 }));
const GUSH: Tone[] = [{ hz: 240, wave: "triangle", hold: 0.5, fade: 0.3, slide: 400, noise: 9, volume: 0.35 }];

/** The raft as it was last shown. It follows the water's steps with a little lag, as the duck's hop does. */
const rafts = new WeakMap<Lock, number>();

export const PAINTER: SitePainter<Lock> = {
  paint(stage, view): void {
    const { problem, phase, footing, controls, scaffold, isRevealed } = view;
    const goal = footing[0]?.y ?? 0;
    const raft = phase === "open" ? mix(rafts.get(problem) ?? goal, goal, 0.3) : goal;
    rafts.set(problem, raft);
    paintTank(stage, problem, raft);
    if (problem.inBuckets) paintOrder(stage, view);
    else stage.put(signOf(problem), 0, 0);
    if (scaffold || isRevealed) paintReason(stage, view);
    paintHandles(stage, controls, problem.inBuckets, raft);
  },

  paintFront(stage, view): void {
    const { problem, phase, scaffold, last, isRevealed, draft, solution, controls } = view;
    if (last && isRevealed && !last.verdict.correct) paintMiss(stage, problem, last.answer[0] ?? 0);
    if (phase !== "open" || !scaffold) return;
    const lacking = (solution[0] ?? 0) - (draft[0] ?? 0);
    const next =
      lacking === 0 ? "try" : lacking < 0 ? "drain" : lacking >= 5 && problem.inBuckets ? "fill-five" : "fill";
    const area = controls.find(({ id }) => id === next)?.area;
    if (area) paintPointer(stage, area.x + area.width / 2, area.y - 8);
  },

  cue({ problem, phase, age, duck, isRevealed }, events, { sound, burst }): void {
    if (events.some(({ type }) => type === "used")) {
      sound(phase !== "showing" ? GLUG : problem.inBuckets ? GUSH : BELL);
      burst(DROPS, duck.x, duck.y - (problem.inBuckets ? 60 : 0));
    }
    if (phase === "showing" && problem.inBuckets && !isRevealed && age % 8 === 0)
      burst(DROPS, problem.tank.x + 24, duck.y);
  },
};

/** Which door to go to, on a board beside the lock. */
const signOf = remembering(
  ({ label }: Lock) =>
    new Layer({ x: 66, y: -254, width: 188, height: 258 }, (context) => {
      shape(context, rounded(154, -110, 12, 111, 2), WOOD.dark, WOOD.line);
      shape(context, rounded(70, -250, 180, 160, 14), PAPER, WOOD.line);
      at(context, 160, -226, () => writeNumber(context, "porta em", 24));
      at(context, 160, -154, () => writeNumber(context, label, label.includes("/") ? 50 : 64));
    }),
);

/** The shelf, what is known of the lock, and its one door. */
function paintOrder(stage: Stage, { problem, draft, phase, age, scaffold, isRevealed }: View): void {
  const { context } = stage;
  const { tank, known, full, door, label } = problem;
  const ordered = draft[0] ?? 0;
  const poured = phase === "solved" ? 1 : phase === "showing" ? shareOf(age, POURING.from, POURING.until) : 0;
  paintShelf(stage, Math.round(ordered * (1 - poured)), known ? 0 : full);
  tag(stage, `${ordered} ${ordered === 1 ? "balde" : "baldes"}`, SHELF.x + SHELF.width / 2, SHELF.y - 26, {
    size: 34,
    fill: "#9fe0ff",
  });
  if (poured > 0 && poured < 1) {
    const share = (age % 8) / 8;
    stage.put(BUCKET, mix(SHELF.x + SHELF.width, tank.x + 20, share), SHELF.y - 20 - 160 * share * (1 - share));
  }
  tag(stage, known ? "cheia: ? baldes" : `cheia: ${full} baldes`, tank.x + tank.width / 2, 34);
  const y = heightOf(problem, known?.share ?? door);
  context.setLineDash([8, 8]);
  stroke(context, `M${tank.x} ${y}h${tank.width}`, COLOURS.ink, 3);
  context.setLineDash([]);
  tag(stage, known?.label ?? label, tank.x - 46, y, { size: 34, fill: known ? PAPER : COLOURS.yellow });
  if (known && !scaffold && !isRevealed) {
    tag(stage, `${known.buckets} baldes`, tank.x + tank.width / 2, Math.min(y + 22, -84), { fill: "#9fe0ff" });
  }
  paintDoor(context, problem, heightOf(problem, door), phase === "solved" ? COLOURS.ink : COLOURS.yellow);
}

/** The lock in equal parts, each with its buckets or its value, and the door that opens. */
function paintReason(stage: Stage, { problem, solution }: View): void {
  const { inBuckets, full, door, known, label, tank } = problem;
  if (inBuckets) {
    const { denominator: parts } = known?.share ?? door;
    paintParts(stage, problem, { parts, taken: known ? parts : door.numerator, text: String(full / parts) });
    return;
  }
  // Word joiners keep a fraction on one line. An eighth is too long as a decimal.
  const asFraction = label.includes("/") || full === 8;
  const step = asFraction ? `1\u2060/\u2060${full}` : label.endsWith("%") ? `${100 / full}%` : String(1 / full);
  paintParts(stage, problem, { parts: full, taken: solution[0] ?? 0, text: step.replace(".", ",") });
  paintDoor(stage.context, problem, heightOf(problem, door), "#7fe08a");
  tag(stage, label, tank.x + tank.width + 54, heightOf(problem, door), { fill: COLOURS.right, ink: "#fff" });
}

/** The stretch of wall between where the water came to and the door. */
function paintMiss({ context }: Stage, problem: Lock, water: number): void {
  const { tank, full, door } = problem;
  const [reached, wanted] = [-Math.min(water / full, 1.08) * tank.height, heightOf(problem, door)];
  const x = tank.x + tank.width - 22;
  stroke(context, `M${x} ${reached}V${wanted}`, PARTS.fault, 8);
  paintVerdict(context, x, reached, false);
}

import type { Answer } from "@core/fractions/adventure";
import { at } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { shareOf } from "@core/shell/motion";
import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { paintFrog } from "../../art/frog.ts";
import { paintMushroom } from "../../art/mushroom.ts";
import { PARTS, paintPointer, paintVerdict, tag } from "../../art/signs.ts";
import type { SitePainter, SiteView } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import { type Arcs, type Hops, LABEL_DROP, labelOf, paintArcs, paintLane, paintWholes, placeOf } from "./lane.ts";
import { paintMachine, paintPlate } from "./machine.ts";

type View = SiteView<Hops>;

const FROG_BLUE = "#9fe0ff";

const MUSHROOM = new Layer({ x: -34, y: -4, width: 68, height: 48 }, (context) =>
  paintMushroom(context, "#ff4d5e", 40),
);
const FROG = new Layer({ x: -32, y: -50, width: 64, height: 54 }, (context) => {
  context.scale(0.48, 0.48);
  paintFrog(context, "happy", 0);
});

const RIPPLE: Burst = {
  count: 6,
  colours: ["#fff", "#c9f7a8"],
  shape: "dot",
  size: 5,
  speed: 200,
  spread: 2.4,
  gravity: 800,
  lifeMs: 350,
};
const CLICK: Tone[] = [{ hz: 900, wave: "triangle", fade: 0.04, noise: 1, volume: 0.5 }];
const BOING: Tone[] = [{ hz: 150, wave: "triangle", hold: 0.12, fade: 0.3, slide: 1800, volume: 0.8 }];
const HOP_NOTES = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27].map((semitone) => tune([semitone + 9], 0.05));

export const PAINTER: SitePainter<Hops> = {
  paint(stage, view): void {
    const { problem, scaffold, last, isRevealed } = view;
    const { goal, laneY, frog } = problem;
    const right = scaffold ? view.solution : null;
    paintLane(stage, problem, right?.[2] ?? (isRevealed && frog ? goal.denominator : (frog?.hop.denominator ?? 1)));
    paintPlate(stage, view);
    if (frog) paintFrogsHops(stage, problem, frog, last !== null || right !== null);
    const isSquashed = view.phase === "showing" && isRevealed && last?.verdict.correct && view.duck.y > laneY - 60;
    stage.put(MUSHROOM, placeOf(problem, goal), laneY + (isSquashed ? 6 : -2));
    if (right && view.phase === "open") paintArcs(stage, problem, arcsOf(problem, right, "#7fe08a"));
    else if (last) paintArcs(stage, problem, { ...arcsOf(problem, last.answer, PARTS.taken), count: hopsMade(view) });
  },

  paintFront(stage, view): void {
    const { problem, phase, scaffold, last, isRevealed, draft, solution } = view;
    const { goal, laneY, frog, zero, dials } = problem;
    const x = placeOf(problem, goal);
    const label = frog && !isRevealed ? "?" : labelOf(goal);
    paintMachine(stage, view);
    if (last && isRevealed && !last.verdict.correct) paintShortfall(stage, problem, landingOf(view), x);
    paintWholes(stage, problem, x);
    tag(stage, label, x, laneY + LABEL_DROP + (label.includes("/") ? 8 : -4), {
      size: 30,
      fill: COLOURS.wrong,
      ink: "#fff",
    });
    if (phase !== "open" || !scaffold) return;
    const dial = dials.find(({ index }) => draft[index] !== solution[index]);
    paintPointer(
      stage,
      dial ? ((draft[dial.index] ?? 0) < (solution[dial.index] ?? 0) ? dial.more : dial.less) : zero,
      -60,
    );
  },

  stance({ phase, isRevealed, last, duck }): Stance | null {
    return phase === "showing" && isRevealed && !last?.verdict.correct && duck.y >= 0 ? { pose: "dizzy" } : null;
  },

  cue(view, events, { sound, burst }): void {
    const { problem, phase, age, duck, isRevealed } = view;
    if (events.some(({ type }) => type === "used")) sound(phase === "showing" ? BOING : CLICK);
    const note =
      phase === "showing" && !isRevealed && age > 6 && duck.y > problem.laneY - 14 && duck.x > problem.zero + 8;
    // A landing lasts a few ticks, and is heard on one of them.
    if (!note || age % 3 !== 0) return;
    sound(HOP_NOTES[Math.max(0, Math.round(hopsMade(view)) - 1)] ?? CLICK);
    burst(RIPPLE, duck.x, problem.laneY);
  },
};

function arcsOf({ unit, tallest }: Hops, [count = 1, numerator = 1, denominator = 1]: Answer, colour: string): Arcs {
  const stride = (unit * numerator) / denominator;
  return { stride, height: Math.min(stride, tallest), count, colour, label: `${numerator}/${denominator}` };
}

/** Those of the last attempt, as far as the engine let it go. */
function hopsFlown({ last }: View): number {
  return last?.verdict.stopsAfter ?? last?.answer[0] ?? 1;
}

function landingOf(view: View): number {
  const { problem, last } = view;
  return problem.zero + arcsOf(problem, last?.answer ?? [], "").stride * hopsFlown(view);
}

/** The arcs follow the duck as it flies. */
function hopsMade(view: View): number {
  return hopsFlown(view) * (view.isRevealed ? 1 : shareOf(view.duck.x, view.problem.zero, landingOf(view)));
}

/** They give up their labels once the duck has arcs of its own. */
function paintFrogsHops(stage: Stage, problem: Hops, { hops, hop }: NonNullable<Hops["frog"]>, isFaint: boolean): void {
  const arcs = arcsOf(problem, [hops, hop.numerator, hop.denominator], FROG_BLUE);
  paintArcs(stage, problem, {
    ...arcs,
    height: isFaint && hops > 1 ? 30 : arcs.height,
    label: isFaint ? "" : arcs.label,
  });
  const end = problem.zero + arcs.stride * hops;
  stage.put(FROG, end + (hops > 1 ? 48 : 0), problem.laneY);
  if (isFaint && hops === 1) tag(stage, arcs.label, end + 52, problem.laneY - 32, { fill: FROG_BLUE });
}

/** The stretch between where the duck came down and the mushroom. */
function paintShortfall({ context }: Stage, { laneY }: Hops, landing: number, goal: number): void {
  at(context, 0, laneY, () => {
    context.fillStyle = PARTS.fault;
    context.fillRect(Math.min(landing, goal), 0, Math.abs(goal - landing), 10);
    paintVerdict(context, landing, 5, false);
  });
}

import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, mix, overshoot, shareOf } from "@core/shell/motion";
import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import { shape, stroke } from "../../../scene/brush.ts";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PARTS, paintVerdict, tag, WOOD } from "../../art/signs.ts";
import type { SitePainter, SiteView } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import { boardOf, questionOf, type Seesaw } from "./seesaw-board.ts";
import { balloonOf, liftOver, paintPointerUp, WEIGHT, WEIGHT_HEIGHT, weightOf } from "./things.ts";

type View = SiteView<Seesaw>;
type Outcome = Seesaw["weights"][number]["outcome"];

/** The ticks of an attempt at which the weight is over the plank, strikes it, and has settled. */
const TICKS = { over: 26, struck: 36, settled: 50 };
const PIVOT = { x: 554, y: -42 };
/** Half the plank, and how far along it a weight sits. */
const PLANK = { half: 118, seat: 82 };
/** Radians, with the duck's end down. */
const TILT = 0.3;
/** The base of a hanging weight, just over the duck's head. */
const HANGING_Y = -72;
const BUTTON_Y = -126;
const BOARD = { x: 66, y: -330 };

const DUST: Burst = {
  count: 10,
  colours: ["#fff"],
  shape: "dot",
  size: 8,
  speed: 240,
  spread: 3,
  gravity: 500,
  lifeMs: 420,
};
const SPLINTERS: Burst = { ...DUST, count: 16, colours: [WOOD.face, WOOD.dark], size: 6, speed: 460, gravity: 1300 };
const LAUNCH: Tone[] = [{ hz: 300, wave: "sine", hold: 0.2, fade: 0.3, slide: 900, volume: 0.35 }];
const IMPACTS: Readonly<Record<Outcome, Tone[]>> = {
  stays: [{ hz: 520, wave: "triangle", fade: 0.1, slide: -900, volume: 0.5 }],
  balances: [{ hz: 190, wave: "saw", hold: 0.1, fade: 0.3, slide: 90, noise: 1, volume: 0.3 }],
  flings: [{ hz: 130, wave: "triangle", hold: 0.15, fade: 0.4, slide: 1900, volume: 0.9 }],
  breaks: [{ hz: 150, wave: "saw", fade: 0.35, slide: -300, noise: 9, volume: 0.7 }],
};
const CLICKS = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17].map((semitone) => tune([semitone + 7], 0.05));

/** The age at which each dial was last turned. */
const turns = new WeakMap<Seesaw, number>();

export const PAINTER: SitePainter<Seesaw> = {
  paint(stage, view): void {
    if (view.problem.dial) paintDial(stage, view);
    else paintRow(stage, view);
    paintBoard(stage, view);
    paintSeesaw(stage, view);
  },

  paintFront(stage, view): void {
    const { problem, phase, scaffold, draft } = view;
    if (phase !== "open" || !scaffold) return;
    const right = problem.weights.findIndex(({ outcome }) => outcome === "flings");
    const [now = 0] = draft;
    const station = problem.weights[now]?.outcome === "flings" ? 2 : now < right ? 1 : 0;
    paintPointerUp(stage, problem.places[problem.dial ? station : right] ?? 0);
  },

  stance(view): Stance | null {
    const { phase, age, last } = view;
    if (phase !== "showing" || age < TICKS.over) return null;
    if (age < TICKS.struck) return { pose: "stand", stretch: 0.82, facing: "left" };
    if (last?.verdict.correct) return { pose: "cheer", lean: 2 * Math.PI * shareOf(age, TICKS.struck + 8, 80) };
    return age < 112 ? { pose: outcomeOf(view) === "breaks" ? "dizzy" : "stand", facing: "left" } : null;
  },

  cue(view, events, { sound, burst }): void {
    const { problem, phase, age, draft } = view;
    if (events.some(({ type }) => type === "reopened")) turns.delete(problem);
    if (events.some(({ type }) => type === "used")) {
      sound(phase === "open" ? (CLICKS[draft[0] ?? 0] ?? LAUNCH) : LAUNCH);
      turns.set(problem, age);
    }
    if (phase !== "showing" || age !== TICKS.struck) return;
    const outcome = outcomeOf(view);
    sound(IMPACTS[outcome]);
    if (outcome !== "stays") burst(outcome === "breaks" ? SPLINTERS : DUST, PIVOT.x - PLANK.seat, -40);
  },
};

function outcomeOf({ problem, draft }: View): Outcome {
  return problem.weights[draft[0] ?? 0]?.outcome ?? "stays";
}

function isDropped({ phase }: View): boolean {
  return phase === "showing" || phase === "solved";
}

/** The weight that the action button would drop. */
function pointedAt({ problem, draft, reached }: View): number {
  return problem.dial ? (draft[0] ?? 0) : Number(reached?.id.slice("weight-".length) ?? 0) - 1;
}

function paintBoard(stage: Stage, view: View): void {
  const { problem, phase, last, scaffold, isRevealed, draft } = view;
  const tried = problem.weights[last?.answer[0] ?? -1] ?? null;
  const isLive = scaffold && !(isDropped(view) && isRevealed);
  const live = problem.weights[phase === "showing" ? (draft[0] ?? 0) : pointedAt(view)] ?? null;
  if (isLive) stage.put(boardOf(problem, live, null), BOARD.x, BOARD.y);
  else if (last && isRevealed) stage.put(boardOf(problem, tried, last.verdict.correct), BOARD.x, BOARD.y);
  else stage.put(questionOf(problem), 365, -268 + 3 * Math.sin(stage.seconds * 1.6));
}

function paintRow(stage: Stage, view: View): void {
  const { problem, phase, draft, last } = view;
  for (const [index, { label }] of problem.weights.entries()) {
    const x = problem.places[index] ?? 0;
    const isTried = phase === "open" && last?.answer[0] === index;
    if (!isDropped(view) || draft[0] !== index)
      paintHanging(stage, view, { label, x, index, isLit: pointedAt(view) === index, isTried });
  }
}

interface Hanging {
  readonly label: string;
  readonly x: number;
  readonly index: number;
  readonly isLit: boolean;
  readonly isTried?: boolean;
  /** Pixels that it is lower than at rest. */
  readonly sag?: number;
}

function paintHanging(stage: Stage, { scaffold, isRevealed, duck }: View, hanging: Hanging): void {
  const { label, x, index, isLit, isTried, sag = 0 } = hanging;
  const y = HANGING_Y - liftOver(duck, x, 19) + sag + 2.5 * Math.sin(stage.seconds * 2 + index * 1.7);
  if (isLit) shape(stage.context, rounded(x - 39, y - WEIGHT_HEIGHT - 6, 78, WEIGHT_HEIGHT + 12, 14), PARTS.taken);
  // The board of bars leaves no room for a balloon, so the weight hangs from it.
  if (scaffold || isRevealed) stroke(stage.context, `M${x} ${y - 76}V${BOARD.y + 20}`, COLOURS.ink);
  else stage.put(balloonOf(index), x, y - 76);
  stage.put(weightOf(label, isTried ? "faded" : "other"), x, y);
  if (isTried) paintVerdict(stage.context, x + 24, y - 2, false, 0.8);
}

const buttonOf = remembering(
  (symbol: string) =>
    new Layer({ x: -34, y: BUTTON_Y - 32, width: 68, height: 36 - BUTTON_Y }, (context) => {
      shape(context, rounded(-4, BUTTON_Y, 8, 2 - BUTTON_Y, 3), WOOD.face, WOOD.line);
      shape(context, disc(0, BUTTON_Y, 27), "#ff8f3d", COLOURS.ink);
      at(context, 0, BUTTON_Y, () => stroke(context, symbol === "+" ? "M-13 0h26M0-13v26" : "M-13 0h26", "#fff", 7));
    }),
);

function paintDial(stage: Stage, view: View): void {
  const { problem, phase, age, draft, reached } = view;
  const [less = 0, more = 0, drop = 0] = problem.places;
  const pressed = phase === "open" ? 1 - shareOf(age - (turns.get(problem) ?? -99), 0, 10) : 0;
  stroke(stage.context, `M${less} ${BUTTON_Y}H${drop - 28}`, COLOURS.ink, 3);
  for (const [id, symbol, x] of [
    ["less", "−", less],
    ["more", "+", more],
  ] as const) {
    if (reached?.id === id) shape(stage.context, disc(x, BUTTON_Y + 6 * pressed, 34), PARTS.taken);
    stage.put(buttonOf(symbol), x, reached?.id === id ? 6 * pressed : 0);
  }
  if (isDropped(view)) return;
  const label = problem.weights[draft[0] ?? 0]?.label ?? "";
  paintHanging(stage, view, { label, x: drop, index: 0, isLit: reached?.id === "drop", sag: 8 * pressed });
  if (!view.scaffold) tag(stage, "soltar", drop, 26);
}

const STAND = new Layer({ x: -32, y: -12, width: 64, height: 58 }, (context) => {
  shape(context, "M-28 43-8-4q8-10 16 0L28 43Z", "#ff6470", COLOURS.ink);
  stroke(context, "M-17 34h34", "#ffc2c7", 4);
  shape(context, disc(0, 3, 6), PARTS.taken, COLOURS.ink);
});

function tiltOf(outcome: Outcome, since: number): number {
  const settled = shareOf(since, 0, TICKS.settled - TICKS.struck);
  if (outcome === "flings") return mix(TILT, -TILT, easeOut(shareOf(since, 0, 5)));
  if (outcome === "balances") return TILT * (1 - overshoot(settled));
  return TILT - (outcome === "breaks" ? 0.3 : 0.09) * Math.sin(Math.PI * settled);
}

function paintPlank(context: Context, left: number, right: number): void {
  shape(context, rounded(left, -6, right - left, 12, 5), WOOD.face, WOOD.line);
  stroke(context, `M${left + 7}-2H${right - 7}`, WOOD.lit);
}

function paintSeesaw(stage: Stage, view: View): void {
  const { context } = stage;
  const { problem, phase, draft } = view;
  const { load, limit, weights, dial, places } = problem;
  const age = phase === "solved" ? Number.POSITIVE_INFINITY : phase === "showing" ? view.age : -1;
  const [outcome, since] = [outcomeOf(view), age - TICKS.struck];
  const weight = weightOf(weights[draft[0] ?? 0]?.label ?? "");
  const snapped = outcome === "breaks" ? easeOut(shareOf(since, 0, 12)) : 0;
  at(context, PIVOT.x, PIVOT.y, () => {
    context.rotate(tiltOf(outcome, since));
    paintPlank(context, -34, PLANK.half);
    at(context, PLANK.seat, -6, () => weightOf(load.label, "own").draw(stage));
    context.translate(-30 - 10 * snapped, 46 * snapped);
    context.rotate(-TILT * snapped);
    paintPlank(context, 30 - PLANK.half, 0);
    if (limit) stroke(context, "M-8-6l-5 4 6 3-5 5", COLOURS.wrong, 3);
    context.translate(30 - PLANK.seat, -6);
    if (since >= 0) weight.draw(stage);
    else if (age < 0) LANDING.draw(stage);
  });
  stage.put(STAND, PIVOT.x, PIVOT.y);
  if (limit && phase !== "solved")
    tag(stage, `quebra com ${limit.label}`, PIVOT.x - 36, 36, { fill: "#ffe3e5", ink: COLOURS.wrong });
  if (age < 0 || since >= 0) return;
  const [carried, dropped] = [easeOut(shareOf(age, 0, TICKS.over)), shareOf(age, TICKS.over, TICKS.struck)];
  const from = places[dial ? 2 : (draft[0] ?? 0)] ?? 0;
  const [x, y] = [mix(from, PIVOT.x - 77, carried), mix(mix(HANGING_Y, -180, carried), -72, dropped * dropped)];
  stage.put(balloonOf(dial ? 0 : (draft[0] ?? 0)), x, mix(HANGING_Y, -180, carried) - 76 - 50 * dropped);
  stage.put(weight, x, y);
}

/** Where the weight will come down. */
const LANDING = new Layer({ x: -38, y: -72, width: 76, height: 75 }, (context) => {
  shape(context, WEIGHT, "rgb(22 38 74 / 0.42)");
  stroke(context, "M0-50v28m-11-11 11 11 11-11", "#fff", 5);
  context.setLineDash([6, 7]);
  stroke(context, WEIGHT, "#fff", 2.5);
});

import { at, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, mix, overshoot, shareOf } from "@core/shell/motion";
import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import { shape, stroke } from "../../../scene/brush.ts";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PARTS, paintVerdict, tag, WOOD, writeNumber } from "../../art/signs.ts";
import type { ProblemOf, SitePainter, SiteView } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import {
  type Bar,
  CLOUD,
  cloudOf,
  liftOver,
  paintBar,
  paintLevel,
  paintPointerUp,
  type Quantity,
  stepOf,
  worthOf,
} from "./things.ts";

type Stairs = ProblemOf<"stairs">;
type View = SiteView<Stairs>;

/** The ticks of an attempt by which the columns have risen, at which the duck is on the first, and of each hop. */
const TICKS = { risen: 20, first: 26, hop: 11 };
/** Ticks that a cloud takes to fly to its step, or back. */
const FLIGHT_TICKS = 14;
/** The heights of the middle of a tied cloud, and of the first and the last place on the stairs. */
const Y = { tied: -118, first: -228, last: -288 };
const COLUMN_WIDTH = 46;
const GAUGE_HEIGHT = 78;

const PUFF: Burst = {
  count: 18,
  colours: ["#fff", "#cfe0ff"],
  shape: "dot",
  size: 14,
  speed: 220,
  spread: 6.3,
  gravity: -60,
  lifeMs: 600,
};
const WISP: Burst = { ...PUFF, count: 5, size: 7, speed: 120, lifeMs: 320 };
const POOF: Tone[] = [{ hz: 300, wave: "triangle", fade: 0.35, slide: -500, noise: 9, volume: 0.6 }];
const WHOOSH: Tone[] = [{ hz: 200, wave: "sine", hold: 0.1, fade: 0.25, slide: 1400, noise: 3, volume: 0.4 }];
/** By step. The stairs can be heard to go up, and to dip. */
const NOTES = [7, 11, 14, 19, 23].map((semitone) => tune([semitone], 0.07));
const GIVEN_BACK = tune([7, 2], 0.05);

/** The draft as it was last seen, and before that, so that a cloud can be shown on its way. */
const changes = new WeakMap<Stairs, { before: View["draft"]; draft: View["draft"]; age: number }>();

export const PAINTER: SitePainter<Stairs> = {
  paint(stage, view): void {
    if (view.phase === "showing" || view.phase === "solved") paintStairs(stage, view);
    else paintChoice(stage, view);
  },

  paintFront(stage, view): void {
    const { problem, phase, draft, scaffold, last, solution } = view;
    if (phase !== "open") return;
    if (!scaffold) {
      if (last) paintLastTry(stage, view, stepsOf(problem, last.answer));
      return;
    }
    const next = draft.find((index, step) => index !== solution[step]) ?? solution[draft.length] ?? 0;
    paintPointerUp(stage, problem.places[next] ?? 0);
  },

  stance({ phase, last, isRevealed, duck }): Stance | null {
    if (phase !== "showing" || !isRevealed) return null;
    if (last?.verdict.correct) return { pose: "cheer" };
    return duck.y < 0 ? { pose: "dizzy" } : null;
  },

  cue({ problem, phase, draft, age, duck, last }, events, { sound, burst }): void {
    const before = changes.get(problem)?.draft ?? [];
    if (events.some(({ type }) => type === "reopened")) changes.delete(problem);
    if (events.some(({ type }) => type === "used")) {
      changes.set(problem, { before, draft, age });
      const note = draft.length < before.length ? GIVEN_BACK : NOTES[draft.length - 1];
      if (note) sound(phase === "open" ? note : WHOOSH);
      burst(WISP, duck.x, Y.tied + 30);
    }
    const steps = stepsOf(problem, draft);
    const [step, dip] = [(age - TICKS.first) / TICKS.hop, dipOf({ last })];
    const cloud = steps[step];
    if (phase !== "showing" || !cloud || (dip > 0 && step > dip)) return;
    const rank = steps.filter((other) => worthOf(other) < worthOf(cloud)).length;
    sound(step === dip ? POOF : (NOTES[rank] ?? POOF));
    burst(step === dip ? PUFF : WISP, duck.x, duck.y + 12);
  },
};

/** The step that gave way in the last attempt, or -1. */
function dipOf({ last }: Pick<View, "last">): number {
  return last?.verdict.stopsAfter ?? -1;
}

function stepsOf({ clouds }: Stairs, order: View["draft"]): Quantity[] {
  return order.flatMap((index) => clouds[index] ?? []);
}

/** Where a cloud is while the duck chooses: tied at its place, or waiting on the stairs. */
function restOf({ places }: Stairs, index: number, step: number): { x: number; y: number } {
  if (step < 0) return { x: places[index] ?? 0, y: Y.tied };
  return { x: places[step] ?? 0, y: mix(Y.first, Y.last, step / (places.length - 1)) };
}

function paintChoice(stage: Stage, view: View): void {
  const { context, seconds } = stage;
  const { problem, draft, phase, age, scaffold, reached } = view;
  const change = changes.get(problem);
  const isFlying = change?.draft === draft && age >= change.age - 1;
  const flown = isFlying ? easeOut(shareOf(age - change.age, -1, FLIGHT_TICKS)) : 1;
  stage.put(emptyStairsOf(problem));
  for (const [index, cloud] of problem.clouds.entries()) {
    const [place = 0, step] = [problem.places[index], draft.indexOf(index)];
    const [from, to] = [restOf(problem, index, change?.before.indexOf(index) ?? step), restOf(problem, index, step)];
    const isReached = phase === "open" && reached?.id === `cloud-${index + 1}`;
    const sway = step < 0 ? 3 * Math.sin(seconds * 2 + index * 1.7) : 0;
    const lift = step < 0 && phase === "open" ? liftOver(view.duck, place, 16) : 0;
    const [x, y] = [mix(from.x, to.x, flown), mix(from.y, to.y, flown) + sway - lift];
    if (scaffold) stage.put(columnOf(cloud, { length: GAUGE_HEIGHT, thickness: 84, wholes: problem.wholes }), place, 0);
    else if (step < 0) stroke(context, `M${place}-16Q${place + 3 * sway}-50 ${x} ${y + 38}`, COLOURS.ink);
    if (!scaffold) stage.put(PEG, place, 0);
    if (isReached) at(context, x, y, () => stroke(context, CLOUD, PARTS.taken, 13));
    stage.put(cloudOf(cloud.label), x, y);
  }
}

const PEG = new Layer({ x: -12, y: -26, width: 24, height: 30 }, (context) => {
  shape(context, rounded(-5, -22, 10, 24, 3), WOOD.face, WOOD.line);
  shape(context, rounded(-8, -17, 16, 6, 3), "#ff6470", COLOURS.ink);
});

/** The places that wait for a cloud, rising from "menor" to "maior". */
const emptyStairsOf = remembering((problem: Stairs) => {
  const { places } = problem;
  const [left, right] = [(places[0] ?? 0) - 64, (places.at(-1) ?? 0) + 64];
  return new Layer({ x: left, y: Y.last - 46, width: right - left, height: Y.first - Y.last + 110 }, (context) => {
    // The steps set these places apart from the clouds that are tied under them.
    const treads = places.map((x, step) => `V${restOf(problem, 0, step).y + 49}H${x + 56}`);
    const flight = `M${left + 8} ${Y.first + 49}${treads.join("")}`;
    stroke(context, flight, COLOURS.ink, 14);
    stroke(context, flight, "#ff9ec7", 10);
    stroke(context, flight, "#ffe3f0", 3);
    for (const step of places.keys()) {
      const { x, y } = restOf(problem, 0, step);
      const word = step === 0 ? "menor" : step === places.length - 1 ? "maior" : null;
      at(context, x, y, () => {
        shape(context, CLOUD, "rgb(58 66 132 / 0.82)");
        context.setLineDash([6, 7]);
        stroke(context, CLOUD, "#fff", 2.5);
        at(context, 0, word ? -14 : 2, () => writeNumber(context, "?", word ? 28 : 36, "#fff"));
        if (word) at(context, 0, 13, () => writeNumber(context, word, 25, "#fff"));
      });
    }
  });
});

const uprights = remembering((key: string) => {
  const [quantity, bar] = JSON.parse(key) as [Quantity, Bar];
  const { length, thickness } = bar;
  return new Layer({ x: -thickness / 2 - 3, y: -length - 3, width: thickness + 6, height: length + 6 }, (context) => {
    context.rotate(-Math.PI / 2);
    paintBar(context, quantity, bar);
  });
});

/** A number's bar, standing on the origin. */
function columnOf(quantity: Quantity, bar: Bar): Layer {
  return uprights(JSON.stringify([quantity, bar]));
}

function paintStairs(stage: Stage, view: View): void {
  const { context } = stage;
  const { problem, draft, phase } = view;
  const { places, height, wholes } = problem;
  const age = phase === "solved" ? Number.POSITIVE_INFINITY : view.age;
  const steps = stepsOf(problem, draft);
  const [dip, risen] = [dipOf(view), easeOut(shareOf(age, 0, TICKS.risen))];
  const since = (step: number): number => age - TICKS.first - step * TICKS.hop;
  const topOf = (cloud: Quantity): number => (-height * worthOf(cloud)) / wholes;
  const [left, right] = [(places[0] ?? 0) - 56, (places.at(-1) ?? 0) + 50];

  if (risen === 1) {
    paintLevel(context, `M${left} ${-height / 2}H${right}`, "#7f88b5");
    tag(stage, wholes === 1 ? "1/2" : "1", left - 16, -height / 2);
    tag(stage, String(wholes), left - 16, -height);
  }
  for (const [step, cloud] of steps.entries()) {
    const x = places[step] ?? 0;
    const start = restOf(problem, draft[step] ?? 0, step === steps.length - 1 ? -1 : step);
    const isGone = step === dip && since(step) >= 0;
    const isTrodden = dip < 0 || step < dip;
    const squash = isTrodden ? 7 * Math.sin(Math.PI * shareOf(since(step), 0, 10)) : 0;
    context.globalAlpha = risen;
    stage.put(stepOf(!isGone), mix(start.x, x, risen), mix(start.y, topOf(cloud), risen) + squash);
    stage.put(columnOf(cloud, { length: height, thickness: COLUMN_WIDTH, wholes }), x, 0);
    context.globalAlpha = 1;
    const [labelX, labelY] = [mix(start.x, x, risen), mix(start.y, 36, risen)];
    tag(stage, cloud.label, labelX, labelY, { size: 26, ...(isGone && { fill: COLOURS.wrong, ink: "#fff" }) });
    if (step > 0 && since(step) >= 0 && (isTrodden || isGone)) {
      const sign = { size: 26, fill: isGone ? COLOURS.wrong : COLOURS.right, ink: "#fff" };
      tag(stage, isGone ? ">" : "<", (x + (places[step - 1] ?? 0)) / 2, 36, sign);
    }
  }
  const [higher, lower, x = 0] = [steps[dip - 1], steps[dip], places[dip]];
  if (!higher || !lower || since(dip) < 0) return;
  // The drop from the step before is only outlined, or the bar would look as full as that one.
  const [top, drop] = [topOf(higher), topOf(lower) - topOf(higher)];
  stroke(context, rounded(x - COLUMN_WIDTH / 2, top, COLUMN_WIDTH, drop, 0), COLOURS.wrong, 3);
  if (drop > 22) stroke(context, `M${x} ${top + 5}v${drop - 10}m-8-9 8 9 8-9`, COLOURS.wrong, 4);
  paintLevel(context, `M${places[dip - 1]} ${topOf(higher)}H${x + 50}`, COLOURS.wrong);
  paintVerdict(context, x + 46, topOf(higher) - 22, false, 1.2 * overshoot(shareOf(since(dip), 0, 12)));
}

/** The order that failed, with the sign that gave it away. */
function paintLastTry(stage: Stage, { site, last }: View, steps: readonly Quantity[]): void {
  const signed = steps.map(({ label }, i) => (i === 0 ? label : `${i === dipOf({ last }) ? " > " : "    "}${label}`));
  const middle = site.frame.x + site.frame.width / 2 - 10;
  tag(stage, `Não deu:  ${signed.join("")}`, middle, 38, { fill: "#ffe3e5", ink: COLOURS.wrong });
}

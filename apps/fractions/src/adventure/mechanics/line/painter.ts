import { at, type Context, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, mix, overshoot, shareOf } from "@core/shell/motion";
import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import { shape, stroke } from "../../../scene/brush.ts";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { PAPER, paintPointer, paintVerdict, tag, WOOD, writeNumber } from "../../art/signs.ts";
import type { SitePainter, SiteView } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import { type Line, paintHops, paintLabels, paintLine, placeOf, STRIP } from "./ruler.ts";
import { GATE, GATE_HEIGHT, LOCK_Y, paintBoot, paintKey, paintWhale } from "./things.ts";

type View = SiteView<Line>;

/** The ticks of an attempt at which the digging or diving ends, the key turns, and a miss's hops are all made. */
const TICKS = { found: 30, unlocked: 66, hopped: 105 };
/** Ticks for which a first miss's hops stay once the duck may try again. */
const HOPS_LINGER = 200;
const SIGN_Y = -182;
const WHALE_Y = 84;

const SPRAY = { shape: "dot", gravity: 1100, lifeMs: 520 } as const;
const SAND: Burst = { ...SPRAY, count: 5, colours: ["#f9dc96", "#d6a75c"], size: 6, speed: 380, spread: 1.7 };
const SPLASH: Burst = { ...SPRAY, count: 14, colours: ["#fff", "#9fe0ff"], size: 7, speed: 420, spread: 1.3 };
const SCRAPE: Tone[] = [{ hz: 220, wave: "triangle", fade: 0.08, noise: 9, volume: 0.5 }];
const PLUNGE: Tone[] = [{ hz: 620, wave: "sine", fade: 0.2, slide: -2400, noise: 1, volume: 0.6 }];
const SPOUT: Tone[] = [{ hz: 160, wave: "triangle", hold: 0.3, fade: 0.5, slide: 700, noise: 7, volume: 0.5 }];
const CLUNK: Tone[] = [{ hz: 130, wave: "saw", fade: 0.3, slide: -200, noise: 2, volume: 0.5 }];
/** Each hop is a note higher, up a major scale. */
const HOP_NOTES = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19].map((semitone) => tune([semitone + 7], 0.06));

export const PAINTER: SitePainter<Line> = {
  paint(stage, view): void {
    const { problem, phase, site } = view;
    if (problem.dives) paintPiles(stage.context, problem);
    else paintGate(stage, view);
    if (phase !== "solved")
      stage.put(signOf(problem), site.frame.x + site.frame.width / 2 - 20, SIGN_Y + 4 * Math.sin(stage.seconds * 1.6));
    const hops = hopsShown(view);
    if (hops === null) paintLine(stage, problem, phase === "open" ? pointedAt(view) : triedAt(view));
    else paintHops(stage, problem, hops);
  },

  paintFront(stage, view): void {
    const { context } = stage;
    const { problem, phase, last, age, scaffold } = view;
    if (problem.dives) paintUnderwater(context, view);
    paintLabels(stage, problem);
    if (hopsShown(view) === problem.target.numerator) paintTruePlace(stage, view);
    if (phase === "open" && view.reached)
      at(context, pointedAt(view), 0, () => shape(context, "M0 15-11-3H11Z", "#ff6470", COLOURS.ink));
    if (phase === "open" && scaffold) paintPointer(stage, placeOf(problem, problem.target), -10);
    if (!last || phase === "solved") return;
    const since = phase === "showing" ? age - TICKS.found : Number.POSITIVE_INFINITY;
    const x = problem.zero + (last.answer[0] ?? 0);
    if (since < 0) return;
    if (!last.verdict.correct) paintMiss(context, x, since);
    else if (!problem.dives) paintFlyingKey(context, x, view);
  },

  stance({ problem, phase, age, last }): Stance | null {
    if (phase !== "showing" || age > TICKS.found + 6) return null;
    if (problem.dives) return { pose: "fall", lean: Math.min(age / 6, 2.4) };
    if (age > TICKS.found) return { pose: last?.verdict.correct ? "cheer" : "dizzy" };
    return { pose: age % 8 < 4 ? "leftStep" : "rightStep", lean: 0.75, stretch: 0.9 + 0.08 * Math.sin(age) };
  },

  cue(view, _, { sound, burst }): void {
    const { problem, phase, age, last, duck } = view;
    const [hops, before] = [hopsShown(view), hopsShown({ ...view, age: age - 1 })];
    const note =
      hops !== null &&
      Math.floor(hops) > Math.floor(before ?? 0) &&
      HOP_NOTES[(Math.floor(hops) - 1) % HOP_NOTES.length];
    if (note) sound(note);
    if (phase !== "showing") return;
    if (!problem.dives && age < TICKS.found && age % 7 === 0) {
      sound(SCRAPE);
      burst(SAND, duck.x, 0);
    }
    if (problem.dives && age === 15) {
      sound(PLUNGE);
      burst(SPLASH, duck.x, view.site.depth);
    }
    if (last?.verdict.correct && age === (problem.dives ? TICKS.found + 6 : TICKS.unlocked))
      sound(problem.dives ? SPOUT : CLUNK);
  },
};

/** Where a dig would be: under the duck, or on the nearest mark of a line on which the answer is one. */
function pointedAt({ problem, duck }: View): number {
  const { zero, length, snap } = problem;
  return zero + Math.round(Math.max(0, Math.min(duck.x - zero, length)) / snap) * snap;
}

function triedAt({ problem, draft }: View): number {
  return problem.zero + (draft[0] ?? 0);
}

/** How many of the number's hops are drawn, or null if the line is left as it was set. */
function hopsShown({ problem, phase, age, last, scaffold }: View): number | null {
  const all = problem.target.numerator;
  if (phase === "ahead") return null;
  if (phase === "solved") return all;
  if (phase === "open") {
    if (last) return scaffold || age < HOPS_LINGER ? all : null;
    return scaffold ? all * shareOf(age, 10, 10 + Math.min(all * 28, 110)) : null;
  }
  if (scaffold) return all;
  const end = last?.verdict.correct ? TICKS.unlocked - 10 : TICKS.hopped;
  return age < TICKS.found ? null : all * shareOf(age, TICKS.found, end);
}

/** The number to find, on a treasure map that hangs from two balloons. */
const signOf = remembering(
  ({ label, dives }: Line) =>
    new Layer({ x: -175, y: -104, width: 350, height: 170 }, (context) => {
      const half = label.length > 4 ? 122 : 108;
      for (const [side, colour] of [
        [-1, "#ff6470"],
        [1, "#7fe08a"],
      ] as const) {
        stroke(context, `M${side * (half - 8)} -50l${side * 34} -4`, COLOURS.ink);
        at(context, side * (half + 26), -54, () =>
          shape(context, "M0 0C-28-14-20-46 0-46S28-14 0 0Z", colour, COLOURS.ink),
        );
      }
      shape(context, rounded(-half, -56, 2 * half, 112, 8), PAPER, WOOD.line);
      for (const side of [-1, 1]) shape(context, rounded(side * half - 7, -62, 14, 124, 7), WOOD.lit, WOOD.line);
      at(context, -half + (dives ? 68 : 54), dives ? -16 : 0, () => {
        context.scale(dives ? 0.62 : 1.25, dives ? 0.62 : 1.25);
        if (dives) paintWhale(context, false);
        else paintKey(context);
      });
      at(context, 48, 0, () => writeNumber(context, label, 50));
    }),
);

function paintTruePlace(stage: Stage, { problem }: View): void {
  const x = placeOf(problem, problem.target);
  stroke(stage.context, `M${x} 0v${problem.dives ? WHALE_Y - 4 : STRIP + 16}`, COLOURS.right, 6);
  // Under a pier, the place itself is the whale's.
  const [aside, down] = problem.dives
    ? [problem.label.length * 6 + 62, 84]
    : [0, problem.label.includes("/") ? 48 : 34];
  tag(stage, problem.label, x + aside, STRIP + down, {
    size: 28,
    fill: COLOURS.right,
    ink: "#fff",
  });
}

function paintMiss(context: Context, x: number, since: number): void {
  paintVerdict(context, x, STRIP / 2, false, overshoot(shareOf(since, 0, 12)));
  if (since > 50) return;
  at(context, x - since * 1.2, -30 - 7 * since + 0.16 * since * since, () => {
    context.globalAlpha = 1 - shareOf(since, 38, 50);
    context.rotate(-since / 6);
    paintBoot(context);
  });
}

function paintFlyingKey(context: Context, x: number, { age, site, isFinal }: View): void {
  const share = shareOf(age, TICKS.found + 8, TICKS.unlocked);
  const risen = -90 * easeOut(shareOf(age, TICKS.found, TICKS.found + 10));
  const goal = isFinal ? { x: site.barrier - 2, y: LOCK_Y } : { x, y: -260 };
  at(context, mix(x, goal.x, share * share), mix(risen, goal.y, share) - 240 * share * (1 - share), () => {
    context.rotate(share * 4 * Math.PI);
    paintKey(context);
  });
}

function paintGate(stage: Stage, { phase, age, site }: View): void {
  const sunk = phase === "solved" ? easeOut(shareOf(age, 0, 16)) * (GATE_HEIGHT - 16) : 0;
  if (sunk === 0) {
    stage.put(GATE, site.barrier, 0);
    return;
  }
  at(stage.context, site.barrier, 0, () => {
    stage.context.clip(rounded(-20, -GATE_HEIGHT - 10, 80, GATE_HEIGHT + 9, 0));
    stage.put(GATE, 0, sunk);
  });
}

/** Only at the ends, where they cannot be taken for marks. */
function paintPiles(context: Context, { zero, length }: Line): void {
  context.fillStyle = WOOD.dark;
  for (const x of [zero - 20, zero + length + 22]) context.fillRect(x, 20, 12, 600);
}

/** The whale shows herself once the duck has dived, wherever that was. */
function paintUnderwater(context: Context, view: View): void {
  const { problem, phase, age, last } = view;
  if (!last || (phase === "showing" && age < TICKS.found - 10)) return;
  const isAwake = last.verdict.correct;
  if (!isAwake && hopsShown(view) !== problem.target.numerator) return;
  const x = placeOf(problem, problem.target);
  const spout = isAwake && phase === "showing" ? shareOf(age, 34, 52) - shareOf(age, 70, 95) : 0;
  at(context, x, WHALE_Y, () => {
    if (spout > 0) {
      const top = -330 * spout;
      shape(
        context,
        `M-6 0Q-10 ${top / 2}-30 ${top}q-14-26 12-22 18-22 36 0 26-4 12 22Q10 ${top / 2} 6 0Z`,
        "#d9f4ff",
        "#fff",
      );
    }
    context.globalAlpha = isAwake ? 1 : 0.8;
    paintWhale(context, isAwake);
  });
}

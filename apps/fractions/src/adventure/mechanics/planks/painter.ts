import type { Answer, Verdict } from "@core/fractions/adventure";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, mix, shareOf } from "@core/shell/motion";
import type { Burst } from "@core/shell/particles";
import { type Tone, tune } from "@core/shell/speaker";
import { shape, stroke } from "../../../scene/brush.ts";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { paintPointer, tag, WOOD } from "../../art/signs.ts";
import type { Cues, SitePainter, SiteView } from "../../art/site-painter.ts";
import type { Stage } from "../../art/stage.ts";
import {
  colourOf,
  OLD_WOOD,
  type Planks,
  paintFault,
  paintOutlines,
  paintPlank,
  paintSpan,
  paintTape,
  pixelsOf,
  STEEL,
  spanPixels,
  THICKNESS,
} from "./span.ts";
import { BENCH, CART, DUST, DUST_COLOURS, GATE_HEIGHT, paintGate, paintLever, paintPier, signOf } from "./things.ts";
import { nextPlace, paintTally, paintYard, upright } from "./yard.ts";

type View = SiteView<Planks>;

/** The ticks of an attempt at which the span is down, the duck is as far as she gets, and she is in and out of the river. */
const TICKS = { lowered: 26, farthest: 62, fallen: 86, soaked: 104 };
/** Ticks that a plank takes to fly onto the span, and a piece to fall from it. */
const FLIGHT = { plank: 13, piece: 34 };
const SIGN = { x: 500, y: -186 };

const SPRAY = { shape: "dot", gravity: 900, lifeMs: 480 } as const;
const PUFFS: Burst = { ...SPRAY, count: 12, colours: DUST_COLOURS, size: 12, speed: 260, spread: 5, gravity: 100 };
const SPARKS: Burst = { ...SPRAY, count: 12, colours: ["#ffd84a", "#fff"], size: 4, speed: 380, spread: 4 };
const SPLASH: Burst = { ...SPRAY, count: 14, colours: ["#fff", "#9fe0ff"], size: 7, speed: 420, spread: 1.3 };
const CREAK: Tone[] = [{ hz: 190, wave: "saw", hold: 0.25, fade: 0.15, slide: -220, noise: 1, volume: 0.25 }];
const SLAM: Tone[] = [{ hz: 95, wave: "triangle", fade: 0.3, slide: -150, noise: 6, volume: 0.8 }];
const RASP: Tone[] = [{ hz: 520, wave: "saw", hold: 0.08, fade: 0.12, slide: 900, noise: 4, volume: 0.3 }];
const WHISTLE: Tone[] = [{ hz: 900, wave: "sine", hold: 0.15, fade: 0.15, slide: -1800, volume: 0.4 }];
const PLUNGE: Tone[] = [{ hz: 620, wave: "sine", fade: 0.2, slide: -2400, noise: 3, volume: 0.6 }];
const REFUSED: Tone[] = [{ hz: 140, wave: "triangle", fade: 0.1, volume: 0.5 }];
const PUT_BACK = tune([7, 0], 0.05);
/** The longer the span, the higher the note: twelve semitones to a whole. */
const KNOCKS = Array.from({ length: 25 }, (_, semitone) => tune([semitone], 0.07));

/** What a view does not tell of a problem: when its newest piece was added, and whether a miss has blown its dust away. */
const changes = new WeakMap<Planks, { readonly pieces: number; readonly addedAt: number | null }>();
const cleared = new WeakSet<Planks>();

export const PAINTER: SitePainter<Planks> = {
  paint(stage, view): void {
    const { context } = stage;
    const { problem, phase, draft, age, site } = view;
    const { places, rides } = problem;
    shape(context, rounded(SIGN.x + 146, SIGN.y - 92, 9, 278 - site.rise, 3), WOOD.dark, WOOD.line);
    stage.put(signOf(signText(view)), SIGN.x, SIGN.y);
    paintYard(stage, problem, draft);
    if (phase !== "ahead") paintTally(stage, problem, draft);
    const pulled = phase === "solved" ? 1 : phase === "showing" ? shareOf(age, 0, 6) : 0;
    if (!rides) at(context, places.lever, 0, () => paintLever(context, pulled));
    at(context, places.hinge, 0, () => {
      paintFarSide(stage, view);
      if (phase === "open" || phase === "ahead") paintRaised(stage, view);
      else paintLowered(context, view);
      shape(context, disc(0, 4, 8), STEEL.dark, COLOURS.ink);
      shape(context, disc(0, 4, 3), STEEL.lit);
    });
  },

  paintFront(stage, view): void {
    const { problem, phase, draft, scaffold, last, isRevealed } = view;
    const { places, rides } = problem;
    if (rides) paintCart(stage, view);
    if (isRevealed || (scaffold && phase !== "ahead")) stage.put(tapeOf(problem), places.hinge, THICKNESS + 8);
    if (isRevealed && last?.verdict.fault) paintMiss(stage, view, last.answer, last.verdict.fault);
    else if (scaffold && phase === "open") {
      const x = places.hinge + Math.max(problem.unit / problem.parts / 2, 20);
      tag(stage, `1/${problem.parts}`, x, THICKNESS + 60);
    }
    const next = phase === "open" && scaffold ? nextPlace(problem, draft) : undefined;
    if (next !== undefined) paintPointer(stage, next, pointerHeight(problem, next));
  },

  stance({ problem, phase, age, last, draft }): Stance | null {
    if (phase !== "showing") return null;
    if (age < TICKS.lowered) return { pose: "rise", lean: -0.2, facing: "right" };
    if (last?.verdict.correct) return problem.rides ? { pose: "cheer" } : null;
    if (age < TICKS.farthest) return problem.rides ? { pose: "stand" } : null;
    if (overhangOf(problem, draft) > 0)
      return { pose: age < TICKS.fallen ? "stand" : "dizzy", lean: -0.35, facing: "right" };
    return age < TICKS.soaked ? { pose: age < TICKS.farthest + 8 ? "blink" : "dizzy", facing: "right" } : null;
  },

  cue(view, events, cues): void {
    const { problem, phase, draft, age } = view;
    const before = changes.get(problem)?.pieces ?? 0;
    const isUsed = events.some(({ type }) => type === "used");
    if (draft.length !== before)
      changes.set(problem, { pieces: draft.length, addedAt: isUsed && draft.length > before ? age : null });
    if (phase === "open" && view.last) cleared.add(problem);
    if (phase === "showing") cueAttempt(view, cues);
    else if (isUsed && draft.length > before) cuePiece(view, cues);
    else if (isUsed) cues.sound(draft.length < before ? PUT_BACK : REFUSED);
  },
};

function cuePiece({ problem, draft }: View, { sound, burst }: Cues): void {
  const span = spanPixels(problem, draft);
  sound(problem.saws ? RASP : (KNOCKS[Math.round((12 * span) / problem.unit)] ?? REFUSED));
  if (problem.saws) burst(SPARKS, problem.places.hinge + THICKNESS / 2, -span);
}

function cueAttempt({ problem, draft, age, duck, site }: View, { sound, burst }: Cues): void {
  const overhang = overhangOf(problem, draft);
  if (age === 1) sound(CREAK);
  if (age === TICKS.lowered - 2 && overhang >= 0) {
    sound(SLAM);
    burst(PUFFS, problem.places.hinge + pixelsOf(problem, problem.gap), 0);
  }
  if (overhang === 0 && problem.rides && age === TICKS.farthest) {
    sound(SLAM);
    burst(SPARKS, duck.x + 26, -16);
  }
  if (overhang !== 0 && age === (overhang < 0 ? TICKS.farthest + 6 : TICKS.fallen)) sound(WHISTLE);
  if (overhang < 0 && age === TICKS.fallen - 2) {
    sound(PLUNGE);
    burst(SPLASH, duck.x, site.depth - 10);
  }
}

/** Whole pixels by which the span is longer than the gap. */
function overhangOf(problem: Planks, answer: Answer): number {
  return Math.round(spanPixels(problem, answer) - pixelsOf(problem, problem.gap));
}

/** Once the tape shows, one length is also written in the parts of the tape. */
function signText({ problem, scaffold, isRevealed }: View): string {
  const { gap, parts } = problem;
  const [{ numerator = 0, denominator = parts } = {}] = gap;
  const label = gap.map((length) => length.label).join(" + ");
  const renamed = `${(numerator * parts) / denominator}/${parts}`;
  return (scaffold || isRevealed) && gap.length === 1 && renamed !== label
    ? `${label} = ${renamed}`
    : label.replace(/^1$/, "1 inteiro");
}

const tapeOf = remembering(
  (problem: Planks) => new Layer({ x: -2, y: -2, width: 272, height: 22 }, (context) => paintTape(context, problem)),
);

const pierOf = remembering(
  (length: number) =>
    new Layer({ x: -4, y: -2, width: length + 10, height: 28 + length / 2 }, (context) => paintPier(context, length)),
);

/** Dust hides it until the first attempt. From the hinge. */
function paintFarSide(stage: Stage, { problem, phase, age, last, scaffold, draft }: View): void {
  const { context, seconds } = stage;
  const { hinge, farSide } = problem.places;
  const gap = pixelsOf(problem, problem.gap);
  const isClear = scaffold || (last && phase !== "showing") || cleared.has(problem);
  const blown = isClear ? 1 : phase === "showing" ? shareOf(age, 2, TICKS.lowered - 4) : 0;
  if (blown > 0) {
    stage.put(pierOf(Math.round(farSide - hinge - gap)), gap, 0);
    const isMet = phase !== "open" && phase !== "ahead" && overhangOf(problem, draft) === 0;
    const sunk = !isMet ? 0 : phase === "solved" ? 1 : easeOut(shareOf(age, TICKS.lowered, TICKS.lowered + 12));
    at(context, gap, 0, () => {
      context.scale(1, 1 - sunk);
      if (sunk < 1) paintGate(context);
    });
  }
  if (blown === 1) return;
  context.globalAlpha = 1 - blown * blown;
  stage.put(DUST, 90 * blown + 4 * Math.sin(seconds * 1.3), 3 * Math.sin(seconds * 0.9) - 30 * blown);
  context.globalAlpha = 1;
}

/** The span as it is being made, with its newest piece in flight. From the hinge. */
function paintRaised(stage: Stage, { problem, draft, age, scaffold, phase }: View): void {
  const { context } = stage;
  const { saws, ready, unit, plan, piles, places } = problem;
  const flown = shareOf(age - (changes.get(problem)?.addedAt ?? -1000), 0, FLIGHT[saws ? "piece" : "plank"]);
  const flying = flown < 1 && phase === "open" ? draft.at(-1) : undefined;
  upright(context, 0, 0, () => {
    if (scaffold && !saws) paintOutlines(context, problem, plan, false);
    if (saws) paintOutlines(context, problem, draft, false);
    paintSpan(context, problem, flying && !saws ? draft.slice(0, -1) : draft);
    if (scaffold && saws) paintOutlines(context, problem, plan, true);
  });
  if (ready && !saws)
    tag(stage, ready.label, THICKNESS + 22, -Math.max(pixelsOf(problem, [ready]) / 2, 32), { fill: OLD_WOOD });
  if (!flying) return;
  const [length, span] = [unit / flying, spanPixels(problem, draft)];
  const from = (places.piles[piles.findIndex(({ parts }) => parts === flying)] ?? 0) - places.hinge;
  const [x, y] = saws
    ? [THICKNESS / 2 + 70 * flown, -span - length / 2 - 90 * flown + 260 * flown * flown]
    : [mix(from, THICKNESS / 2, flown), mix(BENCH - length / 2, length / 2 - span, flown) - 200 * flown * (1 - flown)];
  at(context, x, y, () => {
    context.globalAlpha = saws ? 1 - flown ** 4 : 1;
    context.rotate(Math.PI * (flown - 0.5));
    context.translate(-length / 2, -THICKNESS / 2);
    paintPlank(context, 0, length, colourOf(flying));
  });
}

/** Radians above level at which a span comes to rest: on the gate, if it is too long. */
function restingAngle(problem: Planks, answer: Answer): number {
  const [span, gap] = [spanPixels(problem, answer), pixelsOf(problem, problem.gap)];
  return overhangOf(problem, answer) > 0 ? Math.atan(Math.min(GATE_HEIGHT, Math.sqrt(span ** 2 - gap ** 2)) / gap) : 0;
}

/** From the hinge. */
function paintLowered(context: Context, { problem, draft, phase, age, last, isRevealed }: View): void {
  const down = phase === "solved" ? 1 : shareOf(age, 0, TICKS.lowered - 2) ** 2;
  const overhang = overhangOf(problem, draft);
  // With nothing to rest on, a short span twangs like a diving board when the duck leaves it.
  const twang = overhang < 0 ? shareOf(age, TICKS.farthest + 8, TICKS.soaked) : 0;
  at(context, 0, 0, () => {
    context.rotate(
      0.3 * Math.sin(twang * 5 * Math.PI) * (1 - twang) - mix(Math.PI / 2, restingAngle(problem, draft), down),
    );
    paintSpan(context, problem, draft);
    if (overhang > 0 && isRevealed)
      paintFault(context, spanPixels(problem, draft), pixelsOf(problem, problem.gap), last?.verdict.fault?.parts ?? 1);
  });
}

/** What is missing or too much, named large. What she tried stays there, faintly, while she tries again. */
function paintMiss(
  stage: Stage,
  { problem, phase, site }: View,
  answer: Answer,
  fault: NonNullable<Verdict["fault"]>,
): void {
  const { context } = stage;
  const [span, gap] = [spanPixels(problem, answer), pixelsOf(problem, problem.gap)];
  const right = site.frame.x + site.frame.width - problem.places.hinge;
  const middle = Math.min((span + gap) / 2, right - 20);
  const angle = phase === "showing" ? restingAngle(problem, answer) : 0;
  // While the duck falls, the words stand to one side of her.
  const aside = phase === "showing" && span < gap ? span + (span < 110 ? 126 : -126) : Math.max(middle, 100);
  const [x, y] = [Math.min(aside, right - 100), 88];
  at(context, problem.places.hinge, 0, () => {
    if (phase === "open") {
      context.globalAlpha = 0.65;
      paintSpan(context, problem, answer);
      context.globalAlpha = 1;
    }
    if (phase === "open" || span < gap) paintFault(context, span, gap, fault.parts ?? 1);
    const tip = `${middle * Math.cos(angle) + THICKNESS * Math.sin(angle)} ${THICKNESS - middle * Math.sin(angle)}`;
    stroke(context, `M${tip}L${Math.max(x - 70, Math.min(middle, x + 70))} ${y - 20}`, COLOURS.wrong, 4);
    tag(stage, fault.label, x, y, { size: 28, fill: COLOURS.wrong, ink: "#fff" });
  });
}

/** It waits by the hinge, carries the duck, and stays at the far cliff once it has thrown her up it. */
function paintCart(stage: Stage, { problem, phase, age, duck, last, draft }: View): void {
  const { lever, farSide, hinge } = problem.places;
  const isAcross = phase === "solved" || (phase === "showing" && last?.verdict.correct && age > TICKS.farthest);
  if (isAcross) stage.put(CART, farSide - 30, 0);
  else if (phase !== "showing" || (duck.x < lever && age > TICKS.fallen)) stage.put(CART, lever, 0);
  else {
    at(stage.context, Math.max(duck.x, lever), duck.y, () => {
      if (duck.x > hinge) stage.context.rotate(-restingAngle(problem, draft));
      CART.draw(stage);
    });
  }
}

/** Just over whatever stands at a place. */
function pointerHeight({ places, piles, unit, saws }: Planks, x: number): number {
  const pile = piles[places.piles.indexOf(x)];
  if (!pile) return -82;
  return Math.max(-176, BENCH - (saws ? 36 : unit / pile.parts + (pile.stock === null ? 0 : 38)));
}

// Each duckling in turn is served a plate like the duck's, for as long as there is cake.
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { easeOut, mix, shareOf } from "@core/shell/motion";
import { shape, stroke, write } from "../../../scene/brush.ts";
import type { Stance } from "../../../scene/duck.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { DUCKLING, paintDuckling } from "../../art/fittings.ts";
import { tag, WOOD } from "../../art/signs.ts";
import { luckAt, type Stage } from "../../art/stage.ts";
import { cakeOf, PLATE_RADIUS, paintCake, paintPortion, TABLE } from "./baking.ts";
import { BURSTS, NOTES, SOUNDS } from "./effects.ts";
import { POST, paintBoard, STATIONS } from "./tools.ts";
import { type CraftPainter, type Cut, sincePress, thrown, type View } from "./view.ts";

/** The ticks of an attempt at which the first plate is served, the last is, and the ducklings take off and lift. */
const TICKS = { first: 12, served: 48, flying: 68, lifting: 84, flight: 10 };
const BOUGH = { left: 186, right: 670, y: -258 };
const PLATES_Y = -218;
const CAKES_Y = -123;

const PERCH = new Layer({ x: BOUGH.left - 14, y: -330, width: 630, height: 334 }, (context) => {
  const { left, right, y } = BOUGH;
  shape(
    context,
    `M${right + 22} -200V${y + 30}q0-16-22-16H${left}q-10-7 0-14H${right + 10}q34 0 34 40V-200Z`,
    "#9a6238",
    WOOD.line,
  );
  const hedge = rounded(right, -220, 108, 221, [34, 34, 0, 0]);
  shape(context, hedge, "#3a9c4c", COLOURS.leafLine);
  for (let i = 0; i < 27; i++) {
    at(context, right + 20 + (i % 3) * 32 + luckAt(i) * 8, -196 + Math.floor(i / 3) * 22 + luckAt(i, 1) * 10, () => {
      stroke(context, "M-10 0q10 12 20 0", "#6fcf66", 3);
      if (luckAt(i, 2) < 0.3) shape(context, disc(4, -4, 5), "#ffb3d1", "#b0607a");
    });
  }
});

const signOf = remembering(
  ({ target }: Cut) =>
    new Layer({ x: -84, y: -88, width: 168, height: 168 }, (context) => {
      paintBoard(context, 136, 150);
      at(context, -28, -40, () => write(context, String(target.numerator), 46, 50));
      at(context, 22, -39, () => paintCake(context, 19, 1, 0));
      write(context, "para", 24, 100);
      at(context, -28, 39, () => write(context, String(target.denominator), 46, 50));
      at(context, 20, 56, () => paintDuckling(context));
    }),
);

function perchOf({ target }: Cut, duckling: number): number {
  return mix(BOUGH.left, BOUGH.right - 10, (duckling + 0.5) / target.denominator);
}

function servingTick({ target }: Cut, duckling: number): number {
  return Math.round(mix(TICKS.first, TICKS.served, duckling / (target.denominator - 1)));
}

/** The slices that each duckling got in the last attempt. Those at the end get what is left. */
function portionsOf({ problem, last }: View): number[] {
  const [parts = 1, ...slices] = last?.answer ?? [];
  return Array.from({ length: problem.target.denominator }, (_, duckling) =>
    Math.max(0, Math.min(slices.length, problem.wholes * parts - duckling * slices.length)),
  );
}

/** Ticks since the last attempt was handed in, or infinity once that has played out. */
function ageOf({ phase, age }: View): number {
  return phase === "showing" ? age : Number.POSITIVE_INFINITY;
}

function isFlying(view: View): boolean {
  return Boolean(view.last?.verdict.correct) && view.isFinal && ageOf(view) > TICKS.flying;
}

export const SHARING: CraftPainter = {
  paint(stage, view): void {
    const { problem, phase } = view;
    stage.put(PERCH);
    stage.put(TABLE, problem.left, 0);
    if (phase !== "solved") stage.put(signOf(problem), 98, -232);
    paintCakes(stage, view);
    paintOwnPlate(stage, view);
    for (const [duckling, slices] of portionsOf(view).entries()) paintGuest(stage, view, duckling, slices);
  },

  paintFront(stage, view): void {
    const { problem, phase, age, duck, site } = view;
    if (!isFlying(view)) return;
    const count = problem.target.denominator;
    const leaving = phase === "solved" ? age : 0;
    if (leaving > 90) return;
    const hook = phase === "solved" ? { x: (site.noReturn ?? 0) + 70, y: 0 } : duck;
    const share = easeOut(shareOf(ageOf(view), TICKS.flying, TICKS.lifting));
    for (let duckling = 0; duckling < count; duckling++) {
      const aside = duckling - (count - 1) / 2;
      const x = mix(perchOf(problem, duckling), hook.x + aside * (30 + leaving) + 2 * leaving, share);
      const above = hook.y - 104 + 7 * Math.abs(aside) + 5 * Math.sin(age / 2 + duckling) - 7 * leaving;
      const y = mix(BOUGH.y, above, share);
      if (share === 1 && phase === "showing")
        stroke(stage.context, `M${x} ${y - 4}L${hook.x} ${hook.y - 40}`, COLOURS.ink);
      stage.put(DUCKLING, x, y);
      shape(
        stage.context,
        `M${x - 2} ${y - 14}l-18 ${age % 6 < 3 ? -16 : 8} 4 ${age % 6 < 3 ? 16 : -12}Z`,
        "#fff2ad",
        "#a8760f",
      );
    }
  },

  stance(view): Stance | null {
    const { phase, age, last } = view;
    if (phase !== "showing" || age > 104 + (isFlying(view) ? 40 : 0)) return null;
    if (!view.isRevealed) return { pose: "stand", facing: "left", lean: -0.3 };
    return last?.verdict.correct ? { pose: "cheer", lean: 0.15 * Math.sin(age / 5) } : { pose: "dizzy" };
  },

  cue(view, { sound, burst }): void {
    const { problem, age, last } = view;
    const portions = portionsOf(view);
    for (const [duckling, slices] of portions.entries()) {
      if (age === servingTick(problem, duckling)) sound((slices > 0 && NOTES[duckling]) || SOUNDS.knock);
      if (age === TICKS.served + 6 && last?.verdict.correct)
        burst(BURSTS.joy, perchOf(problem, duckling), BOUGH.y - 30);
    }
    if (age === TICKS.served + 22) sound(last?.verdict.correct ? SOUNDS.cheeps : SOUNDS.sobs);
    if (age === TICKS.lifting && isFlying(view)) sound(SOUNDS.whoosh);
  },
};

function paintCakes(stage: Stage, view: View): void {
  const { problem, draft, phase, reached, isRevealed, last } = view;
  const { wholes, left, pitch } = problem;
  const [parts = 1, ...taken] = draft;
  const radius = Math.min(48, Math.floor(pitch / 2) - 5);
  const isServing = phase === "showing" || phase === "solved";
  const served = portionsOf(view).reduce(
    (total, slices, duckling) => total + (ageOf(view) >= servingTick(problem, duckling) - TICKS.flight ? slices : 0),
    0,
  );
  const sinceCut = Math.min(sincePress(view, "cut"), sincePress(view, "glue"));
  for (let cake = 0; cake < wholes; cake++) {
    const own = taken.filter((slice) => Math.floor(slice / parts) === cake).length;
    const gone = isServing ? Math.max(0, Math.min(parts, served - cake * parts)) : own;
    const [x, y] = [left + (cake + 0.5) * pitch, CAKES_Y - 10 * Math.sin(Math.PI * shareOf(sinceCut - 2 * cake, 0, 9))];
    const isLeftOver = phase === "showing" && isRevealed && gone < parts;
    if (reached?.id === `cake-${cake}` || isLeftOver)
      shape(stage.context, disc(x, y, radius + 9), isLeftOver ? COLOURS.wrong : COLOURS.yellow, COLOURS.ink);
    stage.put(cakeOf(radius, parts, gone), x, y);
  }
  if (phase === "showing" && isRevealed && last && served < wholes * parts) {
    const rest = wholes * parts - served;
    tag(stage, `sobrou ${parts > 1 ? `${rest}/${parts}` : rest}`, left + 168, -36, {
      fill: COLOURS.wrong,
      ink: "#fff",
    });
  }
}

/** The plate that all the others will copy. */
function paintOwnPlate(stage: Stage, view: View): void {
  const { draft, reached, phase, scaffold } = view;
  const [parts = 1, ...taken] = draft;
  const y = CAKES_Y + 10 + 8 * Math.sin(Math.PI * shareOf(sincePress(view, "cake"), 0, 10));
  stage.put(POST, STATIONS.plate, 0);
  if (reached?.id === "plate")
    shape(stage.context, disc(STATIONS.plate, y, PLATE_RADIUS + 9), COLOURS.yellow, COLOURS.ink);
  paintPortion(stage, { parts, slices: taken.length }, { x: STATIONS.plate, y }, { x: 0, y: -90 });
  if (phase === "open" && scaffold && taken.length > 0 && parts > 1)
    tag(stage, `${taken.length}/${parts}`, STATIONS.plate, -36);
}

function paintGuest(stage: Stage, view: View, duckling: number, slices: number): void {
  const { context, seconds } = stage;
  const { problem, last, isRevealed, phase } = view;
  const [parts = 1, ...taken] = last?.answer ?? [];
  const x = perchOf(problem, duckling);
  const tick = servingTick(problem, duckling);
  const share = last ? shareOf(ageOf(view), tick - TICKS.flight, tick) : 0;
  const span = { x: Math.max(1, (BOUGH.right - BOUGH.left) / problem.target.denominator - 60), y: 0 };
  if (share < 1 || phase === "solved") paintPortion(stage, { parts: 1, slices: 0 }, { x, y: PLATES_Y }, span);
  if (phase === "solved") return;
  if (share > 0)
    paintPortion(
      stage,
      { parts, slices },
      thrown({ x: problem.left + 168, y: CAKES_Y }, { x, y: PLATES_Y }, 20, share),
      span,
    );
  const isGlad = isRevealed && last?.verdict.correct;
  // If cake is left over they all want more. If it ran out, it is those who went short who cry.
  const isSad = isRevealed && !isGlad && (slices < taken.length || portionsOf(view).at(-1) === taken.length);
  if (share === 1) {
    const amount = parts > 1 && slices > 0 ? `${slices}/${parts}` : String(slices);
    const style = isGlad || isSad ? { fill: isGlad ? COLOURS.right : COLOURS.wrong, ink: "#fff" } : {};
    tag(stage, amount, x + 26, BOUGH.y - 30, style);
  }
  if (isFlying(view)) return;
  const hop = isSad ? 0 : (isGlad ? 14 : 3) * Math.abs(Math.sin(seconds * (isGlad ? 10 : 3) + duckling));
  at(context, x - 18 * share, BOUGH.y - hop, () => {
    context.scale(1.5, 1.5);
    if (isSad) context.rotate(0.25);
    DUCKLING.draw(stage);
    if (isSad) paintTears(context, seconds);
  });
}

function paintTears(context: Context, seconds: number): void {
  shape(context, "M-1-18H6l-2 12H0Z", COLOURS.sea);
  for (const turn of [0, 0.33, 0.66]) {
    const share = (seconds * 1.6 + turn) % 1;
    shape(context, disc(2 - 24 * share, -24 - 40 * share + 56 * share * share, 3.2), COLOURS.sea, "#fff");
  }
}

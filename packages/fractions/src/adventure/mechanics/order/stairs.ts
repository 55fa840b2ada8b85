import type { Misconception } from "../../../generator/misconception.ts";
import { counted } from "../../../generator/wording.ts";
import { compare } from "../../../questions/fraction.ts";
import { ground } from "../../terrain/run.ts";
import { leap, shareOf, soleCause } from "../helpers.ts";
import type { Answer, Control, Errand, Mechanic, Move, Point, Posed, Site, Situation, Verdict } from "../mechanic.ts";
import { listed, mistakenSizes, type Quantity, whyUnequal } from "./quantity.ts";

/**
 * Clouds line up in the order that they are taken, and then each rises to the height of its number. They bear the duck
 * only while each is higher than the last. An answer is the indices of the clouds, in the order taken.
 */
export interface StairsProblem extends Posed {
  readonly mechanic: "stairs";
  /** From left to right. No two are equal. */
  readonly clouds: readonly Quantity[];
  /** Where each is tied, which is also where the first, second and later steps stand. */
  readonly places: readonly number[];
  /** The wholes that a step's column holds, and its height in pixels. */
  readonly wholes: number;
  readonly height: number;
}

const CLIFF = { x: 680, rise: 280 };
const MIDDLE = 365;
const SPACING = 112;
export const COLUMN_HEIGHT = 270;

export const FOOT_OF_STAIRS: Site = {
  width: 880,
  rise: CLIFF.rise,
  depth: 80,
  grounds: [ground(0, CLIFF.x), ground(CLIFF.x, 200, -CLIFF.rise)],
  frame: { x: 45, y: -330, width: 660, height: 400 },
  start: { x: 70, y: 0 },
  barrier: CLIFF.x,
  noReturn: CLIFF.x,
};

/** Ticks of the leap to the first step, of each hop, of the leap from the last, and for which a miss is shown. */
const TICKS = { first: 26, hop: 11, last: 22, miss: 120 };

export const STAIRS: Mechanic<StairsProblem> = {
  blank: () => [],
  allows: ({ clouds }, draft) => new Set(draft).size === draft.length && draft.every((i) => i < clouds.length),
  controls,
  use(problem, draft, control): Move {
    const index = Number(control.slice("cloud-".length)) - 1;
    if (draft.includes(index)) return { draft: draft.filter((taken) => taken !== index) };
    if (draft.length < problem.clouds.length - 1) return { draft: [...draft, index] };
    return { draft: [...draft, index], commit: true, duck: tiedAt(problem, index) };
  },
  status(problem, draft): string {
    const left = `Ainda há ${counted(problem.clouds.length - draft.length, "nuvem", "nuvens")} para pegar.`;
    return `${draft.length > 0 ? `Na escada: ${listed(stepsOf(problem, draft))}.` : "A escada está vazia."} ${left}`;
  },
  judge,
  solution: ({ clouds }) => orderBy(clouds, ({ numerator, denominator }) => numerator / denominator),
  errand(problem, draft, wanted): Errand {
    const stray = draft.find((index, step) => index !== wanted[step]);
    return { ...tiedAt(problem, stray ?? wanted[draft.length] ?? 0), acts: true };
  },
  revealTicks,
  showTicks: (situation) => revealTicks(situation) + (situation.last?.verdict.correct ? TICKS.last : TICKS.miss),
  script,
};

export function placesFor(count: number): number[] {
  return Array.from({ length: count }, (_, i) => MIDDLE + (i - (count - 1) / 2) * SPACING);
}

/** The order that each way of thinking would take. One that finds two clouds alike leads to no one order. */
export function mistakenOrders(clouds: readonly Quantity[]): [Misconception, Answer][] {
  return mistakenSizes(clouds)
    .filter(([, size]) => new Set(clouds.map(size)).size === clouds.length)
    .map(([cause, size]) => [cause, orderBy(clouds, size)]);
}

function orderBy(clouds: readonly Quantity[], size: (cloud: Quantity) => number): Answer {
  const sized = clouds.map((cloud, index) => ({ index, size: size(cloud) }));
  return sized.sort((a, b) => a.size - b.size).map(({ index }) => index);
}

function tiedAt({ places }: StairsProblem, index: number): Point {
  return { x: places[index] ?? MIDDLE, y: 0 };
}

function stepsOf({ clouds }: StairsProblem, order: Answer): Quantity[] {
  return order.flatMap((index) => clouds[index] ?? []);
}

/** The first step that is lower than the one before it, or -1. */
export function firstDip(steps: readonly Quantity[]): number {
  return steps.findIndex((step, i) => compare(step, steps[i - 1] ?? step) < 0);
}

function controls(problem: StairsProblem, draft: Answer): Control[] {
  const isLast = draft.length === problem.clouds.length - 1;
  return problem.clouds.map(({ label }, index) => {
    const place = {
      id: `cloud-${index + 1}`,
      area: { x: tiedAt(problem, index).x - 40, y: -60, width: 80, height: 60 },
    };
    if (draft.includes(index)) return { ...place, verb: "Devolver", label: `Devolver a nuvem ${label}` };
    return { ...place, verb: isLast ? "Subir" : "Pegar", label: `Pegar a nuvem ${label}${isLast ? " e subir" : ""}` };
  });
}

function judge(problem: StairsProblem, answer: Answer): Verdict {
  const steps = stepsOf(problem, answer);
  const labels = steps.map(({ label }) => label);
  const chain = labels.join(" < ");
  const written = chain.length <= 24 ? chain : labels.join("<");
  const dip = firstDip(steps);
  const [higher, lower] = [steps[dip - 1], steps[dip]];
  if (!higher || !lower) {
    const correct = steps.length === problem.clouds.length;
    return { correct, misconception: null, written, why: correct ? `Só subida! ${chain}` : "Faltou pegar nuvens." };
  }
  const causes = mistakenOrders(problem.clouds).map(([cause, order]) => [cause, order.join() === answer.join()]);
  const misconception = soleCause(Object.fromEntries(causes));
  const why = `A escada desceu! ${whyUnequal(lower, higher)}`;
  return { correct: false, misconception, written, why, stopsAfter: dip };
}

/** The steps that the duck lands on: all of them, or those up to the one that gives way. */
function trodden({ problem, draft }: Situation<StairsProblem>): Point[] {
  const steps = stepsOf(problem, draft);
  return steps.slice(0, firstDip(steps) + 1 || steps.length).map(({ numerator, denominator }, step) => ({
    x: tiedAt(problem, step).x,
    y: -Math.round((problem.height * numerator) / (denominator * problem.wholes)),
  }));
}

function revealTicks(situation: Situation<StairsProblem>): number {
  return TICKS.first + TICKS.hop * (trodden(situation).length - 1);
}

function script(situation: Situation<StairsProblem>): Point | null {
  const { problem, draft, age, last, isFinal, site } = situation;
  const steps = trodden(situation);
  const start = tiedAt(problem, draft.at(-1) ?? 0);
  if (age <= TICKS.first) return leap(start, steps[0] ?? start, 90, shareOf(age, 0, TICKS.first));
  const hops = (age - TICKS.first) / TICKS.hop;
  const hop = Math.ceil(hops);
  const [from, to] = [steps[hop - 1], steps[hop]];
  if (from && to) return leap(from, to, 24, hops - hop + 1);
  const [top, revealed] = [steps.at(-1) ?? start, revealTicks(situation)];
  const share = shareOf(age, revealed, revealed + TICKS.last);
  if (last?.verdict.correct)
    return isFinal ? leap(top, { x: CLIFF.x + 60, y: -CLIFF.rise }, 80, share) : leap(top, site.start, 40, share);
  // It tumbles down beside the column, so as not to hide it.
  return age <= revealed + TICKS.last ? leap(top, { x: top.x + SPACING / 2, y: 0 }, -top.y / 4, share) : null;
}

import type { Misconception } from "../../../generator/misconception.ts";
import { compare } from "../../../questions/fraction.ts";
import { ground } from "../../terrain/run.ts";
import { leap, shareOf, soleCause } from "../helpers.ts";
import type { Answer, Control, Errand, Mechanic, Move, Point, Posed, Site, Situation, Verdict } from "../mechanic.ts";
import { mistakenSizes, type Quantity, whyUnequal } from "./quantity.ts";

/** What a weight does to the see-saw. Only "flings" is right. */
type Outcome = "stays" | "balances" | "flings" | "breaks";

interface Weight extends Quantity {
  readonly outcome: Outcome;
}

/** The duck stands on a load at one end of a see-saw, and drops a weight on the other. An answer is `[its index]`. */
export interface SeesawProblem extends Posed {
  readonly mechanic: "seesaw";
  readonly load: Quantity;
  /** A weight of this much or more breaks the plank. */
  readonly limit: Quantity | null;
  readonly weights: readonly Weight[];
  /** Null if the weights hang in a row. Otherwise there is one weight, and a dial runs this term of it through them. */
  readonly dial: "numerator" | "denominator" | null;
  /** Where each weight hangs or, with a dial, where "less", "more" and "drop" are worked. */
  readonly places: readonly number[];
}

const CLIFF = { x: 680, rise: 240 };
const ROW = { middle: 242, spacing: 75 };
export const DIAL_PLACES = [130, 220, 340];
/** The top of the load, with the plank down and with it level. */
const SEAT = { x: 634, down: -92, level: -116 };

export const PLAYGROUND: Site = {
  width: 920,
  rise: CLIFF.rise,
  depth: 80,
  grounds: [ground(0, CLIFF.x), ground(CLIFF.x, 240, -CLIFF.rise)],
  frame: { x: 45, y: -330, width: 660, height: 400 },
  start: { x: 64, y: 0 },
  barrier: CLIFF.x,
  noReturn: CLIFF.x,
};

/** When each part of an attempt ends, in ticks. */
const TICKS = { seated: 26, struck: 36, settled: 50, flown: 88, looked: 112, back: 138 };

export const SEESAW: Mechanic<SeesawProblem> = {
  blank: ({ dial }) => (dial ? [0] : []),
  allows: ({ weights }, draft) => draft.length <= 1 && (draft[0] ?? 0) < weights.length,
  controls,
  use,
  status: (problem, draft) =>
    problem.dial ? `Seu peso é ${weightOf(problem, draft).label}.` : "Escolha um peso para soltar.",
  judge,
  solution: ({ weights }) => [weights.findIndex(({ outcome }) => outcome === "flings")],
  errand(problem, [now = 0], [wanted = 0]): Errand {
    const turning = problem.dial && wanted !== now && problem.places[wanted < now ? 0 : 1];
    return { ...(turning ? { x: turning, y: 0 } : droppedFrom(problem, wanted)), acts: true };
  },
  revealTicks: () => TICKS.struck,
  showTicks: ({ last }) => (last?.verdict.correct ? TICKS.flown : TICKS.back),
  script,
};

export function rowOf(count: number): number[] {
  return Array.from({ length: count }, (_, i) => ROW.middle + (i - (count - 1) / 2) * ROW.spacing);
}

export function outcomeOf(weight: Quantity, load: Quantity, limit: Quantity | null): Outcome {
  if (limit && compare(weight, limit) >= 0) return "breaks";
  const lead = compare(weight, load);
  return lead > 0 ? "flings" : lead < 0 ? "stays" : "balances";
}

/** The weight that each way of thinking would drop: the one that seems heaviest, or the only one that seems between. */
export function mistakenWeights({
  load,
  limit,
  weights,
}: Pick<SeesawProblem, "load" | "limit" | "weights">): [Misconception, number][] {
  return mistakenSizes([load, ...weights, ...(limit ? [limit] : [])]).flatMap(([cause, size]) => {
    const heaviest = Math.max(...weights.map(size));
    const seemsRight = (weight: Weight): boolean =>
      size(weight) > size(load) && (limit ? size(weight) < size(limit) : size(weight) === heaviest);
    return weights.filter(seemsRight).length === 1 ? [[cause, weights.findIndex(seemsRight)]] : [];
  });
}

function weightOf({ weights, load }: SeesawProblem, [index = 0]: Answer): Weight {
  return weights[index] ?? { ...load, outcome: "balances" };
}

function droppedFrom({ dial, places }: SeesawProblem, index: number): Point {
  return { x: places[dial ? 2 : index] ?? ROW.middle, y: 0 };
}

function controls(problem: SeesawProblem, draft: Answer): Control[] {
  const { dial, weights, places } = problem;
  const term = weights[0]?.label.includes(",") ? "os décimos" : dial === "numerator" ? "o numerador" : "o denominador";
  const named = dial
    ? [
        { id: "less", verb: "Menos", label: `Diminuir ${term}` },
        { id: "more", verb: "Mais", label: `Aumentar ${term}` },
        { id: "drop", verb: "Soltar", label: `Soltar o peso ${weightOf(problem, draft).label}` },
      ]
    : weights.map(({ label }, i) => ({ id: `weight-${i + 1}`, verb: "Soltar", label: `Soltar o peso ${label}` }));
  return named.map((control, i) => ({ ...control, area: { x: (places[i] ?? 0) - 28, y: -60, width: 56, height: 60 } }));
}

function use(problem: SeesawProblem, [now = 0]: Answer, control: string): Move {
  if (control === "less") return { draft: [Math.max(now - 1, 0)] };
  if (control === "more") return { draft: [Math.min(now + 1, problem.weights.length - 1)] };
  const index = control === "drop" ? now : Number(control.slice("weight-".length)) - 1;
  return { draft: [index], commit: true, duck: droppedFrom(problem, index) };
}

function judge(problem: SeesawProblem, answer: Answer): Verdict {
  const weight = weightOf(problem, answer);
  const correct = weight.outcome === "flings";
  const causes = mistakenWeights(problem).map(([cause, index]) => [cause, index === answer[0]]);
  return {
    correct,
    misconception: correct ? null : soleCause(Object.fromEntries(causes)),
    written: weight.label,
    why: explain(problem, weight),
  };
}

function explain({ load, limit }: SeesawProblem, weight: Weight): string {
  const same = (other: Quantity): string =>
    weight.label === other.label
      ? `O peso é ${other.label} certinho`
      : `${weight.label} vale o mesmo que ${other.label}`;
  if (weight.outcome === "stays") return `Leve demais! ${whyUnequal(weight, load)}`;
  if (weight.outcome === "balances") return `Empatou! ${same(load)}, e tinha de ser maior.`;
  if (!limit) return `Voou! ${whyUnequal(weight, load)}`;
  if (weight.outcome === "flings") return `Voou! ${load.label} < ${weight.label} < ${limit.label}`;
  return `Quebrou! ${compare(weight, limit) === 0 ? `${same(limit)}, e tinha de ser menor.` : whyUnequal(weight, limit)}`;
}

function script({ problem, draft, age, isFinal, site }: Situation<SeesawProblem>): Point {
  const { outcome } = weightOf(problem, draft);
  const [start, seat] = [droppedFrom(problem, draft[0] ?? 0), { x: SEAT.x, y: SEAT.down }];
  if (age <= TICKS.struck) return leap(start, seat, 90, shareOf(age, 0, TICKS.seated));
  if (outcome === "flings") {
    const flight = shareOf(age, TICKS.struck, TICKS.flown);
    return isFinal
      ? leap(seat, { x: CLIFF.x + 110, y: -CLIFF.rise }, 300, flight)
      : leap(seat, site.start, 230, flight);
  }
  const rest = outcome === "balances" ? { x: SEAT.x, y: SEAT.level } : seat;
  if (age <= TICKS.looked)
    return leap(seat, rest, outcome === "breaks" ? 36 : 8, shareOf(age, TICKS.struck, TICKS.settled));
  return leap(
    rest,
    { x: problem.dial ? (problem.places[1] ?? 0) : start.x, y: 0 },
    70,
    shareOf(age, TICKS.looked, TICKS.back),
  );
}

// What becomes of the duck once it trusts itself to what it made. Every miss ends back at the blade.
import { compare } from "../../../questions/fraction.ts";
import { leap, shareOf } from "../helpers.ts";
import type { Point, Situation } from "../mechanic.ts";
import { amountOf, type Craft, type CutProblem, lengthOf } from "./problem.ts";
import { HEDGE, RIVER, START, STATIONS, TREE } from "./sites.ts";

/** The tick at which the duck has got to a point, by a leap of some height or, without one, in a straight line. */
type Stop = readonly [tick: number, point: Point, height?: number];

/** The tick at which each craft is put to the test. */
export const REVEAL: Readonly<Record<Craft, number>> = { raft: 42, ladder: 52, cake: 52 };

const BELL = { x: STATIONS.go, y: 0 };
/** Pixels that a raft with a hole in it goes down. */
const SINKING = 64;

function raftStops({ problem, draft, isFinal }: Situation<CutProblem>): Stop[] {
  const excess = compare(amountOf(problem, draft), problem.target);
  const deck = { x: problem.left + Math.round(lengthOf(problem, problem.target) / 2), y: RIVER.deck };
  const boarding: Stop[] = [
    [18, BELL],
    [REVEAL.raft, deck, 70],
  ];
  if (excess < 0) return [...boarding, [54, deck], [92, { ...deck, y: deck.y + SINKING }], [122, START, 110]];
  if (excess > 0) return [...boarding, [54, deck], [80, { x: 150, y: deck.y + SINKING }, 110], [112, START, 90]];
  if (!isFinal) return [...boarding, [84, deck], [112, START, 90]];
  const mooring = { x: RIVER.farBank - 30 - (deck.x - problem.left), y: deck.y };
  return [...boarding, [50, deck], [124, mooring], [148, { x: RIVER.farBank + 70, y: 0 }, 90]];
}

function ladderStops({ problem, draft, isFinal }: Situation<CutProblem>): Stop[] {
  const amount = amountOf(problem, draft);
  const top = { x: TREE.ladder, y: -Math.min(lengthOf(problem, amount), lengthOf(problem, problem.target)) };
  const climbing: Stop[] = [
    [22, BELL],
    [REVEAL.ladder, top],
  ];
  const excess = compare(amount, problem.target);
  if (excess < 0) return [...climbing, [66, top, 10], [80, top, 10], [124, START, 60]];
  if (excess > 0) return [...climbing, [74, top], [118, START, 60]];
  if (!isFinal) return [...climbing, [80, top], [120, START, 60]];
  // Through the door, up inside the trunk, and out of its crown.
  return [...climbing, [64, top], [76, { ...top, y: -TREE.rise }], [104, { x: TREE.cliff + 110, y: -TREE.rise }, 110]];
}

function cakeStops({ last, isFinal }: Situation<CutProblem>): Stop[] {
  if (!last?.verdict.correct || !isFinal)
    return [
      [104, BELL],
      [134, START, 50],
    ];
  return [
    [84, BELL],
    [102, { x: BELL.x, y: -230 }],
    [144, { x: HEDGE.x + HEDGE.width + 70, y: 0 }, 190],
  ];
}

function stopsOf(situation: Situation<CutProblem>): Stop[] {
  return { raft: raftStops, ladder: ladderStops, cake: cakeStops }[situation.problem.craft](situation);
}

export function showTicks(situation: Situation<CutProblem>): number {
  return stopsOf(situation).at(-1)?.[0] ?? 0;
}

export function script(situation: Situation<CutProblem>): Point {
  let from: Stop = [0, BELL];
  for (const stop of stopsOf(situation)) {
    const [tick, point, height = 0] = stop;
    if (situation.age <= tick) return leap(from[1], point, height, shareOf(situation.age, from[0], tick));
    from = stop;
  }
  return from[1];
}

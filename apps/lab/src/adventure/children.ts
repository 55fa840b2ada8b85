// Simulated children, who play whole levels by walking, jumping and the action button.
import { createGame as createPractice, type Progress, progressOf, SKILLS } from "@core/fractions";
import {
  advance,
  createGame,
  createReport,
  type Learner,
  type Options,
  type State,
  solveLevel,
} from "@core/fractions/adventure";
import { nthSeed } from "../seeds.ts";
import { habitsFor } from "./habits/habits.ts";

export interface Batch {
  /** "knower", "guesser", or a misconception. */
  readonly child: string;
  readonly level: string;
  readonly seeds: readonly number[];
}

export interface Tally extends Omit<Batch, "seeds"> {
  /** For a misconception, only the levels in which it led to a miss. */
  played: number;
  /** Levels with three stars or, for a misconception, whose report names it. */
  hits: number;
  ticks: number;
  readonly faults: string[];
}

/** A third of the seeds are played at each difficulty. */
export function optionsFor(level: string, seed: number): Options {
  const rungs = Object.fromEntries(SKILLS.map((skill) => [skill, 4 * (seed % 3)]));
  const progress: Progress = { ...progressOf(createPractice()), rungs };
  return { level, seed, progress };
}

/** Each keeps to her way for the first attempt at a problem, and then takes in what the miss showed. */
export function learnerOf(child: string, seed: number): Learner {
  let draws = 0;
  const pick = (count: number): number => Math.floor((scrambled(nthSeed(seed, ++draws)) / 2 ** 32) * count);
  return ({ problem, last, scaffold }) => {
    if (child === "knower" || last || scaffold) return undefined;
    const habits = habitsFor(problem);
    return child === "guesser" ? habits.guess(problem, pick) : habits.misconceptions[child]?.(problem);
  };
}

function scrambled(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2_ae35) >>> 0;
}

export function playBatch({ child, level, seeds }: Batch): Tally {
  const tally: Tally = { child, level, played: 0, hits: 0, ticks: 0, faults: [] };
  const hasMisconception = child !== "knower" && child !== "guesser";
  for (const seed of seeds) {
    try {
      const options = optionsFor(level, seed);
      const state = createGame(options);
      const isMet = ({ problem }: State["challenges"][number]): unknown =>
        habitsFor(problem).misconceptions[child]?.(problem);
      if (hasMisconception && !state.challenges.some(isMet)) continue;
      for (const input of solveLevel(options, learnerOf(child, seed))) advance(state, input);
      if (state.status !== "won") throw new Error("the inputs do not finish it");
      if (hasMisconception && state.stars === 3) continue;
      tally.played++;
      tally.ticks += state.tick;
      if (hasMisconception ? namedBy(state) === child : state.stars === 3) tally.hits++;
    } catch (error) {
      tally.faults.push(`${child}, ${level}, seed ${seed}: ${error instanceof Error ? error.message : error}`);
    }
  }
  return tally;
}

/** The misconception that the level's report shows most often. */
function namedBy(state: State): string | undefined {
  const shown = createReport(state).skills.flatMap(({ misconception }) => misconception ?? []);
  return shown.sort((a, b) => b.times - a.times)[0]?.id;
}

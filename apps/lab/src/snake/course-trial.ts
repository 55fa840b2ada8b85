import { advance, createGame, createReplay, verifyReplay } from "@core/snake";
import { type Course, checkCourse, solveCourse } from "@core/snake/course";
import { createClumsyPlayer } from "./clumsy-player.ts";

/** A clumsy run that is still going after this many times the solver's steps is lost. */
const PATIENCE = 8;

export interface Trial {
  /** Its place in the report. */
  readonly index: number;
  readonly course: Course;
  /** It is played on seeds 0 and up. */
  readonly seeds: number;
  readonly clumsy?: boolean;
}

export interface Outcome {
  readonly index: number;
  readonly name: string;
  readonly stages: number;
  readonly problems: readonly string[];
  /** The seeds on which the solver gave up, or its replay did not win. */
  readonly unsolved: readonly number[];
  readonly parMs: number | null;
  /** The solver's quickest and slowest. */
  readonly solvedInMs: readonly [number, number] | null;
  /** How many of the seeds the clumsy player cleared, if it played. */
  readonly clumsyClears?: number;
}

/** The solver is not trusted: its turns count only if their replay wins. */
export function tryCourse({ index, course, seeds, clumsy }: Trial, solve = solveCourse): Outcome {
  const verdicts = Array.from({ length: seeds }, (_, seed) =>
    verifyReplay(createReplay({ course, seed }, solve(course, { seed }) ?? [])),
  );
  const times = verdicts.filter(({ status }) => status === "won").map(({ durationMs }) => durationMs);
  return {
    index,
    name: course.name,
    stages: course.stages.length,
    problems: checkCourse(course).map(({ stage, message }) => `stage ${stage}: ${message}`),
    unsolved: verdicts.flatMap(({ status }, seed) => (status === "won" ? [] : seed)),
    parMs: course.parMs,
    solvedInMs: times.length > 0 ? [Math.min(...times), Math.max(...times)] : null,
    clumsyClears: clumsy
      ? verdicts.filter(({ steps }, seed) => clears(course, seed, PATIENCE * steps)).length
      : undefined,
  };
}

function clears(course: Course, seed: number, maxSteps: number): boolean {
  const state = createGame({ course, seed });
  const player = createClumsyPlayer(seed);
  while (state.status === "playing" && state.steps < maxSteps) advance(state, { turn: player(state) });
  return state.status === "won";
}

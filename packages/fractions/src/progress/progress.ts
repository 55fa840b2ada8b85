// What a learner has shown in each skill. It names skills and kinds by id alone, so it outlasts a game and its rules.
import { newestVersion } from "@core/kit";
import { LEVELS, type Level } from "../questions/curriculum.ts";
import { PROGRESS_UPGRADES } from "../upgrades.ts";

/** Stored progress is measured on this ladder, so it is the same under all rules. They choose how fast it is climbed. */
const RUNGS_PER_LEVEL = 4;
export const TOP_RUNG: number = RUNGS_PER_LEVEL * LEVELS.length - 1;

/** A missed kind of question, which comes back once `due` questions have been asked. */
export interface Review {
  readonly skill: string;
  readonly kind: string;
  readonly due: number;
}

/** What is known of one learner, as plain JSON. */
export interface Progress {
  /** The version of this format. */
  readonly version: number;
  /** Questions asked so far. */
  readonly asked: number;
  /** By skill, from 0 to 11. Every four rungs are a level. */
  readonly rungs: Readonly<Record<string, number>>;
  /** Oldest first. */
  readonly reviews: readonly Review[];
}

/** How progress follows a learner's answers. */
export interface Pacing {
  /** Rungs gained by an answer, in its own skill and in the others. */
  readonly climb: Readonly<Record<"right" | "wrong", { readonly own: number; readonly others: number }>>;
  /** Questions between a miss and the return of its kind. */
  readonly reviewGap: number;
}

/** How a first attempt went. */
export interface Outcome {
  readonly skill: string;
  readonly kind: string;
  readonly correct: boolean;
}

export const NO_PROGRESS: Progress = { version: newestVersion(PROGRESS_UPGRADES), asked: 0, rungs: {}, reviews: [] };

export function firstRung(level: Level): number {
  return (level - 1) * RUNGS_PER_LEVEL;
}

export function levelAt(rung: number): Level {
  return LEVELS[Math.floor(rung / RUNGS_PER_LEVEL)] ?? 1;
}

/** Moves every skill that has a rung, and books or clears the review of the kind that was asked. */
export function learn(progress: Progress, { skill, kind, correct }: Outcome, { climb, reviewGap }: Pacing): Progress {
  const { own, others } = climb[correct ? "right" : "wrong"];
  const rungs = Object.entries(progress.rungs).map(([id, rung]) => [
    id,
    Math.max(0, Math.min(rung + (id === skill ? own : others), TOP_RUNG)),
  ]);
  const reviews = progress.reviews.filter((review) => review.skill !== skill || review.kind !== kind);
  if (!correct) reviews.push({ skill, kind, due: progress.asked + reviewGap });
  return { ...progress, rungs: Object.fromEntries(rungs), reviews };
}

/** `later` speaks for the skills that it has a rung for, and `earlier` for the rest. */
export function merge(earlier: Progress, later: Progress): Progress {
  return {
    ...earlier,
    asked: Math.max(earlier.asked, later.asked),
    rungs: { ...earlier.rungs, ...later.rungs },
    reviews: [...earlier.reviews.filter(({ skill }) => !Object.hasOwn(later.rungs, skill)), ...later.reviews],
  };
}

import type { Answer } from "./answer.ts";
import { type Duck, spawnDuck } from "./duck.ts";
import type { Cause, GameEvent } from "./event.ts";
import { ask, type Practice } from "./practice/practice.ts";
import type { Question } from "./question.ts";

/** Every version of the rules that this engine can play, oldest first. */
export const RULES_VERSIONS = [1] as const;

/** What a game is created with, and keeps through a restart. */
interface Setup {
  readonly rules: (typeof RULES_VERSIONS)[number];
  readonly seed: number;
  /** In practice, those asked so far in this round. Replaced rather than changed, so clones share it. */
  questions: readonly Question[];
  /** Null for a fixed list of questions. */
  practice: Practice | null;
  /** Null for unlimited lives. */
  readonly startingLives: number | null;
}

/** A whole game, as plain JSON. */
export interface State extends Setup {
  status: "playing" | "won" | "lost";
  /** Null until the game ends. */
  cause: Cause | null;
  /** Steps played since the start or the last restart. */
  tick: number;
  score: number;
  /** Null for unlimited lives. */
  lives: number | null;
  /** The question being asked. It stays on the last one once the game is won. */
  questionIndex: number;
  /** Every answer so far, oldest first. Replaced rather than changed, so clones share it. */
  answers: readonly Answer[];
  /** Steps left in which nothing answers, after a respawn. */
  lockTicks: number;
  /** The left edge of the view, in pixels. */
  cameraX: number;
  duck: Duck;
  /** What happened in the latest step. */
  events: GameEvent[];
}

export function startingState({ rules, seed, questions, practice, startingLives }: Setup): State {
  return {
    rules,
    seed,
    ...(practice ? ask(seed, practice, []) : { practice, questions }),
    startingLives,
    status: "playing",
    cause: null,
    tick: 0,
    score: 0,
    lives: startingLives,
    questionIndex: 0,
    answers: [],
    lockTicks: 0,
    cameraX: 0,
    duck: spawnDuck(),
    events: [],
  };
}

/** How many questions must be answered to win. */
export function questionCount({ practice, questions }: State): number {
  return practice?.count ?? questions.length;
}

/** A copy that can be advanced without touching the original. What never changes is shared. */
export function cloneState(state: State): State {
  return { ...state, duck: { ...state.duck }, events: [...state.events] };
}

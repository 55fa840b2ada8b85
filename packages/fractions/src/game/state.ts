import { ensure, storedRules } from "@core/kit";
import type { Answer } from "../judging/judge.ts";
import { centredOn } from "../platformer/camera.ts";
import { ask, type Practice } from "../practice/practice.ts";
import type { Question } from "../questions/question.ts";
import type { Rules, Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rulesets.ts";
import { type Duck, spawnDuck } from "./duck.ts";
import type { Cause, GameEvent } from "./event.ts";

/** What a game is created with, and keeps through a restart. */
interface Setup {
  readonly rules: Rules;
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

/** The rules that a state is played by. Programs have passed just the fields that a function reads, so none means 1. */
export function rulesetOf({ rules = 1 }: Pick<State, "rules">): Ruleset {
  return (typeof rules === "number" && RULESETS[rules]) || RULESETS[storedRules(RULESETS, { rules }, "state")];
}

/** A glance that is cheap enough for every step, and tells a state from any other argument. `parseState` checks the rest. */
export function isPlayable(state: State): boolean {
  return typeof state?.duck?.x === "number" && Array.isArray(state.questions) && Array.isArray(state.answers);
}

export function ensureState(isState: boolean): void {
  ensure(isState, "state", "must be a state of Ilha das Frações, from createGame or parseState");
}

export function startingState({ rules, seed, questions, practice, startingLives }: Setup): State {
  const { world, syllabus } = rulesetOf({ rules });
  return {
    rules,
    seed,
    ...(practice ? ask(syllabus, seed, practice, []) : { practice, questions }),
    startingLives,
    status: "playing",
    cause: null,
    tick: 0,
    score: 0,
    lives: startingLives,
    questionIndex: 0,
    answers: [],
    lockTicks: 0,
    cameraX: centredOn(world.start, world),
    duck: spawnDuck(world),
    events: [],
  };
}

/** How many questions must be answered to win. */
export function questionCount(state: State): number {
  ensureState(Array.isArray(state?.questions));
  return state.practice?.count ?? state.questions.length;
}

/** A copy that can be advanced without touching the original. What never changes is shared. */
export function cloneState(state: State): State {
  ensureState(isPlayable(state) && Array.isArray(state.events));
  return { ...state, duck: { ...state.duck }, events: [...state.events] };
}

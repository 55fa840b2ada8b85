import type { RandomState } from "@core/kit";
import type { Board } from "../grid/grid.ts";
import type { Course } from "./course.ts";
import type { Difficulty } from "./difficulty.ts";
import type { Cause, GameEvent } from "./event.ts";
import type { Item } from "./item.ts";
import { cloneRoom, type Room } from "./room.ts";
import type { Rules } from "./rules-version.ts";
import { cloneSnake, type Snake } from "./snake.ts";
import type { Stage } from "./stage.ts";

export const MODES = ["journey", "classic", "levels", "versus"] as const;
export type Mode = (typeof MODES)[number];

interface Common {
  readonly rules: Rules;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly powerUps: boolean;
  status: "playing" | "won" | "lost" | "draw";
  /** Null until the game ends. */
  cause: Cause | null;
  score: number;
  /** The number of the Journey's stage, the level, or Classic's tier. */
  stage: number;
  /** The apples that open the portal, clear the level, raise the tier or win the duel. */
  goal: number;
  /** How long the next step lasts. */
  stepMs: number;
  steps: number;
  /** Game time: the sum of the steps taken. */
  timeMs: number;
  snake: Snake;
  /** The Versus CPU, or the Journey's rival. */
  opponent: Snake | null;
  /** Replaced rather than changed, so clones share it. */
  items: readonly Item[];
  random: RandomState;
  /** What happened in the latest step. */
  events: GameEvent[];
}

export interface JourneyState extends Common {
  readonly mode: "journey";
  board: Stage;
  room: Room;
  /** There only in a game of a course, where `stage` counts its stages from 1. */
  readonly course?: Course;
}

export interface ArenaState extends Common {
  readonly mode: Exclude<Mode, "journey">;
  board: Board;
  readonly room: null;
  readonly course?: undefined;
}

/** A whole game, as plain JSON. */
export type State = JourneyState | ArenaState;

/** What never changes is shared with the original. */
export function copyState<Game extends State>(state: Game): Game {
  // Written out, because a spread is several times slower, and this gives every state one shape for the hot code.
  const copy: Record<Exclude<keyof State, "course">, unknown> & { course?: Course } = {
    rules: state.rules,
    seed: state.seed,
    mode: state.mode,
    difficulty: state.difficulty,
    powerUps: state.powerUps,
    status: state.status,
    cause: state.cause,
    score: state.score,
    stage: state.stage,
    goal: state.goal,
    stepMs: state.stepMs,
    steps: state.steps,
    timeMs: state.timeMs,
    snake: cloneSnake(state.snake),
    opponent: state.opponent && cloneSnake(state.opponent),
    items: state.items,
    room: state.room && cloneRoom(state.room),
    board: state.board,
    random: state.random,
    events: state.events.slice(),
  };
  if (state.course) copy.course = state.course;
  return copy as Game;
}

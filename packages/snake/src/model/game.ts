// What the rules see of a game. Nothing here says which snake is the player's, or how many there are.
import type { RandomState } from "@core/kit";
import type { Board } from "../grid/grid.ts";
import type { Course } from "./course.ts";
import type { Difficulty } from "./difficulty.ts";
import type { GameEvent, SnakeEvent } from "./event.ts";
import type { Item } from "./item.ts";
import type { Room } from "./room.ts";
import type { Snake } from "./snake.ts";
import type { Stage } from "./stage.ts";
import type { Tuning } from "./tuning.ts";

/** The part of a state that all its snakes share. */
export interface World {
  readonly difficulty: Difficulty;
  readonly powerUps: boolean;
  /** Whether every snake goes round the border, as a ghost always does. */
  readonly wraps?: boolean;
  readonly stage: number;
  readonly course?: Course;
  readonly stepMs: number;
  readonly timeMs: number;
  readonly board: Board | Stage;
  readonly room: Room | null;
  items: readonly Item[];
  random: RandomState;
  /** For what happens to the board. What happens to a snake goes through `Game.report`. */
  readonly events: GameEvent[];
}

/** The number that sets the speed, the points and the luck. A course's stage has one of its own. */
export function levelOf({ course, stage }: Pick<World, "course" | "stage">): number {
  return course?.stages[stage - 1]?.level ?? stage;
}

/** A world whose board has elements. */
export interface StageWorld extends World {
  readonly board: Stage;
  readonly room: Room;
}

/** A state for the length of one step, with the figures that it is played by and the snakes that are in it. */
export interface Game<State extends World = World> {
  readonly state: State;
  readonly tuning: Tuning;
  /** Every snake on the board, in the order of their seats. */
  readonly snakes: readonly Snake[];
  /** Emits an event, and names the snake in it. */
  report(snake: Snake, event: SnakeEvent): void;
  /** Adds to a snake's score, and returns what was added: nothing, if that snake keeps no score. */
  score(snake: Snake, points: number): number;
}

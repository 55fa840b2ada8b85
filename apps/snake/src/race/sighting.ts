import type { Snake, State } from "@core/snake";
import type { Moment, Pacer } from "./pacer.ts";

/** The pacer's snake as it shows on the player's board. */
export interface Sighting {
  /** It is `progress` of the way from `before` to `snake`. */
  readonly before: Snake;
  readonly snake: Snake;
  readonly progress: number;
  /** Its own game, whose board its cells are on. */
  readonly state: State;
  /** How far that board lies below the player's. The Journey's rooms are stacked, and a snake can be in two at once. */
  readonly rowsDown: number;
}

/** Where the pacer is at a moment of the player's game. Undefined if no part of it can be in view. */
export function sightingOf(pacer: Pacer, own: Moment): Sighting | undefined {
  const timeMs = own.previous.timeMs + own.progress * (own.state.timeMs - own.previous.timeMs);
  const { previous, state, progress } = pacer.momentAt(timeMs);
  const { mode, board, snake } = state;
  // Classic's stages are speeds, all on one board.
  const stagesBehind = mode === "classic" ? 0 : own.state.stage - state.stage;
  if (Math.abs(stagesBehind) > (mode === "journey" ? 1 : 0)) return undefined;
  return { before: snakeBefore(previous, state), snake, progress, state, rowsDown: stagesBehind * board.height };
}

/** In the cells of the board that it is now on. A new level puts it back at the start, with no glide. */
function snakeBefore({ snake, stage }: State, now: State): Snake {
  if (stage === now.stage || now.mode === "classic") return snake;
  if (now.mode !== "journey") return now.snake;
  const shift = now.board.width * now.board.height;
  const [head, ...rest] = snake.body;
  return { ...snake, body: [head + shift, ...rest.map((cell) => cell + shift)] };
}

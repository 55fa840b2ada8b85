// Shorthand for the tests beside this file. It is not part of the package.
import { createAutopilot } from "./bots/index.ts";
import { neighbour, opposite } from "./grid/grid.ts";
import {
  advance,
  type Cell,
  createGame,
  type Direction,
  type GameEvent,
  type ItemKind,
  type JourneyState,
  type Options,
  type Snake,
  type Stage,
  type State,
} from "./index.ts";
import { openRoom } from "./modes/portal.ts";
import { SoloGame } from "./modes/solo-game.ts";
import { RULESETS } from "./rulesets/rulesets.ts";

/** A cell of a Journey's room. */
export function at(x: number, y: number): Cell {
  return y * 16 + x;
}

/** Lays a snake out straight behind a head at `x`, `y`. */
export function lay(state: State, snake: Snake, x: number, y: number, heading: Direction, length = 4): void {
  snake.heading = heading;
  snake.body = [y * state.board.width + x];
  for (let last = snake.body[0]; snake.body.length < length; snake.body.push(last)) {
    last = neighbour(state.board, last, opposite(heading));
  }
}

/** A game with the player's snake laid out, and the apples out of its way in the top left corner. */
export function arena(options: Options, x: number, y: number, heading: Direction, length = 4): State {
  const state = createGame({ mode: "classic", ...options });
  lay(state, state.snake, x, y, heading, length);
  state.items = state.items.map((item, index) => ({ ...item, cell: index }));
  return state;
}

/** An empty room, but for `parts`, with its portal on columns 6 to 9 and its apples on the bottom row. */
export function room(parts: Partial<Stage>, x: number, y: number, heading: Direction, length = 4): JourneyState {
  const state = createGame({ powerUps: false });
  const portal = [6, 7, 8, 9];
  const posts = [at(5, 1), at(10, 1), at(5, 2), at(10, 2)];
  state.board = { ...state.board, portal, posts, itemCells: [at(0, 23), at(15, 23)], ...parts };
  state.goal = 9;
  state.items = [];
  lay(state, state.snake, x, y, heading, length);
  openRoom(new SoloGame(state, RULESETS[state.rules]));
  return state;
}

/** Puts an item in front of the player's head. An apple takes the place of those there were. */
export function serve(state: State, kind: ItemKind): State {
  const cell = neighbour(state.board, state.snake.body[0], state.snake.heading);
  const kept = state.items.filter((item) => item.cell !== cell && (kind !== "apple" || item.kind !== "apple"));
  state.items = [...kept, { kind, cell, expiresAt: kind === "apple" ? null : state.timeMs + 9000 }];
  return state;
}

const TURNS: Record<string, Direction> = { U: "up", R: "right", D: "down", L: "left" };

/** Plays a step for each character: U, R, D or L turns, and a dot goes straight on. Returns all their events. */
export function play(state: State, moves: string): GameEvent[] {
  return [...moves].flatMap((move) => {
    advance(state, { turn: TURNS[move] });
    return state.events;
  });
}

/** Goes round and round a 2 by 2 square, clockwise, which a snake of four or fewer can do for ever. */
export function circle(state: State, steps: number): GameEvent[] {
  const clockwise = { up: "R", right: "D", down: "L", left: "U" };
  return Array.from({ length: steps }, () => play(state, clockwise[state.snake.heading])).flat();
}

/** Lets the autopilot play until the game ends or `isDone`, and returns its turns. */
export function autoplay(state: State, isDone: (state: State) => boolean): Direction[] {
  const autopilot = createAutopilot();
  const turns: Direction[] = [];
  while (state.status === "playing" && !isDone(state)) {
    const turn = autopilot(state);
    turns.push(turn);
    advance(state, { turn });
  }
  return turns;
}

import { seedRandom } from "@core/kit";
import { generateStage } from "./generator/generate.ts";
import type { Board, Size } from "./grid.ts";
import { stockApples } from "./items.ts";
import { journeySnake, openRoom } from "./journey/portal.ts";
import { emptyRoom } from "./journey/room.ts";
import { STREAMS } from "./luck.ts";
import { ARENA } from "./modes/arena.ts";
import { APPLES_PER_TIER, classicSnake } from "./modes/classic.ts";
import { levelBoard } from "./modes/level-boards.ts";
import { APPLES_PER_LEVEL, levelsSnake } from "./modes/levels.ts";
import { APPLES_ON_BOARD, APPLES_TO_WIN, duellists } from "./modes/versus.ts";
import { type FullOptions, type Options, parseOptions } from "./options.ts";
import { stepMsOf } from "./pace.ts";
import { type ArenaState, cloneState, type JourneyState, type State } from "./state.ts";

/** Starts a game. Throws an `InputError` that names any option it cannot use. */
export function createGame(options?: Options & { readonly mode?: "journey" }): JourneyState;
export function createGame(options?: Options): State;
export function createGame(options: Options = {}): State {
  return startGame(parseOptions(options, "options"));
}

export function startGame(options: FullOptions): State {
  const { rules, seed, difficulty, powerUps, startStage } = options;
  const state: State = {
    rules,
    seed,
    difficulty,
    powerUps,
    status: "playing",
    cause: null,
    score: 0,
    stage: startStage,
    stepMs: 0,
    steps: 0,
    timeMs: 0,
    items: [],
    random: seedRandom(seed, STREAMS.play, startStage),
    events: [],
    ...setUp(options),
  };
  if (state.mode === "journey") openRoom(state);
  else stockApples(state, state.mode === "versus" ? APPLES_ON_BOARD : 1);
  state.stepMs = stepMsOf(state);
  state.events = [];
  return cloneState(state);
}

type Parts = "mode" | "goal" | "board" | "room" | "snake" | "opponent";

function setUp(options: FullOptions): Pick<JourneyState, Parts> | Pick<ArenaState, Parts> {
  const { mode, seed, startStage, startLength } = options;
  switch (mode) {
    case "journey": {
      const board = generateStage(seed, startStage);
      return {
        mode,
        goal: board.goal,
        board,
        room: emptyRoom(),
        snake: journeySnake(board, startLength),
        opponent: null,
      };
    }
    case "classic": {
      const board = openBoard(options.board ?? ARENA);
      return {
        mode,
        goal: APPLES_PER_TIER,
        board,
        room: null,
        snake: classicSnake(board, startLength),
        opponent: null,
      };
    }
    case "levels": {
      const board = levelBoard(seed, startStage);
      return { mode, goal: APPLES_PER_LEVEL, board, room: null, snake: levelsSnake(startLength), opponent: null };
    }
    case "versus":
      return { mode, goal: APPLES_TO_WIN, board: openBoard(ARENA), room: null, ...duellists(startLength) };
  }
}

function openBoard({ width, height }: Size): Board {
  return { width, height, walls: [] };
}

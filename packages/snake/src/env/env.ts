import { ensure, integer, parse, roll, SEED, seedRandom } from "@core/kit";
import * as v from "valibot";
import { advance } from "../api/advance.ts";
import { startGame } from "../api/create-game.ts";
import { parseOptions } from "../api/options.ts";
import { DIRECTIONS } from "../grid/grid.ts";
import { STREAMS } from "../model/luck.ts";
import type { Options } from "../model/options.ts";
import type { State } from "../model/state.ts";
import { boardText } from "../sight/text.ts";
import { blankArrays } from "./blank-arrays.ts";
import { HIGHEST, observe, PLANE_COUNTS } from "./planes.ts";

export interface EnvOptions extends Options {
  /** An episode is truncated after this many steps. There is no limit by default. */
  readonly maxSteps?: number;
}

/** How the episode stands. `seed` plays it again. */
export type Info = Readonly<Pick<State, "seed" | "status" | "cause" | "score" | "stage" | "steps">>;

export interface ResetResult {
  /** The `PLANES`, one after another. It is new each time, and the caller's to keep. Like Node's `Buffer`, it is part of a larger `buffer`. */
  readonly observation: Uint8Array;
  readonly info: Info;
}

export interface StepResult extends ResetResult {
  /** The points scored in this step. */
  readonly reward: number;
  /** The game has ended. `info.status` says how. */
  readonly terminated: boolean;
  /** `maxSteps` have been played. As in Gymnasium, a game that ends on that very step is both. */
  readonly truncated: boolean;
}

export interface Env {
  readonly actionSpace: { readonly n: number };
  readonly observationSpace: {
    readonly shape: readonly [planes: number, height: number, width: number];
    readonly low: number;
    readonly high: number;
  };
  /** The game itself, for `safeTurns` and the like. `step` changes it in place, so keep a `cloneState` of it. */
  readonly state: State;
  /** Starts an episode. Without a seed, it takes the next of a series that follows from the last seed given. */
  reset(options?: { readonly seed?: number }): ResetResult;
  /** `action` is an index into `DIRECTIONS`. One that the rules refuse, such as straight back, goes straight on. */
  step(action: number): StepResult;
  /** The board as text. */
  render(): string;
}

const LIMIT = v.looseObject({ maxSteps: v.optional(integer(1, Number.MAX_SAFE_INTEGER)) });
const RESET = v.strictObject({ seed: v.optional(SEED) });
const INPUTS = DIRECTIONS.map((turn) => ({ turn }));
const SEEDS = 0x1_0000_0000;

/** A game of Snake with the conventions of Gymnasium. Throws an `InputError` that names any option it cannot use. */
export function createEnv(options: EnvOptions = {}): Env {
  const { maxSteps = Number.POSITIVE_INFINITY, ...rest } = parse(LIMIT, options, "options");
  const game = parseOptions(rest, "options");
  let state = startGame(game);
  const shape = [PLANE_COUNTS[game.mode], state.board.height, state.board.width] as const;
  const blank = blankArrays(shape[0] * shape[1] * shape[2]);
  let series: Parameters<typeof roll>[0] | undefined;
  let isRunning = false;

  return {
    actionSpace: { n: DIRECTIONS.length },
    observationSpace: { shape, low: 0, high: HIGHEST },

    get state(): State {
      return state;
    },

    reset(given: unknown = {}): ResetResult {
      const chosen = parse(RESET, given, "options").seed;
      const seed = chosen ?? (series ? roll(series, SEEDS) : game.seed);
      if (chosen !== undefined || !series) series = { random: seedRandom(seed, STREAMS.episodes) };
      state = startGame({ ...game, seed });
      isRunning = true;
      return { observation: observe(state, blank()), info: infoOf(state) };
    },

    step(action: number): StepResult {
      ensure(isRunning, "env", "has no episode under way: call reset first");
      const input = typeof action === "number" ? INPUTS[action] : undefined;
      ensure(input !== undefined, "action", "must be 0, 1, 2 or 3, an index into DIRECTIONS");
      const before = state.score;
      advance(state, input);
      const terminated = state.status !== "playing";
      const truncated = state.steps >= maxSteps;
      isRunning = !terminated && !truncated;
      return {
        observation: observe(state, blank()),
        reward: state.score - before,
        terminated,
        truncated,
        info: infoOf(state),
      };
    },

    render: () => boardText(state),
  };
}

function infoOf({ seed, status, cause, score, stage, steps }: State): Info {
  return { seed, status, cause, score, stage, steps };
}

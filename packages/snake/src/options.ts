import { ensure, integer, parse, SEED } from "@core/kit";
import * as v from "valibot";
import { DIFFICULTIES, type Difficulty } from "./difficulty.ts";
import type { Size } from "./grid.ts";
import { ARENA } from "./modes/arena.ts";
import { START_LENGTH } from "./snake.ts";
import { MODES, type Mode, RULES_VERSIONS, type Rules } from "./state.ts";

export const MAX_START_STAGE = 1_000_000_000;
export const MAX_START_LENGTH = 200;
export const BOARD_SIDE: v.GenericSchema<unknown, number> = integer(4, 100);
export const RULES: v.GenericSchema<unknown, Rules> = v.optional(v.picklist(RULES_VERSIONS), 1);

export interface Options {
  /** "journey" by default. */
  readonly mode?: Mode;
  /** "normal" by default. */
  readonly difficulty?: Difficulty;
  /** Any unsigned 32-bit integer; 0 by default. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: Rules;
  /** The first stage, level or tier; 1 by default. Versus has only the one. */
  readonly startStage?: number;
  /** 1 to 200 segments; 4 by default. */
  readonly startLength?: number;
  /** Whether power-ups and golden apples appear; true by default. */
  readonly powerUps?: boolean;
  /** Classic only: 4 to 100 cells each way; 20 by 30 by default. */
  readonly board?: Size;
}

/** Options with every default filled in. `board` is there only if it was given. */
export type FullOptions = Required<Omit<Options, "board">> & Pick<Options, "board">;

const OPTIONS = v.strictObject({
  mode: v.optional(v.picklist(MODES), "journey"),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  seed: v.optional(SEED, 0),
  rules: RULES,
  startStage: v.optional(integer(1, MAX_START_STAGE), 1),
  startLength: v.optional(integer(1, MAX_START_LENGTH), START_LENGTH),
  powerUps: v.optional(v.boolean(), true),
  board: v.optional(v.strictObject({ width: BOARD_SIDE, height: BOARD_SIDE })),
});

/** `name` starts the field of any error. */
export function parseOptions(value: unknown, name: string): FullOptions {
  const { board, ...options } = parse(OPTIONS, value, name);
  const { width, height } = board ?? ARENA;
  ensure(!board || options.mode === "classic", `${name}.board`, "can only be set in Classic");
  ensure(options.startStage === 1 || options.mode !== "versus", `${name}.startStage`, "must be 1 in Versus");
  ensure(
    options.startLength < width * height,
    `${name}.startLength`,
    `must be below the board's ${width * height} cells`,
  );
  return board ? { ...options, board } : options;
}

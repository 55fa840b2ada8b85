import { integer, parse, SEED } from "@core/kit";
import * as v from "valibot";
import { DEFAULT_QUESTIONS } from "./default-questions.ts";
import { QUESTIONS, type Question } from "./question.ts";
import { RULES_VERSIONS, type State, startingState } from "./state.ts";

const DEFAULT_LIVES = 3;
export const MAX_LIVES = 99;

export interface Options {
  /** Any unsigned 32-bit integer; 0 by default. A fixed list of questions plays the same under every seed. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: State["rules"];
  /** 1 to 500 questions, asked in order; the game's own five by default. */
  readonly questions?: readonly Question[];
  /** 1 to 99, or null for unlimited; 3 by default. */
  readonly lives?: number | null;
}

const OPTIONS = v.strictObject({
  seed: v.optional(SEED, 0),
  rules: v.optional(v.picklist(RULES_VERSIONS), 1),
  questions: v.optional(QUESTIONS, DEFAULT_QUESTIONS),
  lives: v.optional(v.nullable(integer(1, MAX_LIVES)), DEFAULT_LIVES),
});

/** Starts a game. Throws an `InputError` that names any option it cannot use. */
export function createGame(options: Options = {}): State {
  const { lives, ...setup } = parse(OPTIONS, options, "options");
  return startingState({ ...setup, startingLives: lives });
}

import { ensure, integer, list, parse, SEED } from "@core/kit";
import * as v from "valibot";
import { DEFAULT_QUESTIONS } from "./default-questions.ts";
import { LEVELS, type Level, SKILLS, type Skill } from "./practice/curriculum.ts";
import { startPractice } from "./practice/practice.ts";
import { LIMITS, QUESTIONS, type Question } from "./question.ts";
import { RULES_VERSIONS, type State, startingState } from "./state.ts";

const DEFAULT_LIVES = 3;
export const MAX_LIVES = 99;
const DEFAULT_ROUND = 10;

export interface Options {
  /** Any unsigned 32-bit integer; 0 by default. A fixed list of questions plays the same under every seed. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. */
  readonly rules?: State["rules"];
  /** 1 to 500 questions, asked in order; the game's own five by default. */
  readonly questions?: readonly Question[];
  /** Instead of `questions`: the engine makes each next question from the answers so far, and new ones after a restart. */
  readonly practice?: PracticeOptions;
  /** 1 to 99, or null for unlimited. By default 3, and unlimited in practice. */
  readonly lives?: number | null;
}

export interface PracticeOptions {
  /** All nine by default. */
  readonly skills?: readonly Skill[];
  /** 1 to 500 questions to a round; 10 by default. */
  readonly count?: number;
  /** Where to start; 1 by default. */
  readonly level?: Level;
}

export const SKILL_LIST: v.GenericSchema<unknown, Skill[]> = v.pipe(
  list(v.picklist(SKILLS), 1, SKILLS.length),
  v.check((skills) => new Set(skills).size === skills.length, "must not repeat a skill"),
);

const OPTIONS = v.strictObject({
  seed: v.optional(SEED, 0),
  rules: v.optional(v.picklist(RULES_VERSIONS), 1),
  questions: v.optional(QUESTIONS),
  practice: v.optional(
    v.strictObject({
      skills: v.optional(SKILL_LIST, SKILLS),
      count: v.optional(integer(1, LIMITS.questions), DEFAULT_ROUND),
      level: v.optional(v.picklist(LEVELS), 1),
    }),
  ),
  lives: v.optional(v.nullable(integer(1, MAX_LIVES))),
});

/** Starts a game. Throws an `InputError` that names any option it cannot use. */
export function createGame(options: Options = {}): State {
  const {
    seed,
    rules,
    questions,
    practice,
    lives = practice ? null : DEFAULT_LIVES,
  } = parse(OPTIONS, options, "options");
  ensure(!(questions && practice), "options.practice", "cannot be used together with questions");
  return startingState({
    rules,
    seed,
    questions: questions ?? DEFAULT_QUESTIONS,
    practice: practice ? startPractice(practice.skills, practice.count, practice.level) : null,
    startingLives: lives,
  });
}

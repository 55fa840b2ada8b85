import { derived, ensure, integer, parse, SEED } from "@core/kit";
import * as v from "valibot";
import { askable, type Syllabus } from "../generator/syllabus.ts";
import { startPractice } from "../practice/practice.ts";
import { ROUND_LENGTH, skillList } from "../practice/saved-practice.ts";
import { parseProgressAt } from "../progress/parse-progress.ts";
import { NO_PROGRESS, type Progress } from "../progress/progress.ts";
import { LEVELS, type Level, SKILLS, type Skill, YEARS, type Year } from "../questions/curriculum.ts";
import { QUESTIONS, type Question } from "../questions/question.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rulesets.ts";
import { MAX_LIVES } from "./life.ts";
import { chosenRules, rulesWith } from "./rules-option.ts";
import { type State, startingState } from "./state.ts";

export interface Options {
  /** Any unsigned 32-bit integer; 0 by default. A fixed list of questions plays the same under every seed. */
  readonly seed?: number;
  /** The version of the rules; the newest by default. Practice only of skills that came later is played by the first rules that have one. */
  readonly rules?: State["rules"];
  /** 1 to 500 questions, asked in order; the game's own five by default. */
  readonly questions?: readonly Question[];
  /** Instead of `questions`: the engine makes each next question from the answers so far, and new ones after a restart. */
  readonly practice?: PracticeOptions;
  /** 1 to 99, or null for unlimited. By default 3, and unlimited in practice. */
  readonly lives?: number | null;
}

export interface PracticeOptions {
  /** All by default. Those that the rules or the year do not have are left out, so long as one is left. */
  readonly skills?: readonly Skill[];
  /** Asks only what the BNCC gives to this school year, from 2 to 7. Rules 1 have no years. */
  readonly year?: Year;
  /** 1 to 500 questions to a round; 10 by default. */
  readonly count?: number;
  /** Where to start; 1 by default. */
  readonly level?: Level;
  /** Where a learner left off, from `progressOf`. `level` then serves for the skills that it does not have. */
  readonly progress?: Progress;
}

const optionsSchema = derived(({ syllabus, defaults }: Ruleset) =>
  v.strictObject({
    seed: v.optional(SEED, 0),
    rules: v.optional(v.number()),
    questions: v.optional(QUESTIONS),
    practice: v.optional(
      v.strictObject({
        skills: v.optional(skillList([...new Set([...SKILLS, ...syllabus.skills])]), syllabus.skills),
        year: v.optional(v.picklist(YEARS)),
        count: v.optional(ROUND_LENGTH, defaults.practice.count),
        level: v.optional(v.picklist(LEVELS), defaults.practice.level),
        progress: v.optional(v.unknown(), NO_PROGRESS),
      }),
    ),
    lives: v.optional(v.nullable(integer(1, MAX_LIVES))),
    // Unused. What `parsePack` returns has always served as options, and it has these.
    warnings: v.optional(v.array(v.unknown())),
  }),
);

/** Starts a game. Throws an `InputError` that names any option it cannot use. */
export function createGame(options: Options = {}): State {
  const rules = rulesWith(chosenRules(options), options.practice?.skills);
  const { syllabus, defaults } = RULESETS[rules];
  const {
    seed,
    questions,
    practice,
    lives = practice ? defaults.practice.lives : defaults.lives,
  } = parse(optionsSchema(RULESETS[rules]), options, "options");
  ensure(!(questions && practice), "options.practice", "cannot be used together with questions");
  return startingState({
    rules,
    seed,
    questions: questions ?? defaults.questions,
    practice: practice
      ? startPractice(
          syllabus,
          { ...practice, skills: practised(syllabus, practice.skills, practice.year) },
          parseProgressAt(practice.progress, "options.practice.progress"),
        )
      : null,
    startingLives: lives,
  });
}

/** Leaving a skill out, and not refusing it, lets a program that asks rules 1 for all of `SKILLS` play as it always did. */
function practised(syllabus: Syllabus, wanted: readonly Skill[], year?: Year): Skill[] {
  ensure(askable(syllabus, syllabus.skills, year).length > 0, "options.practice.year", "is not known to these rules");
  const skills = askable(syllabus, wanted, year);
  ensure(skills.length > 0, "options.practice.skills", `must have a skill of ${year ? `year ${year}` : "these rules"}`);
  return skills;
}

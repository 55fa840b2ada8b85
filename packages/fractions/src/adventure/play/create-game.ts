import { parse, rulesOption, SEED } from "@core/kit";
import * as v from "valibot";
import { spawnBody } from "../../platformer/body.ts";
import { parseProgressAt } from "../../progress/parse-progress.ts";
import { NO_PROGRESS, type Progress } from "../../progress/progress.ts";
import type { Skill } from "../../questions/curriculum.ts";
import { challengesIn, type LevelData } from "../model/level.ts";
import type { Rules } from "../model/ruleset.ts";
import { type Challenge, cloneState, ensureState, type State } from "../model/state.ts";
import { RULESETS } from "../rulesets.ts";
import { layoutOf, rulesetOf, taskOf } from "./layout.ts";
import { levelFrom } from "./parse-level.ts";
import { learnFrom, planLevel } from "./planning.ts";
import { firstProblems } from "./problems.ts";
import { starsOf } from "./stars.ts";

export interface Options {
  /** One of `LEVELS`, or level data of your own. The first level by default. */
  readonly level?: string | LevelData;
  /** Decides the numbers, and never the layout. Any uint32; 0 by default. */
  readonly seed?: number;
  /** What the child has shown, here or in practice. It sets how hard the numbers are, and which skills come back. */
  readonly progress?: Progress;
  readonly rules?: Rules;
}

const OPTIONS = v.strictObject({
  level: v.optional(v.unknown()),
  seed: v.optional(SEED, 0),
  progress: v.optional(v.unknown(), NO_PROGRESS),
  rules: rulesOption(RULESETS),
});

export function createGame(options: Options = {}): State {
  const { rules, seed, ...rest } = parse(OPTIONS, options, "options");
  const ruleset = RULESETS[rules];
  const level = levelFrom(ruleset, rest.level ?? ruleset.levels[0]?.id, "options.level");
  const plan = planLevel(ruleset, level, parseProgressAt(rest.progress, "options.progress"));
  const planned = challengesIn(plan);
  const challenges = firstProblems(ruleset, seed, planned).flatMap((problem, index): Challenge[] =>
    planned.slice(index, index + 1).map((challenge) => ({
      ...challenge,
      problem,
      draft: taskOf(ruleset, challenge.task).mechanic.blank(problem),
      phase: "ahead",
      since: 0,
      rounds: [{ answers: [], ticks: 0 }],
    })),
  );
  const { start } = layoutOf({ rules, plan });
  const { width, height } = ruleset.duck;
  const body = spawnBody({ start: { x: start.x - width / 2, y: start.y - height, width, height } });
  return cloneState({
    rules,
    seed,
    level: level.id,
    plan,
    status: "playing",
    cause: null,
    tick: 0,
    stars: starsOf(ruleset, challenges),
    duck: { ...body, grounded: true, isJumping: false, canFlap: true },
    held: { jump: false, action: false },
    safe: start,
    lostTicks: 0,
    crumbling: [],
    foundDuckling: false,
    challenges,
    current: 0,
    events: [],
  });
}

/** A level's data, by its id, or a checked copy of your own. Throws an `InputError` that names the fault. */
export function parseLevel(value: unknown): LevelData {
  return copyOf(levelFrom(RULESETS[parse(rulesOption(RULESETS), undefined, "rules")], value, "level"));
}

/** The skills of a level's own challenges, each once. A child may also meet others there, which come back for review. */
export function skillsOfLevel(level: string | LevelData): Skill[] {
  const ruleset = RULESETS[parse(rulesOption(RULESETS), undefined, "rules")];
  return [...new Set(challengesIn(levelFrom(ruleset, level, "level")).map(({ task }) => taskOf(ruleset, task).skill))];
}

/** A copy, so that editing it cannot change the game's own level. */
function copyOf(level: LevelData): LevelData {
  return JSON.parse(JSON.stringify(level));
}

/** A child's progress with what the state's last step showed. Call it after each step that has an "answered" event. */
export function progressAfter(state: State, earlier: Progress = NO_PROGRESS): Progress {
  ensureState(state);
  const known = parseProgressAt(earlier, "earlier");
  return state.events.reduce((progress, event) => learnFrom(rulesetOf(state), progress, event), known);
}

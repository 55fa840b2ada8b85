import { derived, ensure, integer, parse, rulesOption, SEED } from "@core/kit";
import * as v from "valibot";
import type { Course } from "../model/course.ts";
import { DIFFICULTIES } from "../model/difficulty.ts";
import type { FullOptions } from "../model/options.ts";
import type { Rules } from "../model/rules-version.ts";
import { ARENA } from "../model/stage.ts";
import { MODES, type Mode } from "../model/state.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import { RULESETS } from "../rulesets/rulesets.ts";
import { parseCourseData } from "./course-schema.ts";

export const MAX_START_STAGE = 1_000_000_000;
export const MAX_START_LENGTH = 200;
export const BOARD_SIDE: v.GenericSchema<unknown, number> = integer(4, 100);
export const RULES: v.GenericSchema<unknown, Rules> = rulesOption(RULESETS);

const RULED = v.object({ rules: RULES });

const optionsUnder = derived(({ defaults }: Ruleset) =>
  v.strictObject({
    mode: v.optional(v.picklist(MODES), defaults.mode),
    difficulty: v.optional(v.picklist(DIFFICULTIES), defaults.difficulty),
    seed: v.optional(SEED, defaults.seed),
    rules: RULES,
    startStage: v.optional(integer(1, MAX_START_STAGE), defaults.startStage),
    startLength: v.optional(integer(1, MAX_START_LENGTH), defaults.startLength),
    powerUps: v.optional(v.boolean(), defaults.powerUps),
    board: v.optional(v.strictObject({ width: BOARD_SIDE, height: BOARD_SIDE })),
    course: v.optional(v.unknown()),
  }),
);

/** `name` starts the field of any error. */
export function parseOptions(value: unknown, name: string): FullOptions {
  const { rules } = parse(RULED, value, name);
  const { board, course, ...options } = parse(optionsUnder(RULESETS[rules]), value, name);
  const { width, height } = board ?? ARENA;
  ensure(!board || options.mode === "classic", `${name}.board`, "can only be set in Classic");
  ensure(options.startStage === 1 || options.mode !== "versus", `${name}.startStage`, "must be 1 in Versus");
  ensure(
    options.startLength < width * height,
    `${name}.startLength`,
    `must be below the board's ${width * height} cells`,
  );
  if (course === undefined) return board ? { ...options, board } : options;
  const played = courseOf(course, options.mode, name);
  parse(integer(1, played.stages.length), options.startStage, `${name}.startStage`);
  return { ...options, powerUps: Object(value).powerUps ?? played.powerUps, course: played };
}

/** The `course` of some options or of a state, which `name` names. */
export function courseOf(value: unknown, mode: Mode, name: string): Course {
  ensure(mode === "journey", `${name}.course`, "can only be played in the Journey");
  return parseCourseData(value, `${name}.course`);
}

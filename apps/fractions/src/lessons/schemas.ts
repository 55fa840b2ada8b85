import { SKILLS, YEARS } from "@core/fractions";
import * as v from "valibot";
import { MAX_NAME_LENGTH } from "../children/names.ts";
import { type Assignment, MAX_TITLE_LENGTH, type Recipe } from "./lesson.ts";

/** In one class, and so in one lesson's list. */
export const MAX_PUPILS = 100;

export const UINT32 = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));
export const TITLE = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH));
export const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.regex(/[^\s\p{C}\p{M}]/u));

export const ASSIGNMENT: v.GenericSchema<unknown, Assignment> = v.strictObject({
  id: UINT32,
  names: v.pipe(v.array(NAME), v.maxLength(MAX_PUPILS)),
});

export const LEVEL_IDS = v.pipe(v.array(v.pipe(v.string(), v.maxLength(60))), v.maxLength(100));

const YEAR = v.picklist(YEARS);

export const RECIPE: v.GenericSchema<unknown, Recipe> = v.union([
  v.strictObject({ kind: v.literal("diagnostic"), year: YEAR, form: v.picklist(["A", "B"]) }),
  v.strictObject({
    kind: v.literal("follow-up"),
    misconception: v.string(),
    skills: v.pipe(v.array(v.picklist(SKILLS)), v.minLength(1), v.maxLength(SKILLS.length)),
    year: v.optional(YEAR),
    seed: UINT32,
  }),
]);

import { createGame, type Question, type State, YEARS } from "@core/fractions";
import { storedRules } from "@core/kit";
import type { Format } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { gameOf } from "../lessons/lesson.ts";
import { NEWEST_RULES, type Plan } from "../lessons/plan.ts";
import { LEVEL_IDS, MAX_PUPILS, NAME, RECIPE, TITLE, UINT32 } from "../lessons/schemas.ts";
import { type Gradebook, LIMITS, MAX_CLASS_NAME_LENGTH, type SchoolClass } from "./gradebook.ts";
import { fitsLegend } from "./marks.ts";

const SETTINGS = { title: TITLE, lives: v.nullable(v.number()), rules: v.custom<State["rules"]>(Number.isInteger) };

const PLAN_SHAPE: v.GenericSchema<unknown, Plan> = v.union([
  v.strictObject({ ...SETTINGS, questions: v.custom<Question[]>(Array.isArray) }),
  v.strictObject({ ...SETTINGS, practice: v.looseObject({}) }),
  v.strictObject({ ...SETTINGS, recipe: RECIPE }),
  v.strictObject({ ...SETTINGS, islands: LEVEL_IDS }),
]);

function parsePlan(stored: unknown): Plan {
  storedRules({ [NEWEST_RULES]: true }, stored, "plan");
  const plan = v.parse(PLAN_SHAPE, stored);
  // Following a recipe takes a while, and any recipe can be followed by rules that know school years.
  if ("recipe" in plan) createGame({ lives: plan.lives, rules: plan.rules, practice: { year: YEARS[0] } });
  else if (!("islands" in plan)) gameOf(plan);
  return plan;
}

const LESSON = v.object({
  id: UINT32,
  createdAt: UINT32,
  plan: checkedBy(parsePlan),
  pupils: v.optional(v.array(UINT32)),
  results: v.array(v.strictTuple([UINT32, UINT32, v.string(), v.string()])),
  settled: v.optional(v.array(UINT32)),
});

const SCHOOL_CLASS: v.GenericSchema<unknown, SchoolClass> = v.object({
  id: UINT32,
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_CLASS_NAME_LENGTH)),
  year: v.picklist(YEARS),
  pupils: v.pipe(
    v.array(v.object({ id: UINT32, name: NAME, aliases: v.array(NAME), isListed: v.boolean() })),
    v.maxLength(MAX_PUPILS),
  ),
  lessons: v.pipe(v.array(LESSON), v.maxLength(LIMITS.lessons)),
  legend: v.array(
    v.object({
      skill: v.string(),
      skillName: v.string(),
      isRight: v.boolean(),
      misconception: v.nullable(v.object({ id: v.string(), text: v.string() })),
      offered: v.array(v.string()),
    }),
  ),
});

export const GRADEBOOK: Format<Gradebook> = {
  key: "fliperama.fractions.gradebook",
  upgrades: [],
  schema: v.object({
    classes: v.pipe(
      v.array(v.pipe(SCHOOL_CLASS, v.check(isWhole))),
      v.maxLength(LIMITS.classes),
      v.check((classes) => hasDistinctIds(classes) && hasDistinctIds(classes.flatMap(({ lessons }) => lessons))),
    ),
  }),
  initial: { classes: [] },
  worthKeeping: (written, before) => written.classes.length > before.classes.length,
};

/** Whether every result is some pupil's, and every mark means something. */
function isWhole({ pupils, lessons, legend }: SchoolClass): boolean {
  const ids = new Set(pupils.map(({ id }) => id));
  return (
    hasDistinctIds(pupils) &&
    lessons.every(({ results }) => results.every(([pupil, , marks]) => ids.has(pupil) && fitsLegend(legend, marks)))
  );
}

function hasDistinctIds(items: readonly { readonly id: number }[]): boolean {
  return new Set(items.map(({ id }) => id)).size === items.length;
}

import { createGame, type PracticeOptions, type Question, type State } from "@core/fractions";
import type { AnyLesson, LessonSettings, Recipe } from "./lesson.ts";
import { questionsOf } from "./recipes.ts";

export const NEWEST_RULES: State["rules"] = createGame().rules;

/** A lesson as it is written down, in a link or a gradebook: its rules are fixed, and a recipe stands for its questions. */
export type Plan = LessonSettings & { readonly rules: State["rules"] } & (
    | { readonly questions: readonly Question[] }
    | { readonly practice: PracticeOptions }
    | { readonly recipe: Recipe }
    | { readonly islands: readonly string[] }
  );

export function planOf(lesson: AnyLesson): Plan {
  const { title, lives, rules = NEWEST_RULES, assignment } = lesson;
  const settings = { title, lives, rules, ...(assignment && { assignment }) };
  if ("islands" in lesson) return { ...settings, islands: lesson.islands };
  if ("practice" in lesson) return { ...settings, practice: lesson.practice };
  return lesson.recipe ? { ...settings, recipe: lesson.recipe } : { ...settings, questions: lesson.questions };
}

/** A recipe takes a while to follow, and every hand-in of its lesson needs it. */
const made = new Map<string, Question[]>();

/** Throws an `InputError` if the plan's rules cannot follow its recipe. */
export function lessonOfPlan(plan: Plan): AnyLesson {
  if (!("recipe" in plan)) return plan;
  const key = JSON.stringify([plan.rules, plan.recipe]);
  const questions = made.get(key) ?? questionsOf(plan.recipe, plan.rules);
  made.set(key, questions);
  return { ...plan, questions };
}

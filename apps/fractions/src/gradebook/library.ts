// Adding classes and lessons. An id is asked for as a random number, and moves on to the next that is free.
import type { Year } from "@core/fractions";
import { tidyName } from "../children/names.ts";
import type { AnyLesson } from "../lessons/lesson.ts";
import { lessonOfPlan, NEWEST_RULES, type Plan } from "../lessons/plan.ts";
import {
  type findLesson,
  type Gradebook,
  type KeptLesson,
  LIMITS,
  MAX_CLASS_NAME_LENGTH,
  Refusal,
  type SchoolClass,
  withClass,
} from "./gradebook.ts";
import { byName, withNames } from "./pupils.ts";

/** A free id, from `wanted` on. Zero is never one. */
export function freeId({ classes }: Gradebook, wanted: number): number {
  const taken = new Set([0, ...classes.flatMap(({ id, lessons }) => [id, ...lessons.map((lesson) => lesson.id)])]);
  let id = wanted;
  while (taken.has(id)) id = (id + 1) >>> 0;
  return id;
}

export function className(typed: string, year: Year): string {
  return tidyName(typed).slice(0, MAX_CLASS_NAME_LENGTH) || `${year}º ano`;
}

/** Throws a `Refusal`. */
export function withNewClass(
  book: Gradebook,
  { id, name, year, names }: { id: number; name: string; year: Year; names: readonly string[] },
): Gradebook {
  if (book.classes.length >= LIMITS.classes) throw new Refusal(`Este aparelho guarda até ${LIMITS.classes} turmas.`);
  const empty = { id, name: className(name, year), year, pupils: [], lessons: [], legend: [] };
  return { classes: [...book.classes, withNames(empty, names)] };
}

/** Throws a `Refusal`. */
export function withNewLesson(book: Gradebook, classId: number, lesson: Omit<KeptLesson, "results">): Gradebook {
  const { assignment: _, ...plan } = lesson.plan;
  return withClass(book, classId, (schoolClass) => {
    if (schoolClass.lessons.length >= LIMITS.lessons)
      throw new Refusal(`Uma turma pode ter até ${LIMITS.lessons} aulas. Apague uma antiga, ou crie outra turma.`);
    return { ...schoolClass, lessons: [{ ...lesson, plan: plan as Plan, results: [] }, ...schoolClass.lessons] };
  });
}

/** Whether it is the lesson, of no level in particular, that gathers what pupils played of their own accord. */
export function isFreePlay({ plan }: KeptLesson): boolean {
  return "islands" in plan && plan.islands.length === 0;
}

/** A class with that lesson, which it gets if it lacks it and has room. */
export function withFreePlay(book: Gradebook, classId?: number): ReturnType<typeof findLesson> {
  const schoolClass = book.classes.find(({ id }) => id === classId);
  if (!schoolClass) return undefined;
  const kept = schoolClass.lessons.find(isFreePlay);
  if (kept) return { schoolClass, lesson: kept };
  if (schoolClass.lessons.length >= LIMITS.lessons) return undefined;
  const plan = { title: "Ilhas jogadas por conta própria", lives: null, rules: NEWEST_RULES, islands: [] };
  const lesson = { id: freeId(book, schoolClass.id), createdAt: 0, plan, results: [] };
  return { schoolClass: { ...schoolClass, lessons: [...schoolClass.lessons, lesson] }, lesson };
}

/** What a link, a file or a live room gives the pupils. It lists the whole class, so it does not tell who is in a group. */
export function handoutOf(schoolClass: SchoolClass, { id, plan }: KeptLesson, hasNames = true): AnyLesson {
  const names = byName(schoolClass.pupils.filter(({ isListed }) => isListed && hasNames)).map(({ name }) => name);
  return { ...lessonOfPlan(plan), assignment: { id, names } };
}

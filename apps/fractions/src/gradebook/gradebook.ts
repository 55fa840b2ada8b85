// All that a teacher keeps: her classes, each with its pupils, its lessons and their results. It is plain JSON, and
// every function of this folder but those of `store.ts` returns a new one and leaves the old alone.
import type { Year } from "@core/fractions";
import type { Diagnosis } from "@core/fractions/report";
import type { Plan } from "../lessons/plan.ts";

export const LIMITS = { classes: 30, lessons: 500, gamesOfPupilInLesson: 100 };
export const MAX_CLASS_NAME_LENGTH = 40;

export interface Gradebook {
  readonly classes: readonly SchoolClass[];
}

export interface SchoolClass {
  readonly id: number;
  readonly name: string;
  readonly year: Year;
  readonly pupils: readonly Pupil[];
  /** The newest comes first. */
  readonly lessons: readonly KeptLesson[];
  /** What the marks of its results stand for. It only ever grows. */
  readonly legend: readonly Outcome[];
}

export interface Pupil {
  /** Within her class. */
  readonly id: number;
  readonly name: string;
  /** Other names that her hand-ins come under: one that she typed, or the one that older links still have. */
  readonly aliases: readonly string[];
  /** False for a name that came in a hand-in, until the teacher says who it is. */
  readonly isListed: boolean;
}

/** It never changes what it asks, since its results are played again against it. */
export interface KeptLesson {
  /** Random, and unique in the gradebook. Links and hand-ins carry it. */
  readonly id: number;
  /** In whole seconds since 1970. */
  readonly createdAt: number;
  readonly plan: Plan;
  /** The ids of the pupils that it is for, unless that is the whole class. */
  readonly pupils?: readonly number[];
  readonly results: readonly Result[];
  /** The seeds of games that the teacher has given to another pupil or thrown away, whatever name their codes have. */
  readonly settled?: readonly number[];
}

/**
 * One game. A class has thousands, so it is a bare list. `marks` has each question's first attempt as a place in the
 * legend, which spares the grid from playing every game again. `play` is the packed choices, in Base64.
 */
export type Result = readonly [pupil: number, startedAt: number, marks: string, play: string];

/** How a first attempt went. */
export interface Outcome {
  /** Empty for a teacher's own question. */
  readonly skill: string;
  readonly skillName: string;
  readonly isRight: boolean;
  readonly misconception: Diagnosis | null;
  /** The ids of the misconceptions that had an option of their own, chosen or not. A level of an island offers none. */
  readonly offered: readonly string[];
}

/** Its message is for the teacher. */
export class Refusal extends Error {}

export function findLesson(book: Gradebook, id: number): { schoolClass: SchoolClass; lesson: KeptLesson } | undefined {
  for (const schoolClass of book.classes) {
    const lesson = schoolClass.lessons.find((other) => other.id === id);
    if (lesson) return { schoolClass, lesson };
  }
  return undefined;
}

export function withClass(book: Gradebook, id: number, change: (before: SchoolClass) => SchoolClass): Gradebook {
  return { classes: replaced(book.classes, id, change) };
}

export function replaced<Item extends { readonly id: number }>(
  items: readonly Item[],
  id: number,
  change: (before: Item) => Item,
): Item[] {
  return items.map((item) => (item.id === id ? change(item) : item));
}

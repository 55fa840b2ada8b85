import { COURSES, type Course } from "@core/snake/course";
import { isSame } from "../editing/session.ts";
import type { Entry, WorkshopWords } from "./en.ts";

/** Its place among the game's own courses, or -1. A name alone proves nothing, since any author may use it. */
export function shippedIndexOf(course: Course): number {
  return COURSES.findIndex((shipped) => shipped.name === course.name && isSame(shipped, course));
}

/** The game's own courses have a name in each language, and a tip. One with no name goes by whoever sent it. */
export function courseEntry(words: WorkshopWords, course: Course, sender?: string): Entry {
  const name = course.name || (sender ? words.sentBy(sender) : words.untitled);
  return (shippedIndexOf(course) >= 0 && words.courses[course.name]) || [name, ""];
}

/** Such as "12.4 s". It is rounded up, so that a time that just misses a medal never reads as enough. */
export function seconds({ tag }: WorkshopWords, ms: number): string {
  return `${(Math.ceil(ms / 100) / 10).toLocaleString(tag, { minimumFractionDigits: 1 })}\u00a0s`;
}

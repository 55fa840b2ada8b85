import { LEVELS, skillsOfLevel } from "@core/fractions/adventure";
import type { IslandLesson } from "../lessons/lesson.ts";
import type { Printable } from "./questions.ts";

/** A level cannot be played on paper, so its sheet is practice in the same skills. Undefined if this build knows none of the levels. */
export function printableIslands({ title, islands }: IslandLesson): Printable | undefined {
  const skills = [...new Set(islands.filter((level) => LEVELS.includes(level)).flatMap(skillsOfLevel))];
  return skills.length > 0 ? { title, practice: { skills } } : undefined;
}

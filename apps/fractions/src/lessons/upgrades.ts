import { addField, type Upgrade } from "@core/kit";

/** Each takes the JSON inside a lesson's code. */
export const LESSON_UPGRADES: readonly Upgrade[] = [
  addField("rules", 1),
  // Version 3 may have an assignment, a recipe or islands.
  (lesson: unknown): unknown => lesson,
];

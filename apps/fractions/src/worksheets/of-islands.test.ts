import { LEVELS } from "@core/fractions/adventure";
import { expect, test } from "vitest";
import { printableIslands } from "./of-islands.ts";
import { defaultPlan, questionsOf } from "./questions.ts";

function skillsOnPaper(...islands) {
  const lesson = printableIslands({ title: "Ilhas", islands });
  return questionsOf(lesson, defaultPlan(lesson)).map(({ skill }) => skill);
}

test("a lesson of islands prints as questions in its levels' skills", () => {
  expect(new Set(skillsOnPaper(LEVELS[0]))).toEqual(new Set(["number-line"]));
  for (const level of LEVELS) expect(skillsOnPaper(level), level).toHaveLength(10);
  expect(printableIslands({ title: "Ilhas", islands: ["of-a-later-release"] })).toBeUndefined();
});

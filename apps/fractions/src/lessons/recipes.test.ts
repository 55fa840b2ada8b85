import { createHash } from "node:crypto";
import { YEARS } from "@core/fractions";
import { expect, test } from "vitest";
import { FEWEST_ANSWERS } from "../gradebook/evidence.ts";
import { decodeLesson, encodeLesson } from "./code.ts";
import { lessonOfPlan } from "./plan.ts";
import { questionsOf, skillsOfYear } from "./recipes.ts";

const forms = Object.fromEntries(
  YEARS.map((year) => [year, ["A", "B"].map((form) => questionsOf({ kind: "diagnostic", year, form }, 2))]),
);
const followUp = (misconception, skills, year = 5) =>
  questionsOf({ kind: "follow-up", misconception, skills, year, seed: 3 }, 2);

test.each(YEARS)("the diagnostic of year %i has two forms, alike in all but their numbers", (year) => {
  const [a, b] = forms[year];
  const outline = ({ skill, kind, level, code }) => [skill, kind, level, Number(code[3])];
  expect(a.map(outline)).toEqual(b.map(outline));
  expect(new Set(a.map((question) => outline(question)[3]))).toEqual(new Set([year]));
  const texts = [...a, ...b].map(({ prompt, figure, options, answer }) =>
    JSON.stringify([prompt, figure, options[answer]]),
  );
  expect(new Set(texts).size).toBe(texts.length);
  for (const skill of skillsOfYear(year))
    expect(a.filter((question) => question.skill === skill).length).toBeGreaterThan(FEWEST_ANSWERS + 1);
  for (const form of [a, b]) {
    for (const pad of [0, 1, 2]) expect(form.filter(({ answer }) => answer === pad)).toHaveLength(form.length / 3);
    for (const { answer, misconceptions, feedback, hint } of form)
      expect([misconceptions[answer], feedback[answer]]).toEqual([null, hint]);
  }
});

test("every question of a follow-up tempts with the group's mistake, even one from another year", () => {
  for (const [mistake, skill] of [
    ["larger-denominator", "comparing"],
    ["adds-denominators", "adding-subtracting"],
  ]) {
    const questions = followUp(mistake, [skill]);
    expect(questions.filter(({ misconceptions }) => misconceptions.includes(mistake))).toHaveLength(10);
  }
  expect(followUp("known-only-to-an-island", ["number-line"])).toHaveLength(10);
});

test("under rules 2 a recipe gives the same options for ever, since hand-ins hold only the pads chosen", () => {
  const questions = [...Object.values(forms).flat(2), ...followUp("part-to-part", ["parts-of-a-whole", "equivalence"])];
  const hash = createHash("sha256").update(JSON.stringify(questions.map(({ options, answer }) => [options, answer])));
  expect(hash.digest("hex").slice(0, 16)).toBe("7aa28d957d6bc6c3");
});

test("a link holds the recipe, and opens with its figures and misconceptions", () => {
  const plan = { title: "", lives: null, rules: 2, recipe: { kind: "diagnostic", year: 5, form: "B" } };
  const code = encodeLesson(lessonOfPlan(plan));
  expect(code.length).toBeLessThan(150);
  expect(decodeLesson(code).questions).toEqual(forms[5][1]);
});

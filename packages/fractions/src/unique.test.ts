import { expect, test } from "vitest";
import { contentOf, gistOf } from "./generator/repeats.ts";
import { createGame, generateQuestions, SKILLS } from "./index.ts";

const distinct = (questions, keyOf = gistOf) => new Set(questions.map(keyOf));

test.each(SKILLS)("a unique list on %s repeats nothing, and has its right answers on the same pads", (skill) => {
  const options = { skill, count: 150, seed: 5 };
  const [plain, unique] = [generateQuestions(options), generateQuestions({ ...options, unique: true })];
  expect(distinct(unique).size).toBe(150);
  expect(unique.map(({ answer }) => answer)).toEqual(plain.map(({ answer }) => answer));
  expect(createGame({ questions: unique }).questions).toEqual(unique);
});

test("everything that a long plain list finds comes before the first repeat", () => {
  const options = { skill: "halves-and-thirds", level: 1, year: 2 };
  const known = distinct(generateQuestions({ ...options, count: 600, seed: 9 }));
  const unique = generateQuestions({ ...options, count: 1500, unique: true });
  const [gists, contents] = [distinct(unique), distinct(unique, contentOf)];
  expect(distinct(unique.slice(0, gists.size))).toEqual(gists);
  expect([...known].filter((gist) => !gists.has(gist))).toEqual([]);
  expect(contents.size).toBeGreaterThan(gists.size);
  expect(distinct(unique.slice(0, contents.size), contentOf)).toEqual(contents);
  expect(unique).toHaveLength(1500);
  expect(new Set(unique.map(({ level, code }) => `${level} ${code}`))).toEqual(new Set(["1 EF02MA08"]));
});

test("a level that runs out borrows from the next, the same way every time", () => {
  const options = { skill: "halves-and-thirds", count: 450, unique: true };
  const questions = generateQuestions(options);
  expect(distinct(questions).size).toBe(450);
  expect(new Set(questions.slice(0, 150).map(({ level }) => level))).toEqual(new Set([1, 2]));
  expect(generateQuestions(options)).toEqual(questions);
});

test("unique is true or false", () => {
  const options = { skill: "decimals", count: 60 };
  expect(generateQuestions({ ...options, unique: false })).toEqual(generateQuestions(options));
  expect(() => generateQuestions({ ...options, unique: "yes" })).toThrow("options.unique");
});

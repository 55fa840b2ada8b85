// Lessons as a later release might have them: the engine's default is rules 3, and codes have a new version.
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test, vi } from "vitest";
import { codeInHash } from "./carriers.ts";
import { decodeLesson, encodeLesson } from "./code.ts";
import { gameOf } from "./lesson.ts";

vi.mock("@core/fractions", async (real) => {
  const engine = await real();
  const createGame = ({ rules = 3, ...options } = {}) => ({
    ...engine.createGame({ ...options, rules: Math.min(rules, 2) }),
    rules,
  });
  return { ...engine, createGame };
});
vi.mock("./upgrades.ts", async (real) => ({
  LESSON_UPGRADES: [...(await real()).LESSON_UPGRADES, (lesson) => ({ ...lesson, title: `${lesson.title}!` })],
}));

const linksOf = (samples) => samples.flatMap(({ islands: _, ...links }) => Object.values(links));
const SAMPLES = samplesOf("fractions", "links");

// From the third on, the samples are of rules 2.
test.each([
  ...linksOf(SAMPLES.slice(0, 2)).map((link) => [1, link]),
  ...linksOf(SAMPLES.slice(2)).map((link) => [2, link]),
])("a released lesson is upgraded and keeps to rules %i, also when it is passed on (%#)", (rules, link) => {
  const lesson = decodeLesson(codeInHash(link));
  expect([lesson.title.at(-1), gameOf(lesson).rules]).toEqual(["!", rules]);
  expect(gameOf(decodeLesson(encodeLesson(lesson))).rules).toBe(rules);
});

test("a new lesson is made under the newest rules, and its code says so", () => {
  const lesson = { title: "", lives: null, practice: {} };
  expect(gameOf(lesson).rules).toBe(3);
  expect(decodeLesson(encodeLesson(lesson))).toEqual({ ...lesson, title: "!", rules: 3 });
});

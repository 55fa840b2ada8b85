// Lessons as a later release might have them: the engine's default is rules 2, and codes have a new version.
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test, vi } from "vitest";
import { codeInHash } from "./carriers.ts";
import { decodeLesson, encodeLesson } from "./code.ts";
import { gameOf } from "./lesson.ts";

vi.mock("@core/fractions", async (real) => {
  const engine = await real();
  const createGame = ({ rules = 2, ...options } = {}) => ({ ...engine.createGame({ ...options, rules: 1 }), rules });
  return { ...engine, createGame };
});
vi.mock("./upgrades.ts", async (real) => ({
  LESSON_UPGRADES: [...(await real()).LESSON_UPGRADES, (lesson) => ({ ...lesson, title: `${lesson.title}!` })],
}));

test.each(samplesOf("fractions", "links").flatMap(Object.values))(
  "a released lesson is upgraded and keeps to rules 1, also when it is passed on (%#)",
  (link) => {
    const lesson = decodeLesson(codeInHash(link));
    expect([lesson.title.at(-1), gameOf(lesson).rules]).toEqual(["!", 1]);
    expect(gameOf(decodeLesson(encodeLesson(lesson))).rules).toBe(1);
  },
);

test("a new lesson is made under the newest rules, and its code says so", () => {
  const lesson = { title: "", lives: null, practice: {} };
  expect(gameOf(lesson).rules).toBe(2);
  expect(decodeLesson(encodeLesson(lesson))).toEqual({ ...lesson, rules: 2 });
});

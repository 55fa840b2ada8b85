import { builtInTables } from "@core/pet";
import { expect, test } from "vitest";
import { endlessCards, outclassedChoices } from "./card-faults.ts";
import { liveBatch } from "./lives.ts";
import { judgeStory } from "./story-goals.ts";

const { story } = builtInTables();
const card = (...choices) => ({ choices: choices.map((choice, index) => ({ id: "abc"[index], ...choice })) });
const to = (id) => ({ next: { card: id, days: 1 } });
const life = (fields) => ({ day: 30, cards: [], destiny: null, ending: null, daysLate: 0, ...fields });
const verdict = (words, lives) =>
  judgeStory(new Map([["sensible", lives]]), story).find(({ goal }) => goal.includes(words));

test.each([
  [{ changes: { mood: 10 } }, { changes: { mood: 5 } }, true],
  [{ changes: { mood: 10 } }, { changes: { mood: 10, alcohol: 5 } }, true],
  [{ gives: "crown", money: -1 }, { money: 20 }, true],
  [{}, { starts: "hangover" }, true],
  [{ changes: { mood: 10 } }, { changes: { mood: 5, lifespan: 1 } }, false],
  [{ money: 5 }, { money: 5 }, false],
])("whether %j outclasses %j", (one, other, does) => {
  expect(outclassedChoices({ ...story, cards: { x: card(one, other) } })).toEqual(does ? ["x: a > b"] : []);
});

test("a loop of cards is a dead end only if no choice leaves it", () => {
  const cards = {
    x: card(to("y"), to("y")),
    y: card(to("x"), to("y")),
    z: card(to("z"), to("w")),
    w: card({}, to("z")),
  };
  expect(endlessCards({ cards })).toEqual(["x", "y"]);
});

test("a consequence that other callers crowd out is a dead end", () => {
  const cards = Object.fromEntries(
    Object.entries(story.cards).map(([id, own]) => [
      id,
      { ...own, opens: { ages: ["baby", "child", "teenager"], urgent: true } },
    ]),
  );
  const tables = { ...builtInTables(), story: { ...story, cards } };
  const { lives } = liveBatch({ carer: "sensible", seeds: [1], modding: { tables } });
  expect(verdict("dead-ends", lives).holds).toBe(false);
  expect(verdict("dead-ends", liveBatch({ carer: "sensible", seeds: [1], modding: {} }).lives).holds).toBe(true);
});

test("what no life reached is named", () => {
  const lives = story.endings.map(({ id }) => life({ cards: Object.keys(story.cards), ending: id, destiny: id }));
  expect(verdict("reached", lives).holds).toBe(true);
  expect(verdict("reached", lives.slice(1))).toMatchObject({
    holds: false,
    found: expect.stringContaining("not fugitive"),
  });
});

test.each([
  ["abcde", true],
  ["aabcd", false],
  ["aaaabcde", false],
])("whether the destinies %s are varied", (destinies, holds) => {
  expect(
    verdict(
      "destinies, none",
      [...destinies].map((destiny) => life({ destiny })),
    ).holds,
  ).toBe(holds);
});

test.each([
  [["abc", "ade", "efg"], true],
  [["abcd", "abef", "abgh"], false],
])("whether the lives %j differ enough", (lives, holds) => {
  expect(
    verdict(
      "share",
      lives.map((cards) => life({ cards: [...cards] })),
    ).holds,
  ).toBe(holds);
});

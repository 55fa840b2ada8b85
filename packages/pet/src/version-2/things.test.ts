import { expect, test } from "vitest";
import { AGES, createGame, forecast, step, tablesOf } from "../index.ts";

const { actions, ages, life, story } = tablesOf(createGame());
const things = Object.values(story.things);
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const ageOn = (day) => AGES.findLast((age) => ages[age].fromDay <= day);
const daysUpTo = (last) => Array.from({ length: last - 1 }, (_, index) => index + 2);
const savedBy = (day) => story.startMoney + sum(daysUpTo(day).map((each) => story.pocketMoney[ageOn(each)]));

test("every thing changes the rules, and no two in the same way", () => {
  const effects = things.map(({ kind, price, usedFor, ...effect }) => JSON.stringify(effect));
  expect(new Set([...effects, "{}"]).size).toBe(things.length + 1);
});

test.each(["hat", "furniture"])("a %s can be bought on his first day, and the dearest needs a wage", (kind) => {
  const prices = things.filter((thing) => thing.kind === kind).map(({ price }) => price);
  expect(Math.min(...prices)).toBeLessThanOrEqual(story.startMoney);
  expect(Math.max(...prices)).toBeGreaterThan(savedBy(life.lastDay));
});

test("a life's pocket money and the best wage, earned every day at a top score, do not buy two thirds of the shop", () => {
  const bestWage = Math.max(...Object.values(actions).map(({ pays = 0, minigame }) => pays * (minigame ? 1.5 : 1)));
  const earned = savedBy(life.lastDay) + bestWage * (life.lastDay - ages.adult.fromDay + 1);
  expect(earned).toBeLessThan((2 / 3) * sum(things.map(({ price }) => price)));
});

test("no thing makes a gain of water, which is free and never palls", () => {
  expect(things.filter(({ alters }) => alters?.water)).toEqual([]);
});

test("a bought food lengthens the life of a hungry rabbit, and not that of a stuffed one", () => {
  let state = createGame();
  expect(forecast(state, "salad").lifespan).toBe(5);
  while (state.bands.nutrition !== "stuffed") state = step(state, { action: "carrot-soup", seconds: 3 });
  const bought = Object.keys(actions).filter((id) => actions[id].kind === "meal" && actions[id].price);
  expect(bought.filter((id) => forecast(state, id).lifespan)).toEqual([]);
});

import { expect, test } from "vitest";
import { availability, createGame, forecast, step } from "../index.ts";
import { DAY, does, eventsOf, pingoWith, until, wait } from "../playtest.ts";

const at = { x: 50, y: 30 };
const rich = (story) => pingoWith({}, { startMoney: 1000, ...story });
const refusal = (state, input) => eventsOf(step(state, input), "refused")[0]?.detail;

test("pocket money comes each morning from the second, and stops when he is old enough to work", () => {
  expect(eventsOf(until(pingoWith({}), 4, "12:00"), "paid").map(({ money, time }) => [money, time % DAY])).toEqual(
    [5, 5, 8].map((money) => [money, 8 * 3600]),
  );
  expect(eventsOf(wait(until(pingoWith({}), 14, "12:00"), 5 * DAY), "paid")).toEqual([]);
});

test("a thing is bought once, and only with money that he has", () => {
  const owner = step(createGame(), { buy: "party-hat" });
  expect(owner.story).toMatchObject({ money: 4, things: ["party-hat"], hat: null });
  expect(refusal(owner, { buy: "party-hat" })).toBe("not-for-sale");
  expect(refusal(owner, { buy: "fern" })).toBe("no-money");
  expect(refusal(owner, { buy: "constructor" })).toBe("not-for-sale");
  expect(refusal(createGame({ rules: 1 }), { buy: "fern" })).toBe("not-for-sale");
});

test("a bought meal is paid for when it starts, and soup is free even to a debtor", () => {
  expect(step(createGame(), { action: "coxinha" }).story.money).toBe(5);
  const broke = pingoWith({}, { startMoney: 0 });
  expect(availability(broke, "coxinha").detail).toBe("no-money");
  expect(availability({ ...broke, story: { ...broke.story, money: -5 } }, "carrot-soup").allowed).toBe(true);
});

test("a hat changes the rules only while it is worn, and furniture only while it is in the room", () => {
  const owner = step(step(rich(), { buy: "propeller-cap" }), { buy: "goalpost" });
  const using = step(owner, { wear: "propeller-cap", place: { thing: "goalpost", at } });
  const stored = step(using, { wear: null, place: { thing: "goalpost", at: null } });
  expect([owner, using, stored].map((state) => forecast(state, "ball"))).toMatchObject([
    { mood: 40 },
    { mood: 55, social: 15 },
    { mood: 40 },
  ]);
  expect(forecast(stored, "ball").social).toBeUndefined();
});

test("he cannot use what is not his, wear the furniture, or overfill the room", () => {
  const state = step(step(rich({ roomFor: 1 }), { buy: "fern", place: { thing: "fern", at } }), { buy: "fan" });
  expect(refusal(state, { wear: "crown" })).toBe("not-his");
  expect(refusal(state, { wear: "fern" })).toBe("not-his");
  expect(refusal(state, { place: { thing: "fan", at } })).toBe("no-room");
  expect(step(state, { place: { thing: "fern", at: { x: 9, y: 9 } } }).story.placed).toEqual({ fern: { x: 9, y: 9 } });
});

test("an heir is born with his heirloom in use", () => {
  expect(createGame({ heirloom: "crown" }).story).toMatchObject({ things: ["crown"], hat: "crown" });
  expect(Object.keys(createGame({ heirloom: "sofa" }).story.placed)).toEqual(["sofa"]);
  expect(() => createGame({ heirloom: "castle" })).toThrow("options.heirloom");
  expect(() => createGame({ rules: 1, vice: "booze" })).toThrow("options.vice");
});

test("a minigame's score scales the gains from a half to one and a half, and never the losses", () => {
  const result = (score) =>
    eventsOf(step(pingoWith({}), { action: "ball", score, seconds: 60 }), "finished")[0].changes;
  expect([0, 50, 100].map((score) => result(score).mood)).toEqual([20, 40, 60]);
  expect(result(100).nutrition).toBe(-10);
  expect(result(undefined)).toEqual(result(50));
});

test("a score counts once, and only for an action that has a minigame", () => {
  expect(refusal(step(createGame(), { action: "ball", score: 70 }), { score: 100 })).toBe("no-minigame");
  expect(refusal(createGame(), { action: "tv", score: 100 })).toBe("no-minigame");
  expect(
    step(does(step(createGame(), { action: "ball", score: 70, seconds: 60 }), "tv"), { action: "ball", score: 10 })
      .story.bests,
  ).toEqual({ penalties: 70 });
});

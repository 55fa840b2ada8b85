import { expect, test } from "vitest";
import { createGame, step } from "../index.ts";
import { DAY, does } from "../playtest.ts";
import { ACHIEVEMENT_IDS } from "./achievement-ids.ts";
import { builtInStory } from "./achievements.ts";
import { achievementWords as en } from "./en.ts";
import { bury, createHeir, createHousehold, noteLife, progressOf } from "./index.ts";
import { live } from "./played.ts";
import { achievementWords as pt } from "./pt.ts";

const MOST_LIVES = 60;
const OUT = ["park", "street", "school"];

/** The first life, of one seed after another, of which something holds. */
function firstLife(play, holds) {
  for (let seed = 0; seed < MOST_LIVES; seed++) {
    const life = play(createGame({ seed }));
    if (holds(life)) return life;
  }
  throw new Error(`None of ${MOST_LIVES} lives came to it`);
}

function albumOf(taste, state) {
  let household = createHousehold();
  live(state, taste, (now) => {
    if (now.events.length > 0) household = noteLife(household, now);
  });
  return bury(household, state);
}

const ONE_LIFE = {
  "third-way": { likes: ["book", "study"] },
  "soup-again": {},
  fertiliser: {},
  "street-food": { shops: true },
  "hat-rack": { shops: true },
  showroom: { shops: true },
  "in-debt": { shops: true },
  "nest-egg": {},
  "golden-paw": { score: 90 },
  "wooden-spoon": { score: 10 },
  pentathlon: { score: 50, aim: "singer", likes: ["ball", "street", "bar"] },
  decisive: {},
  "knows-everyone": {},
  rematch: { likes: ["park"] },
  jinxed: { likes: OUT },
  "never-again": { likes: ["bar", "cachaca"] },
  teetotal: {},
  "whole-life": {},
};
const SEVERAL_LIVES = ["same-mistake", "dynasty", "careers", "loyalty-card", "heard-it-all", "every-ending"];

test("there are 24, each with words in both languages and a test here", () => {
  expect(ACHIEVEMENT_IDS).toHaveLength(24);
  for (const ids of [Object.keys(en), Object.keys(pt), [...Object.keys(ONE_LIFE), ...SEVERAL_LIVES]])
    expect(ids).toEqual(ACHIEVEMENT_IDS);
});

test.each(Object.entries(ONE_LIFE))("%s is earned by a life that is played for it", (id, taste) => {
  const album = firstLife(
    (state) => albumOf(taste, state),
    ({ achievements }) => achievements.includes(id),
  );
  expect(progressOf(album).achievements.find((one) => one.id === id).earned).toBe(true);
});

test("a rabbit who is left alone, or beaten to death, earns nothing, however many there are", () => {
  let household = createHousehold();
  for (let seed = 0; seed < 6; seed++) {
    let beaten = createGame({ seed });
    while (beaten.status === "playing") beaten = step(beaten, { action: "whip", seconds: 60 });
    household = bury(bury(household, beaten, seed + 1), step(createGame({ seed }), { seconds: 31 * DAY }), seed + 1);
  }
  expect(household.graves).toHaveLength(12);
  expect([household.achievements, household.endings]).toEqual([[], []]);
});

test("progress counts the rabbit who is given, and stops at the goal", () => {
  const soups = (state) => progressOf(createHousehold(), state).achievements.find(({ id }) => id === "soup-again");
  expect(soups()).toEqual({ id: "soup-again", earned: false, count: 0, goal: 60 });
  expect(soups(does(createGame(), "carrot-soup", "bacon-soup")).count).toBe(2);
  expect(soups(live(createGame())).count).toBe(60);
});

test("a dynasty is three generations in a row", () => {
  const father = firstLife(live, ({ story }) => story.ending);
  const son = live(createHeir(father, { seed: 1 }));
  const grandson = live(createHeir(son, { seed: 2 }));
  const two = bury(bury(createHousehold(), father, 1), son, 2);
  expect(two.achievements).not.toContain("dynasty");
  expect(bury(two, grandson, 1).achievements).not.toContain("dynasty");
  expect(bury(two, grandson, 3).achievements).toContain("dynasty");
});

test("a household that plays for each ending in turn finds them all, and earns what takes several lives", () => {
  const TASTES = {
    "last-round": { likes: Array(8).fill("cachaca"), isReckless: true },
    "freak-accident": { likes: OUT, isReckless: true },
  };
  let household = createHousehold();
  const lifeEnding = (id, name) =>
    firstLife(
      ({ seed }) => live(createGame({ seed, name }), TASTES[id] ?? { aim: id, likes: ["school"] }),
      ({ story }) => story.ending === id,
    );
  const ids = builtInStory().endings.map(({ id }) => id);
  for (const [index, id] of ids.entries()) {
    expect(household.achievements).not.toContain("every-ending");
    household = bury(household, lifeEnding(id), index + 1);
  }
  expect(progressOf(household).endings).toEqual(ids.map((id) => ({ id, found: true })));
  expect(household.achievements).not.toContain("same-mistake");
  expect(bury(household, lifeEnding(ids.at(-1), "Bis")).achievements).toEqual(expect.arrayContaining(SEVERAL_LIVES));
});

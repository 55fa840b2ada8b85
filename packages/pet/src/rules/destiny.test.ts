import { expect, test } from "vitest";
import { availability, builtInTables, createGame, prospects, step, viceOf } from "../index.ts";
import { DAY, does, edit, eventsOf, HOUR, pingoWith, SEEDS, until, wait } from "../playtest.ts";

const { actions, story } = builtInTables();
const DESTINIES = Object.keys(story.destinies);

/** Raised by one choice, which leans these ways. */
function leaning(leans, marks = []) {
  const door = { opens: { ages: ["baby"] }, choices: [{ id: "yes", leans, marks }, { id: "no" }] };
  return step(wait(pingoWith({ door }), HOUR), { choice: "yes" });
}

test("an action leans him once a day, however often it is done", () => {
  const first = does(pingoWith({}), "ball", "ball", "ball");
  expect(first.story.leanings).toEqual({ footballer: 1 });
  expect(does(wait(first, DAY), "ball").story.leanings).toEqual({ footballer: 2 });
});

test("his upbringing makes the teenager, and the teenager makes the adult", () => {
  // The singer leads alone, but the two bookish lives lead together.
  const state = wait(leaning({ singer: 8, scientist: 5, "civil-servant": 4 }), 15 * DAY);
  expect(eventsOf(state, "became").map(({ id, time }) => [id, time / DAY + 1])).toEqual([
    ["nerd", 9],
    ["scientist", 15],
  ]);
  expect(eventsOf(state, "hinted").map(({ destiny }) => destiny)).toEqual(["singer", "scientist", "scientist"]);
});

test("his prospects are shares of his points, until one is settled", () => {
  const child = leaning({ singer: 3, barfly: 1 });
  expect(child.destiny).toBeNull();
  expect(prospects(child).slice(0, 2)).toEqual([
    { id: "singer", share: 0.75 },
    { id: "barfly", share: 0.25 },
  ]);
  expect(prospects(wait(child, 15 * DAY))).toEqual([{ id: "singer", share: 1 }]);
});

test("with no upbringing at all, he may become anything", () => {
  const destinies = SEEDS.map((seed) => wait(pingoWith({}, {}, { seed }), 15 * DAY).destiny);
  expect(new Set(destinies)).toEqual(new Set(DESTINIES));
});

test.each(DESTINIES)("a %s has two actions of his own, a wage, a chain and an ending", (destiny) => {
  const adult = until(leaning({ [destiny]: 5 }), 15, "10:00");
  const own = Object.keys(actions).filter(
    (id) => actions[id].needs?.anyOf[0].startsWith("destiny.") && availability(adult, id).allowed,
  );
  expect(own).toHaveLength(2);
  const work = own.find((id) => actions[id].pays);
  const paid = does(adult, work);
  expect(paid.story.money - adult.story.money).toBe(actions[work].pays);
  expect(availability(paid, work).reason).toBe("once-a-day");
  expect(Object.values(story.cards).some(({ opens }) => opens?.needs?.anyOf?.includes(`destiny.${destiny}`))).toBe(
    true,
  );
  expect(wait(adult, 30 * DAY).story.ending).toBe(destiny);
});

test("an ending that a story earned comes before that of his trade", () => {
  expect(wait(leaning({ singer: 5 }, ["tycoon"]), 31 * DAY).story.ending).toBe("tycoon");
});

test("cruelty unlocks nothing: one beating loses every ending, and nothing needs one", () => {
  expect(wait(does(leaning({ singer: 5 }, ["tycoon"]), "slipper"), 31 * DAY).story.ending).toBeNull();
  const wanted = JSON.stringify(story, (key, value) => (key === "noneOf" ? undefined : value));
  expect(wanted).not.toContain("mark.beaten");
});

test("he hands down the vice that he did most, and sloth if he did none", () => {
  expect(viceOf(does(createGame(), "tv", "anime", "bacon-soup"))).toBe("screens");
  expect(viceOf(does(createGame({ rules: 1 }), "cachaca"))).toBe("booze");
  expect(viceOf(createGame())).toBe("sloth");
});

test.each(Object.keys(story.vices))("the vice %s opens a story and costs life", (vice) => {
  const [heir, plain] = [{ vice }, {}].map((options) => wait(edit(createGame(options), { nutrition: 80 }), 9 * HOUR));
  expect(heir.dilemma.id).toBe(`will-${vice}`);
  expect(heir.lifespan).toBeLessThan(plain.lifespan);
});

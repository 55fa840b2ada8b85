import fc from "fast-check";
import { expect, test } from "vitest";
import { AGES, advance, createGame, step } from "../index.ts";
import { DAY, does, edit, eventsOf, HOUR, MINUTE, pingoWith, SEEDS, stillPingo, until, wait } from "../playtest.ts";

const opens = { ages: AGES };
const called = (cards, story) => wait(pingoWith(cards, story), 45 * MINUTE);
const refusal = (state, input) => eventsOf(step(state, input), "refused")[0]?.detail;
const met = (state) => [...state.story.answers.map(({ card }) => card), ...(state.dilemma ? [state.dilemma.id] : [])];

test("the first caller comes 45 minutes after his adoption, with the choices that are open", () => {
  const state = pingoWith({ door: { opens } });
  expect(wait(state, 45 * MINUTE - 1).dilemma).toBeNull();
  expect(wait(state, 45 * MINUTE).dilemma).toEqual({ id: "door", choices: ["yes", "no"] });
});

test("a choice does all that it says", () => {
  const yes = {
    id: "yes",
    changes: { mood: 200, social: -5 },
    money: -25,
    leans: { singer: 3 },
    marks: ["sang"],
    gives: "fern",
    starts: "diarrhoea",
  };
  const state = step(called({ door: { opens, choices: [yes, { id: "no" }] } }), { choice: "yes" });
  expect(eventsOf(state, "dilemma-answered")).toMatchObject([
    { id: "door", choice: "yes", changes: { mood: 60, social: -5 }, money: -25 },
  ]);
  expect(state).toMatchObject({ dilemma: null, conditions: ["diarrhoea"] });
  expect(state.story).toMatchObject({ money: -15, leanings: { singer: 3 }, marks: ["sang"], things: ["fern"] });
});

test("a second answer, or one that is not on the card, is refused", () => {
  const state = called({ door: { opens } });
  expect(refusal(state, { choice: "maybe" })).toBe("not-a-choice");
  expect(refusal(step(state, { choice: "yes" }), { choice: "yes" })).toBe("no-dilemma");
  expect(refusal(createGame({ rules: 1 }), { choice: "yes" })).toBe("no-dilemma");
});

test("a third choice opens and closes with his attributes while the caller waits", () => {
  const choices = [{ id: "yes" }, { id: "no" }, { id: "shine", needs: { atLeast: { hygiene: 90 } } }];
  const dirty = called({ door: { opens, choices } });
  expect(refusal(dirty, { choice: "shine" })).toBe("not-a-choice");
  const clean = does(dirty, "bath");
  expect(clean.dilemma.choices).toEqual(["yes", "no", "shine"]);
  expect(does(clean, "carrot-soup", "carrot-soup").dilemma.choices).toEqual(["yes", "no"]);
});

test("a dilemma lapses after a day, with an outcome of its own", () => {
  const state = called({ door: { opens, lapse: { money: -3 } } });
  expect(wait(state, DAY - 1).dilemma?.id).toBe("door");
  expect(eventsOf(wait(state, DAY), "dilemma-lapsed")).toMatchObject([{ id: "door", money: -3 }]);
  expect(wait(state, DAY).story.answers).toEqual([{ time: state.time + DAY, card: "door", choice: null }]);
});

test("a consequence comes on its day, ahead of new stories", () => {
  const choices = [{ id: "yes", next: { card: "bill", days: 3 } }, { id: "no" }];
  const others = Object.fromEntries([..."abcdefghij"].map((id) => [id, { opens }]));
  let state = called({ door: { opens: { ...opens, urgent: true }, choices }, bill: { chain: "door" }, ...others });
  const days = {};
  for (; state.day < 5; state = step(state, { choice: state.dilemma ? "yes" : undefined, seconds: HOUR }))
    if (state.dilemma) days[state.dilemma.id] = state.day;
  expect(days).toMatchObject({ door: 1, bill: 4 });
  expect(Object.entries(days).find(([, day]) => day === 4)[0]).toBe("bill");
});

test("a chain opens only at its ages, only when its needs are met, and only once", () => {
  const cards = {
    late: { opens: { ages: ["child"] } },
    wild: { opens: { ...opens, needs: { atMost: { discipline: 10 } } } },
  };
  expect(met(until(pingoWith(cards), 3, "21:00"))).toEqual([]);
  expect(met(until(pingoWith(cards), 20, "21:00"))).toEqual(["late"]);
  expect(met(until(edit(pingoWith(cards), { discipline: 10 }), 20, "21:00"))).toEqual(["wild", "late"]);
});

test("a caller who finds him out comes as soon as he is back", () => {
  const out = step(wait(pingoWith({ door: { opens } }), 30 * MINUTE), { action: "park", seconds: 29 * MINUTE });
  expect(out.dilemma).toBeNull();
  expect(wait(out, MINUTE).dilemma?.id).toBe("door");
});

test("a choice can be the death of him, and his death sends a caller home", () => {
  const choices = [{ id: "jump", changes: { health: -200 } }, { id: "no" }];
  const state = called({ door: { opens, choices } });
  expect(step(state, { choice: "jump" })).toMatchObject({ cause: "accident", story: { ending: "freak-accident" } });
  expect(wait(edit(state, { lifespan: 12 }), DAY)).toMatchObject({ status: "lost", dilemma: null });
});

test("answered at once, callers come once or twice every day", () => {
  for (const seed of SEEDS.slice(0, 5)) {
    const state = stillPingo({}, seed);
    const calls = Array(29).fill(0);
    while (state.day < 30) {
      advance(state, { choice: state.dilemma?.choices[0], seconds: 20 * MINUTE });
      if (state.day < 30) calls[state.day - 1] += eventsOf(state, "dilemma-opened").length;
    }
    expect([...new Set(calls)].sort()).toEqual([1, 2]);
  }
});

test("someone who visits at any two times of day misses no caller", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(DAY - 1), fc.integer({ min: 1, max: DAY - 1 }), (seed, first, gap) => {
      const state = stillPingo({}, seed);
      advance(state, { seconds: first });
      for (let visit = 0; state.status === "playing"; visit++)
        advance(state, { choice: state.dilemma?.choices[0], seconds: visit % 2 === 0 ? gap : DAY - gap });
      expect(state.story.answers.length).toBeGreaterThanOrEqual(20);
      expect(state.story.answers.filter(({ choice }) => choice === null)).toEqual([]);
    }),
    { seed: 20261231, numRuns: 25 },
  );
});

test("a program that never answers runs a life to its end, with a destiny and an ending", () => {
  for (const seed of SEEDS.slice(0, 10)) {
    const { cause, destiny, story } = wait(stillPingo({}, seed), 31 * DAY);
    expect({ cause, ending: story.ending }).toEqual({ cause: "old-age", ending: destiny });
    expect(story.answers.length).toBeGreaterThanOrEqual(20);
  }
});

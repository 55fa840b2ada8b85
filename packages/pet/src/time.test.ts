import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTIONS, ANY_TABLES, ANY_WEATHER, STORY_INPUTS } from "./arbitraries.ts";
import { advance, cloneState, createGame, parseState, step } from "./index.ts";
import { DAY, does, droppings, edit, HOUR, MINUTE, pingo, stillPingo, wait } from "./playtest.ts";

const ANY_SEED = fc.noBias(fc.integer({ min: 0, max: 0xffff_ffff }));

function inPieces(state, input, pieces) {
  const events = [];
  for (const [index, seconds] of pieces.entries()) {
    advance(state, index === 0 ? { ...input, seconds } : { seconds });
    events.push(...state.events);
  }
  state.events = events;
}

test("one long step equals any number of short ones, events and all, under any tables", () => {
  const pieces = fc.array(fc.oneof(fc.nat(3), fc.nat(20 * MINUTE), fc.nat(2 * HOUR)), { minLength: 1, maxLength: 6 });
  const turns = fc.array(fc.record({ action: ACTIONS, weather: ANY_WEATHER, ...STORY_INPUTS, pieces }), {
    maxLength: 50,
    size: "max",
  });
  fc.assert(
    fc.property(ANY_SEED, ANY_TABLES, turns, (seed, tables, script) => {
      const [whole, cut] = [createGame({ seed, tables }), createGame({ seed, tables })];
      for (const { pieces, ...input } of script) {
        advance(whole, { ...input, seconds: pieces.reduce((a, b) => a + b) });
        inPieces(cut, input, pieces);
        expect(JSON.stringify({ ...cut, tables: 0 })).toBe(JSON.stringify({ ...whole, tables: 0 }));
      }
    }),
    { seed: 20261226, numRuns: 150 },
  );
});

test("a whole story is the same however its time is cut", () => {
  const pieces = fc.array(fc.oneof(fc.nat(3), fc.nat(9 * HOUR)), { minLength: 1, maxLength: 5 });
  const turns = fc.array(fc.record({ pick: fc.nat(3), pieces }), { minLength: 90, maxLength: 90 });
  fc.assert(
    fc.property(ANY_SEED, turns, (seed, script) => {
      const [whole, cut] = [stillPingo({}, seed), stillPingo({}, seed)];
      for (const { pick, pieces } of script) {
        const choice = whole.dilemma?.choices[pick];
        advance(whole, { choice, seconds: pieces.reduce((a, b) => a + b) });
        inPieces(cut, { choice }, pieces);
        expect(JSON.stringify({ ...cut, tables: 0 })).toBe(JSON.stringify({ ...whole, tables: 0 }));
      }
      expect(whole.story.answers.length).toBeGreaterThan(0);
      expect(parseState(JSON.parse(JSON.stringify(whole)))).toEqual(whole);
    }),
    { seed: 20261231, numRuns: 15 },
  );
});

test("a day after a feast and a binge is the same in one step as in 86,400", () => {
  const start = does(pingo(), "bacon-soup", "bacon-soup", "cachaca", "cachaca", "cachaca");
  const ticking = cloneState(start);
  inPieces(ticking, { action: "tv" }, Array(DAY).fill(1));
  expect(ticking).toEqual(step(start, { action: "tv", seconds: DAY }));
  expect(ticking.conditions).toEqual(expect.arrayContaining(["sick", "hangover"]));
});

test("a step of any length ends with his life", () => {
  expect(wait(stillPingo(), Number.MAX_SAFE_INTEGER).day).toBe(30);
});

test.each([
  [{ seconds: -1 }, "input.seconds"],
  [{ seconds: 0.5 }, "input.seconds"],
  [{ seconds: Number.NaN }, "input.seconds"],
  [{ seconds: Number.POSITIVE_INFINITY }, "input.seconds"],
  [{ seconds: "60" }, "input.seconds"],
  [{ weather: "frogs" }, "input.weather"],
  [{ minutes: 5 }, "input.minutes"],
])("the input %o is refused, and changes nothing", (input, field) => {
  const state = pingo();
  expect(() => advance(state, { action: "milk", ...input })).toThrow(
    expect.objectContaining({ name: "InputError", field }),
  );
  expect(state).toEqual(pingo());
});

test("fed, clean, healthy and sober, he survives 24 hours alone from any hour, even with a foul room to come", () => {
  fc.assert(
    fc.property(ANY_SEED, fc.nat(DAY - 1), fc.nat(100), fc.nat(100), (seed, secondOfDay, dirt, pending) => {
      const worst = {
        nutrition: 41,
        hygiene: 41,
        health: 61,
        mood: -20,
        social: -20,
        lifespan: 49 + Math.ceil(secondOfDay / HOUR),
      };
      expect(
        wait(edit(createGame({ seed, secondOfDay }), { ...worst, dirt: droppings(dirt), pending }), DAY).status,
      ).toBe("playing");
    }),
    { seed: 20261226, numRuns: 300 },
  );
});

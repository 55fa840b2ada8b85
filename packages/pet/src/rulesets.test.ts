// A later version of the rules, which exists only here, changes what a version may and leaves the real ones as they were.
import { describeGoldens } from "@core/tooling/contract/golden-files";
import { expect, test, vi } from "vitest";
import * as engine from "./index.ts";
import { availability, builtInTables, createGame, parseState, parseTables, tablesOf } from "./index.ts";
import { DAY, does, eventsOf, HOUR, wait } from "./playtest.ts";
import { RULESETS } from "./rulesets.ts";
import { sample, savedStates } from "./samples.ts";

vi.mock("./rulesets.ts", async (original) => {
  const { RULESETS } = await original();
  const { emit } = await import("./state/state.ts");
  const { invite } = await import("./rules/school.ts");
  const { tables, defaults, rules, moments } = RULESETS[1];
  const TEATIME = 17 * 3600 + 7;
  const nap = { menu: "fun", seconds: 1200, changes: { mood: 10 } };
  const later = {
    tables: {
      ...tables,
      actions: { ...tables.actions, nap },
      attributes: { ...tables.attributes, mood: { ...tables.attributes.mood, max: 150, start: 120 } },
    },
    defaults: { ...defaults, name: "Pinga" },
    rules: [
      ...rules.filter((rule) => rule !== invite),
      (state) => state.time === TEATIME && emit(state, { type: "burped" }),
    ],
    moments: [...moments, ({ time }) => (time < TEATIME ? TEATIME : Number.POSITIVE_INFINITY)],
  };
  return { RULESETS: { ...RULESETS, [Object.keys(RULESETS).length + 1]: later } };
});

const LATER = Object.keys(RULESETS).length;
const reload = (state) => parseState(JSON.parse(JSON.stringify(state)));

test("the newest version is the default, and has its own defaults and tables", () => {
  expect(createGame()).toMatchObject({ rules: LATER, name: "Pinga", tables: null, attributes: { mood: 120 } });
  expect(createGame({ rules: 1 })).toMatchObject({ rules: 1, name: "Pingo", attributes: { mood: 40 } });
  expect(reload(does(createGame(), "nap")).habits.nap.times).toBe(1);
  expect(availability(createGame({ rules: 1 }), "nap").reason).toBe("unknown-action");
});

test("a version adds and drops rules, and wakes the engine for them", () => {
  const [first, later] = [1, LATER].map((rules) => wait(createGame({ rules }), DAY));
  expect(eventsOf(later, "burped")).toEqual([{ type: "burped", time: 17 * HOUR + 7 }]);
  expect(eventsOf(first, "burped")).toEqual([]);
  expect([first, later].map(({ conditions }) => conditions.includes("invited"))).toEqual([true, false]);
});

test("a save is checked against its own version's tables", () => {
  expect(() => reload({ ...createGame(), rules: 1 })).toThrow("state.attributes.mood must be from -20 to 100");
  expect(() => reload({ ...createGame(), rules: LATER + 1 })).toThrow(
    "state.rules is from a newer version of the game",
  );
});

test("calls that name no version get the tables that a new game would", () => {
  expect(tablesOf({ tables: null })).toBe(tablesOf(createGame()));
  expect(builtInTables()).toEqual(tablesOf(createGame()));
  expect(tablesOf({ rules: 1, tables: null })).toEqual(sample("tables.json"));
});

test("tables written for the first version play under either", () => {
  const tables = parseTables(sample("tables.json"));
  for (const rules of [1, LATER]) expect(reload(does(createGame({ rules, tables }), "ball")).attributes.mood).toBe(80);
});

test.each(savedStates())("the saved state %s opens whole, and keeps its rules", (_, saved) => {
  expect(parseState(saved)).toEqual(saved);
  expect(tablesOf(parseState(saved)).actions.nap).toBeUndefined();
});

describeGoldens("pet", engine);

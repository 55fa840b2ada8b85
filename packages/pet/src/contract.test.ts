import { describeGoldens, testNewestIsRecorded } from "@core/tooling/contract/golden-files";
import { describePortability } from "@core/tooling/contract/portability";
import { describeContract } from "@core/tooling/contract/suite";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTIONS, ANY_WEATHER, STORY_INPUTS } from "./arbitraries.ts";
import * as engine from "./index.ts";
import { createGame, parseState, parseTables, tablesOf } from "./index.ts";
import { DAY, HOUR, pingo, wait } from "./playtest.ts";
import { FIXTURES, sample, savedStates } from "./samples.ts";

describeContract({
  engine,
  options: fc.record({ name: fc.constantFrom("Pingo", "Zé <b>"), secondOfDay: fc.nat(DAY - 1) }),
  inputs: fc.array(
    fc.record({
      action: ACTIONS,
      weather: ANY_WEATHER,
      ...STORY_INPUTS,
      seconds: fc.constantFrom(0, 2, 10, 10, 600, HOUR, 5 * HOUR, DAY),
    }),
    { maxLength: 30, size: "max" },
  ),
});

describePortability(new URL("index.ts", import.meta.url), new URL("golden-runs.json", FIXTURES));
describeGoldens("pet", engine);
testNewestIsRecorded("pet", engine);

test.each([...savedStates(), ...savedStates(2)])("the saved state %s opens whole, and lives on", (_, saved) => {
  expect(parseState(saved)).toEqual(saved);
  expect(wait(parseState(saved), 31 * DAY).status).not.toBe("playing");
});

test("the tables of version 1 open whole, and are the built-in ones of rules 1", () => {
  expect(parseTables(sample("tables.json"))).toEqual(tablesOf({ rules: 1, tables: null }));
});

test("every figure of rules 2 is as released", () => {
  expect(parseTables(sample("../v2/tables.json"))).toEqual(tablesOf({ rules: 2, tables: null }));
});

test.each([
  [{ name: "  " }, "options.name must not be blank"],
  [{ name: "x".repeat(21) }, "options.name must have at most 20 characters"],
  [{ name: "a\nb" }, "options.name must be one line of text"],
  [{ secondOfDay: DAY }, "options.secondOfDay must be a whole number from 0 to 86399, not 86400"],
])("createGame refuses %j", (options, message) => expect(() => createGame(options)).toThrow(message));

test.each([
  [{ day: 2 }, "state.day"],
  [{ age: "old" }, "state.age"],
  [{ status: "won" }, "state.cause"],
  [{ nutrition: 101 }, "state.attributes.nutrition"],
  [{ lifespan: 720 }, "state.lifespan"],
  [{ conditions: ["away"] }, "state.conditions"],
  [{ conditions: ["hangover"] }, "state.due.hangover"],
  [{ activity: { action: "fly", startedAt: 0, endsAt: DAY, changes: {}, leg: null } }, "state.activity.action"],
  [{ activity: { action: "tv", startedAt: 5, endsAt: 5, changes: {}, leg: null } }, "state.activity.endsAt"],
  [{ tables: {} }, "state.tables.version"],
])("parseState refuses a state with %j", (edits, field) => {
  expect(() => pingo(edits)).toThrow(expect.objectContaining({ field }));
});

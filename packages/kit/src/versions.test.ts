import { expect, test } from "vitest";
import { InputError } from "./input-error.ts";
import { parse } from "./parse.ts";
import { addField, isTooNew, rulesOption, storedRules, upgradeState, upgradeVersioned } from "./versions.ts";

const RULESETS = { 1: {}, 2: {} };
const UPGRADES = [addField("options.wrap", false), (stored) => ({ ...stored, steps: stored.steps * 2 })];

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

test("the rules option is the newest version by default, and names the versions there are", () => {
  expect([undefined, 1, 2].map((rules) => parse(rulesOption(RULESETS), rules, "rules"))).toEqual([2, 1, 2]);
  expect(() => parse(rulesOption(RULESETS), 3, "rules")).toThrow("rules must be one of 1 | 2, not 3");
});

test.each([
  [1, { wrap: false }, 10],
  [2, {}, 10],
  [3, {}, 5],
])("version %i gets only the upgrades that came after it", (version, options, steps) => {
  const stored = Object.freeze({ version, options: Object.freeze({}), steps: 5 });
  expect(upgradeVersioned(stored, UPGRADES, "replay")).toEqual({ version: 3, options, steps });
});

test.each([
  [null, "state must be an object", false],
  [[], "state must be an object", false],
  [{}, "state.rules is missing", false],
  [{ rules: 0 }, "state.rules must be a whole number of 1 or more", false],
  [{ rules: "1" }, "state.rules must be a whole number of 1 or more", false],
  [{ rules: 1.5 }, "state.rules must be a whole number of 1 or more", false],
  [{ rules: 3 }, "state.rules is from a newer version of the game", true],
])("the stored value %j is refused: %s", (stored, message, tooNew) => {
  const error = errorOf(() => storedRules(RULESETS, stored, "state"));
  expect([error.name, error.message, isTooNew(error)]).toEqual(["InputError", message, tooNew]);
});

test("a newer format is told from a damaged value that only quotes the words", () => {
  expect(isTooNew(errorOf(() => upgradeVersioned({ version: 4 }, UPGRADES, "replay")))).toBe(true);
  expect(isTooNew(new InputError("state.name", "must be short, not is from a newer version of the game"))).toBe(false);
});

test.each([
  [{ due: { a: 1 } }, { due: { a: 1, b: null } }],
  [{ due: { b: 7 } }, { due: { b: 7 } }],
  [{ due: null }, { due: null }],
  [{}, {}],
  ["text", "text"],
])("adding a field to %j gives %j, however often it is done", (stored, upgraded) => {
  const step = addField("due.b", null);
  expect(upgradeState(stored, [step, step])).toStrictEqual(upgraded);
});

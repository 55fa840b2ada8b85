import { expect, test } from "vitest";
import * as pet from "./index.ts";
import { exampleMod } from "./samples.ts";
import * as text from "./text/index.ts";

const state = pet.step(pet.createGame(), { action: "park", seconds: 3600 });
const words = text.wordsFor("en");
const WRONG = [
  undefined,
  null,
  7,
  "pt",
  true,
  [],
  [state],
  {},
  () => state,
  pet.builtInTables(),
  state,
  pet.createIdle(),
  words,
];

/** Valid arguments by name. An action's id is not among them, since anything that is not one is an "unknown-action". */
const CALLS = {
  advance: { state: pet.createGame(), input: {} },
  step: { state, input: {} },
  cloneState: { state },
  availability: { state },
  forecast: { state },
  outlook: { state },
  appearance: { state },
  messages: { state },
  prospects: { state },
  viceOf: { state },
  parseMod: { mod: exampleMod() },
  tablesOf: { state },
  parseState: { state },
  createGame: { options: {} },
  parseTables: { tables: pet.builtInTables() },
  builtInTables: {},
  createIdle: { seed: 1 },
  stepIdle: { idle: pet.createIdle(), input: { ms: 5 } },
  wordsFor: { language: "en", name: "Zé" },
  narrate: { event: state.events[0], words },
  recall: { memory: state.memories[0], words },
};

/** The places in `WRONG` of what is right for an argument after all. */
const RIGHT = {
  state: [10],
  "tablesOf state": [7, 10, 11, 12],
  "advance input": [0, 5, 7],
  "step input": [0, 5, 7],
  options: [0, 5, 7],
  tables: [9],
  seed: [0, 2],
  idle: [11],
  language: [3],
  name: [0, 2, 3],
  words: [12],
};

const functions = { ...pet, ...text };

test("every public function is tried", () => {
  const names = Object.keys(functions).filter((name) => typeof functions[name] === "function" && name !== "InputError");
  expect(Object.keys(CALLS).sort()).toEqual(names.sort());
});

test.each(Object.entries(CALLS).flatMap(([name, valid]) => Object.keys(valid).map((argument) => [name, argument])))(
  "%s names %s when it is the wrong kind of thing",
  (name, argument) => {
    const right = RIGHT[`${name} ${argument}`] ?? RIGHT[argument] ?? [];
    const outcomes = WRONG.map((value) => {
      try {
        functions[name](
          ...Object.values({ ...CALLS[name], [argument]: value === state ? pet.cloneState(state) : value }),
        );
        return "accepted";
      } catch (error) {
        return error instanceof pet.InputError ? error.field.split(".")[0] : error;
      }
    });
    expect(outcomes).toEqual(WRONG.map((_, index) => (right.includes(index) ? "accepted" : argument)));
  },
);

test("an id that every object answers to has no sentence", () => {
  expect(text.recall({ time: 0, kind: "incident", id: "constructor" }, words)).toBeUndefined();
});

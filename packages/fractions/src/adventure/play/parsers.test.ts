import { checkMutations } from "@core/tooling/contract/mutation";
import { expect, test } from "vitest";
import {
  choicesOf,
  createGame,
  createReport,
  parseChoices,
  parseLevel,
  parseState,
  solveLevel,
  viewOf,
} from "../index.ts";
import { TASKS } from "../mechanics/tasks.ts";
import { atTask, levelOf, play } from "../playtest.ts";

const json = (value) => JSON.parse(JSON.stringify(value));
const TASK = { task: "dig-unit" };

test.each([
  [levelOf({ run: ["..x.", "####"] }, TASK), 'level.sections[0].run[0] has the unknown character "x", in column 3'],
  [levelOf({ run: ["###."] }, TASK), "level.sections[0].run must have ground in its first and its last column"],
  [levelOf({ run: ["####", "#=.#"] }, TASK), "level.sections[0].run[1] has something under the ground, in column 2"],
  [levelOf({ run: ["#MM.#"] }, TASK), "level.sections[0].run[0] has a mover that needs just one track, in column 2"],
  [levelOf({ run: ["#".repeat(121)] }, TASK), "level.sections[0].run[0] must have at most 120 characters"],
  [levelOf({ task: "constructor" }), "level.sections[0].task must be the id of a task"],
  [levelOf({ run: ["#"] }), "level.sections must have 1 to 12 challenges"],
  [levelOf(...Array(100_000).fill(TASK)), "level.sections must have 1 to 40 items, not 100000"],
  ["beach-7", "level must be one of LEVELS, or level data"],
])("damaged level data is refused by name: %#", (level, message) => {
  expect(() => parseLevel(level)).toThrow(expect.objectContaining({ name: "InputError", message }));
});

test("the solver names a section that it cannot cross", () => {
  expect(() => solveLevel({ level: levelOf(TASK, { run: [`##${".".repeat(20)}##`] }) })).toThrow(
    expect.objectContaining({ name: "InputError", field: "options.level.sections[1]" }),
  );
});

test("editing a copy of a shipped level leaves the game's own alone", () => {
  parseLevel("beach-1").sections.length = 1;
  expect(createGame({ level: "beach-1" }).challenges).toHaveLength(6);
});

/** For one task of each site: halfway to an answer, while it plays out, and after it. */
const STATES = [...new Map(Object.entries(TASKS).map(([id, { site }]) => [site, id])).values()].flatMap((task) => {
  const options = { level: levelOf({ task }) };
  const state = createGame(options);
  return solveLevel(options).flatMap((input) =>
    play(state, input).some((type) => /used|solved/.test(type)) ? json(state) : [],
  );
});

function playOn(state) {
  for (const input of [{ right: true, jump: true }, { action: true }, { skip: true }, { left: true }]) {
    play(state, input, 12);
    play(state, { use: viewOf(state)?.controls.at(-1)?.id });
    expect(json(parseState(json(state)))).toEqual(json(state));
  }
  expect(JSON.stringify(createReport(choicesOf(state)))).not.toMatch(/NaN|undefined/);
}

test("whatever state is accepted plays on and saves again", () => {
  checkMutations({ samples: [...STATES, json(atTask("dig-one"))], parse: parseState, use: playOn, runs: 1500 });
});

test("whatever level is accepted can be played and saved", () => {
  const samples = [parseLevel("beach-6"), levelOf({ run: ["#>MM--^!d#", "#........#"] }, { ...TASK, review: true })];
  checkMutations({ samples, parse: parseLevel, use: (level) => playOn(createGame({ level })), runs: 300 });
});

test("whatever choices are accepted give a report", () => {
  const use = (choices) => expect(JSON.stringify(createReport(choices))).not.toMatch(/NaN|undefined/);
  checkMutations({ samples: STATES.map(choicesOf), parse: parseChoices, use, runs: 1000 });
});

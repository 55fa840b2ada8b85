import { isDeepStrictEqual } from "node:util";
import { checkMutations } from "@core/tooling/contract/mutation";
import { expect, test } from "vitest";
import {
  advance,
  appearance,
  availability,
  builtInTables,
  createGame,
  forecast,
  messages,
  parseState,
  parseTables,
  step,
  tablesOf,
} from "./index.ts";
import { DAY, does, HOUR, pingo, pupil, wait } from "./playtest.ts";
import { sample, savedStates } from "./samples.ts";
import { narrate, recall, wordsFor } from "./text/index.ts";

const words = wordsFor("en");
const copy = (value) => JSON.parse(JSON.stringify(value));
const INPUTS = [
  { seconds: 1 },
  { action: "interrupt", seconds: 60 },
  { action: "bacon-soup", seconds: HOUR, weather: "heat" },
  { action: "sweep", seconds: 600 },
  { action: "park", seconds: DAY },
  { seconds: 200 * DAY },
];

/** Plays him to his death, reading him as a client would and saving him after every step. */
function playOn(state) {
  for (const input of INPUTS) {
    const lines = [
      ...state.events.map((event) => narrate(event, words)),
      ...state.memories.map((memory) => recall(memory, words)),
    ];
    expect(lines.filter((line) => line !== undefined && typeof line !== "string")).toEqual([]);
    for (const id of Object.keys(tablesOf(state).actions)) [availability(state, id), forecast(state, id)];
    [appearance(state), messages(state)];
    advance(state, input);
    const reloaded = parseState(copy(state));
    if (!isDeepStrictEqual(reloaded, state)) expect(reloaded).toStrictEqual(state);
  }
  expect(state.status).not.toBe("playing");
}

function flipping() {
  const tables = builtInTables();
  tables.attributes.hygiene.bands.dirty.perDay = { hygiene: 200 };
  return tables;
}

test("whatever parseState accepts plays on, and saves again", () => {
  const drunk = does(pingo(), "cachaca", "cachaca", "cachaca");
  const samples = [
    ...savedStates()
      .map(([, state]) => state)
      .filter(({ tables }) => !tables),
    wait(drunk, DAY),
    does(drunk, "cachaca"),
    step(does(pingo(), "park", "bacon-soup"), { action: "park", seconds: 60 }),
    { ...step(pupil("09:00"), { action: "school" }), tables: null },
    { ...wait(createGame({ tables: flipping() }), 9 * HOUR), tables: null },
  ];
  checkMutations({ samples: copy(samples), parse: parseState, use: playOn, runs: 300 });
});

test("whatever parseTables accepts can be played, saved and parsed again", () => {
  const use = (tables) => {
    expect(parseTables(copy(tables))).toEqual(tables);
    playOn(createGame({ tables }));
  };
  checkMutations({
    samples: [sample("tables.json"), flipping()],
    parse: parseTables,
    use,
    runs: 60,
  });
});

test("a rabbit who dies of a remedy that eases more than he had left can be saved", () => {
  const tables = builtInTables();
  tables.actions.water = { ...tables.actions.water, changes: { health: -200 }, eases: { diarrhoea: 10_000 } };
  const dead = does(createGame({ tables }), "cachaca", "water");
  expect(dead.due.diarrhoea).toBeLessThan(0);
  expect(parseState(copy(dead))).toEqual(dead);
});

test("a save whose counts can go no higher still saves again", () => {
  const most = Number.MAX_SAFE_INTEGER;
  playOn(pingo({ messes: most, habits: { "bacon-soup": { times: most, lastDay: 0, recent: [] } } }));
});

import { describeGoldens, testNewestIsRecorded } from "@core/tooling/contract/golden-files";
import { checkMutations } from "@core/tooling/contract/mutation";
import { describePortability } from "@core/tooling/contract/portability";
import { samplesOf } from "@core/tooling/contract/samples";
import { describeContract } from "@core/tooling/contract/suite";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS } from "../grid/grid.ts";
import * as engine from "./index.ts";

const turn = fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, fc.constantFrom(...DIRECTIONS, "nowhere"));

describeContract({
  engine,
  options: fc.record({
    players: fc.integer({ min: 2, max: 4 }),
    arena: fc.constantFrom(...engine.ARENAS, "tour"),
    shape: fc.constantFrom("wide", "tall"),
    roundsToWin: fc.integer({ min: 1, max: 2 }),
    apples: fc.integer({ min: 0, max: 12 }),
    wrap: fc.boolean(),
  }),
  inputs: fc.array(fc.record({ turns: fc.array(turn, { minLength: 2, maxLength: 4 }) }), {
    maxLength: 40,
    size: "max",
  }),
});

describePortability(
  new URL("index.ts", import.meta.url),
  new URL("../../../../fixtures/snake-match/v1/goldens/matches.json", import.meta.url),
);
describeGoldens("snake-match", engine);
testNewestIsRecorded("snake-match", engine);

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const cpuTurns = (state) => state.snakes.map((_, seat) => engine.cpuTurn(state, seat));

test("a long match survives a save at every step, and its replay plays it again", () => {
  const options = { seed: 5, arena: "tour", players: 4, roundsToWin: 1, apples: 6 };
  const state = engine.createGame(options);
  let reloaded = engine.createGame(options);
  const turns = [];
  while (state.status === "playing") {
    turns.push(cpuTurns(state));
    engine.advance(state, { turns: turns.at(-1) });
    reloaded = engine.step(engine.parseState(viaJson(reloaded)), viaJson({ turns: turns.at(-1) }));
  }
  expect(reloaded).toEqual(state);
  const replay = engine.parseReplay(viaJson(engine.createReplay(options, turns)));
  expect(
    replay.turns.reduce((at, step) => engine.step(at, { turns: step }), engine.createGame(replay.options)),
  ).toEqual(state);
});

test("the stored samples open, and the replay leads to the state", () => {
  const [[state], [replay]] = [samplesOf("snake-match", "state"), samplesOf("snake-match", "replay")];
  const { options, turns } = engine.parseReplay(replay);
  expect(turns.reduce((at, step) => engine.step(at, { turns: step }), engine.createGame(options))).toEqual(
    engine.parseState(state),
  );
});

test("a changed state is refused, or plays on and can be saved again", () => {
  const [sample] = samplesOf("snake-match", "state");
  // Most of a state is its board, which can only be refused.
  const { board, ...rest } = sample;
  checkMutations({
    samples: [rest],
    runs: 600,
    parse: (value) => engine.parseState({ board, ...value }),
    use(state) {
      for (let steps = 0; steps < 12; steps++) engine.advance(state, { turns: cpuTurns(state) });
      expect(engine.parseState(viaJson(state))).toEqual(state);
    },
  });
});

test("a changed replay is refused, or can be played", () => {
  checkMutations({
    samples: samplesOf("snake-match", "replay"),
    runs: 300,
    parse: engine.parseReplay,
    use({ options, turns }) {
      const state = engine.createGame(options);
      for (const step of turns) engine.advance(state, { turns: step });
      expect(state.steps).toBeLessThanOrEqual(turns.length);
    },
  });
});

test.each([
  [{ players: 1 }, "options.players"],
  [{ players: 5 }, "options.players"],
  [{ arena: "moon" }, "options.arena"],
  [{ apples: 13 }, "options.apples"],
])("createGame refuses %j by name", (options, field) => {
  expect(() => engine.createGame(options)).toThrow(expect.objectContaining({ name: "InputError", field }));
});

test("a replay that is newer, or has lost an option, says so", () => {
  const replay = engine.createReplay({}, []);
  expect(() => engine.parseReplay({ ...replay, version: 2 })).toThrow("newer version");
  expect(() => engine.parseReplay({ ...replay, options: { ...replay.options, rules: 99 } })).toThrow("newer version");
  expect(() => engine.parseReplay({ ...replay, options: { ...replay.options, wrap: undefined } })).toThrow(
    "replay.options.wrap is missing",
  );
});

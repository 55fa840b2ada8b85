import { checkMutations } from "@core/tooling/contract/mutation";
import { describe, expect, test } from "vitest";
import { createAutopilot, createPerfectPlayer } from "../bots/index.ts";
import { checkStage } from "../check/index.ts";
import {
  advance,
  cloneState,
  createGame,
  createReplay,
  lavaRowAt,
  MODES,
  parseReplay,
  parseState,
  phaseAt,
  StageGenerator,
  sawCellAt,
  step,
  verifyReplay,
} from "../index.ts";
import { autoplay, circle } from "../playtest.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const stages = new StageGenerator(1);
const [[saw], [laser], lava] = [stages.stage(3).saws, stages.stage(4).lasers, stages.stage(7).lava];
const RUNS = 1200;

describe("an input", () => {
  const state = createGame({ mode: "classic" });

  test.each([["left"], [{ direction: "left" }], [{ Turn: "left" }], [["left"]], [3]])(
    "that is %j is refused, and the snake goes straight on",
    (input) => {
      expect(step(state, input)).toEqual({ ...step(state), events: [{ type: "refused", reason: "unknown-input" }] });
    },
  );

  test.each([[undefined], [null], [false], [{}], [{ turn: null }], [{ turn: undefined, id: 7 }]])(
    "that is %j asks for nothing",
    (input) => expect(step(state, input).events).toEqual([]),
  );

  test("may have other fields beside its turn", () => {
    expect(step(state, { turn: "left", id: 7 })).toEqual(step(state, { turn: "left" }));
  });
});

test.each([
  ["stage", () => checkStage(createGame())],
  ["stage", () => checkStage()],
  ["stage.saws", () => checkStage({ ...stages.stage(1), saws: null })],
  ["stage.rules", () => checkStage({ ...stages.stage(1), rules: 999 })],
  ["step", () => phaseAt(laser)],
  ["step", () => phaseAt(laser, createGame().room)],
  ["pulse", () => phaseAt(saw, 1)],
  ["pulse", () => phaseAt(undefined, 1)],
  ["step", () => sawCellAt(saw)],
  ["saw", () => sawCellAt(laser, 1)],
  ["step", () => lavaRowAt(lava)],
  ["lava", () => lavaRowAt(stages.stage(7), 30)],
  ["state", () => step()],
  ["state", () => step(stages.stage(1))],
  ["state", () => advance({ turn: "left" }, createGame())],
  ["state", () => cloneState(JSON.stringify(createGame()))],
  ["state", () => createAutopilot()(null)],
  ["state", () => createPerfectPlayer()()],
  ["options", () => createGame("classic")],
  ["turns", () => createReplay({})],
])("the wrong kind of argument is an InputError that names %s (%#)", (field, call) => {
  expect(call).toThrow(expect.objectContaining({ name: "InputError", field }));
});

describe("whatever is accepted can be used", () => {
  /** Games of every mode and element: under way, with the portal open, about to go through it, and over. */
  function savedGames() {
    const starts = [...MODES.map((mode) => ({ mode })), { mode: "classic", board: { width: 4, height: 5 } }];
    for (let startStage = 3; startStage <= 20; startStage++) starts.push({ startStage });
    return starts.flatMap((options, seed) => {
      const state = createGame({ ...options, seed });
      const moments = [
        ({ steps }) => steps >= 14,
        ({ room, steps }) => (room ? state.snake.body[0] < 16 : steps >= 60),
      ];
      const saves = moments.map((isDue) => autoplay(state, isDue) && viaJson(state));
      while (seed % 5 === 0 && state.status === "playing") advance(state);
      return [...saves, viaJson(state)];
    });
  }

  test("a state plays on, by bot and by hand, and saves again", () => {
    checkMutations({
      samples: savedGames(),
      runs: RUNS,
      parse: parseState,
      use(state) {
        const autopilot = createAutopilot();
        for (let steps = 0; steps < 12; steps++) {
          if (steps < 3) advance(state, { turn: autopilot(state) });
          else circle(state, 1);
          if (steps % 3 === 0) parseState(viaJson(state));
        }
        expect(parseState(viaJson(state))).toEqual(state);
      },
    });
  });

  const options = [...MODES.map((mode) => ({ mode })), { mode: "classic", board: { width: 4, height: 9 } }];
  const replays = options.map((chosen) => createReplay(chosen, ["left", undefined, "up", ...Array(30)]));

  test("options start a game that plays and saves", () => {
    checkMutations({
      samples: replays.map((replay) => replay.options),
      runs: RUNS,
      parse: createGame,
      use(state) {
        circle(state, 6);
        expect(parseState(viaJson(state))).toEqual(state);
      },
    });
  });

  test("a replay verifies, and is recorded again as the same run", () => {
    checkMutations({
      samples: replays,
      runs: RUNS,
      parse: (value) => ({ ...parseReplay(value), value }),
      use: ({ options, turns, value }) =>
        expect(verifyReplay(createReplay(options, turns))).toEqual(verifyReplay(value)),
    });
  });

  test("a stage is checked to the end", () => {
    checkMutations({
      samples: Array.from({ length: 20 }, (_, index) => stages.stage(index + 1)),
      runs: RUNS,
      parse: checkStage,
      use: (problems) => expect(problems.filter(({ message }) => message === "")).toEqual([]),
    });
  });
});

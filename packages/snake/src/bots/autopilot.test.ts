import { seedRandom } from "@core/kit";
import { expect, test } from "vitest";
import { advance, cloneState, createGame } from "../index.ts";
import { autoplay } from "../playtest.ts";
import { createAutopilot } from "./index.ts";

test.each([
  ["journey", 1, 18],
  ["journey", 31, 40],
  ["levels", 1, 8],
  ["classic", 1, 12],
])("the autopilot takes %s from stage %i to %i", (mode, startStage, goal) => {
  for (const seed of [0, 0xffff_ffff]) {
    const state = createGame({ mode, seed, startStage });
    autoplay(state, ({ stage, steps }) => stage === goal || steps > 5000);
    expect(state).toMatchObject({ status: "playing", stage: goal });
  }
});

test("it cannot foresee apples: its turns do not depend on the game's luck, and it changes nothing", () => {
  const state = createGame({ seed: 5, startStage: 12 });
  const [seeing, blind] = [createAutopilot(), createAutopilot()];
  while (state.stage < 16 && state.status === "playing") {
    const before = cloneState(state);
    const turn = seeing(state);
    expect(state).toEqual(before);
    expect(blind({ ...state, random: seedRandom(state.steps, 99) })).toBe(turn);
    advance(state, { turn });
  }
  expect(state.stage).toBe(16);
});

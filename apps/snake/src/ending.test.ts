import { createGame, step } from "@core/snake";
import { expect, test } from "vitest";
import { endingOf, withFallenRival } from "./ending.ts";

function straightOn(options) {
  let state = createGame(options);
  while (state.status === "playing") state = step(state);
  return state;
}

test("the closed portal is told from the wall beside it", () => {
  const endings = [{ seed: 2 }, { seed: 1 }, { seed: 2, mode: "classic" }].map(straightOn);
  expect(endings.map(({ cause }) => cause)).toEqual(["wall", "wall", "wall"]);
  expect(endings.map(endingOf)).toEqual(["closed-portal", "wall", "wall"]);
});

test("a rival met head-on is named so, and stays in the picture where it fell", () => {
  const state = straightOn({ seed: 27, startStage: 13 });
  expect([state.opponent, endingOf(state)]).toEqual([null, "head-on"]);
  expect(withFallenRival(state).opponent.body).toEqual(state.events.find(({ type }) => type === "rival-downed").cells);
});

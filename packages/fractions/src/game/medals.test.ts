import { expect, test } from "vitest";
import { createGame, medalsOf } from "../index.ts";
import { play, reply, someSeeds } from "../playtest.ts";

/** Takes the first pad, then the second, then the third, without reading. */
function cycle(state) {
  while (state.status === "playing") {
    const pick = state.answers.filter(({ questionIndex }) => questionIndex === state.questionIndex).length;
    play(play(state, {}, state.lockTicks), { pick });
  }
  return [state.score, medalsOf(state).filter(Boolean).length];
}

test("in practice, points and medals go to first attempts", () => {
  const state = reply(reply(reply(reply(createGame({ practice: {} })), 1)));
  expect([state.score, medalsOf(state)]).toEqual([200, [true, false, true]]);
  expect(medalsOf(reply(state, 1))).toEqual([true, false, true]);
});

test("so trying each pad in turn earns only the third that luck gives, where rules 1 gave everything", () => {
  for (const seed of someSeeds(10)) {
    expect(cycle(createGame({ seed, practice: { count: 12 } }))).toEqual([400, 4]);
    expect(cycle(createGame({ seed, rules: 1, practice: { count: 12 } }))).toEqual([1200, 12]);
  }
});

test("the game's own five questions play as under rules 1, where a second attempt earns as much as a first", () => {
  const [first, second] = [1, 2].map((rules) => reply(reply(createGame({ rules }), 1)));
  expect(second).toEqual({ ...first, rules: 2 });
  expect([second.score, medalsOf(second)]).toEqual([100, [true]]);
});

import { expect, test } from "vitest";
import { advance, cloneState, cpuTurn, createGame } from "../index.ts";

test.each([
  ["easy", "normal"],
  ["normal", "hard"],
])("%s loses most of its rounds to %s", (...levels) => {
  const wins = [0, 0];
  for (let seed = 0; seed < 20; seed++) {
    const state = createGame({ seed, arena: "tour" });
    while (!state.roundOver) advance(state, { turns: levels.map((level, seat) => cpuTurn(state, seat, level)) });
    if (state.roundWinner !== null) wins[state.roundWinner]++;
  }
  expect(wins[1]).toBeGreaterThan(2 * wins[0]);
});

test("a CPU changes nothing, and does not read the luck to come", () => {
  const state = createGame({ arena: "gauntlet", seed: 3 });
  while (state.steps < 60) {
    const before = cloneState(state);
    const turns = [0, 1].map((seat) => cpuTurn(state, seat, "hard"));
    expect([state, cpuTurn({ ...state, random: [1, 2, 3, 4] }, 0, "hard")]).toEqual([before, turns[0]]);
    advance(state, { turns });
  }
});

test("a seat or a difficulty that does not exist is named", () => {
  expect(() => cpuTurn(createGame(), 2)).toThrow(expect.objectContaining({ field: "seat" }));
  expect(() => cpuTurn(createGame(), 0, "expert")).toThrow(expect.objectContaining({ field: "difficulty" }));
});

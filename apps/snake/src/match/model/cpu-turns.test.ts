import { cpuTurn, createGame, step } from "@core/snake/match";
import { expect, test } from "vitest";
import { CpuTurns } from "./cpu-turns.ts";

test("CPUs make the same turns however many frames they have had to think in", () => {
  const seats = ["hard", "normal", "easy"].map((driver, slot) => ({ slot, driver }));
  const cpus = new CpuTurns();
  const made = new Set();
  let state = createGame({ players: 3, seed: 4 });
  while (state.steps < 60) {
    for (let frame = 0; frame < state.steps % 6; frame++) cpus.thinkAhead(state, seats);
    const turns = seats.map(({ driver }, seat) => cpus.turnOf(state, seat, driver));
    expect(turns).toEqual(seats.map(({ driver }, seat) => cpuTurn(state, seat, driver)));
    for (const turn of turns) made.add(turn);
    state = step(state, { turns });
  }
  expect(made.size).toBe(5);
});

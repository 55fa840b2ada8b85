import { expect, test } from "vitest";
import { advance, cpuTurn, createGame, legalTurns, safeTurns } from "../index.ts";

test("a cell that another head can reach is not safe, though the turn is legal", () => {
  const state = createGame({ arena: "meadow" });
  const row = 8 * state.board.width;
  Object.assign(state.snakes[0], { body: [row + 10, row + 9], heading: "right" });
  Object.assign(state.snakes[1], { body: [row + 12, row + 13], heading: "left" });
  expect(legalTurns(state, 0)).toEqual(["up", "right", "down"]);
  expect([safeTurns(state, 0), safeTurns(state, 1)]).toEqual([
    ["up", "down"],
    ["up", "down"],
  ]);
  advance(state);
  expect([legalTurns(state, 0), safeTurns(state, 0)]).toEqual([[], []]);
  expect(() => safeTurns(state, 2)).toThrow(expect.objectContaining({ field: "seat" }));
});

test("a seat that takes safe turns crashes only when it has none", () => {
  const state = createGame({ players: 3, arena: "tour", seed: 18 });
  let narrowed = 0;
  while (state.status === "playing" && state.steps < 200) {
    const safe = safeTurns(state, 1);
    if (safe.length === 1) narrowed += 1;
    advance(state, {
      turns: [cpuTurn(state, 0, "easy"), safe[(state.steps >> 3) % safe.length], cpuTurn(state, 2, "easy")],
    });
    if (safe.length > 0) expect(state.snakes[1].crash).toBeNull();
  }
  expect(narrowed).toBeGreaterThan(0);
});

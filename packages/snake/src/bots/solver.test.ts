import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, createGame, DIFFICULTIES } from "../index.ts";
import { at } from "../playtest.ts";
import { solveStage } from "./index.ts";
import { solveRoom } from "./solver.ts";

test("600 stages are beaten, at lengths 4 and 40, by turns that the engine takes through the portal", () => {
  const puzzle = fc.record({
    seed: fc.noBias(fc.nat(0xffff_ffff)),
    stage: fc.noBias(fc.integer({ min: 1, max: 60 })),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    startLength: fc.constantFrom(4, 40),
  });
  fc.assert(
    fc.property(puzzle, ({ stage, ...options }) => {
      const state = createGame({ ...options, startStage: stage, powerUps: false });
      for (const turn of solveStage({ ...options, stage })) advance(state, { turn });
      expect(state).toMatchObject({ status: "playing", stage: stage + 1, room: { step: 0 } });
    }),
    { seed: 9, numRuns: 600 },
  );
});

test("a long snake gets out of a corner that its quickest way in would seal", () => {
  expect(solveStage({ seed: 1901463376, stage: 2, startLength: 40 })).toBeDefined();
});

test("a room that cannot be beaten has no solution", () => {
  const state = createGame({ powerUps: false });
  const across = Array.from({ length: 16 }, (_, x) => [at(x, 9), at(x, 16)]).flat();
  state.board = { ...state.board, walls: [...state.board.walls, ...across] };
  expect(solveRoom(state, [6, 40])).toBeUndefined();
});

test.each([
  ["options.seed", { stage: 1 }],
  ["options.stage", { seed: 0, stage: 0 }],
  ["options.startLength", { seed: 0, stage: 1, startLength: 201 }],
])("a bad %s is named in the error", (field, options) => {
  expect(() => solveStage(options)).toThrow(expect.objectContaining({ field }));
});

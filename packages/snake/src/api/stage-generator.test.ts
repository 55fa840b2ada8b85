import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkStage } from "../check/index.ts";
import { createGame, StageGenerator, step } from "../index.ts";

const SEEDS = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom(0, 0xffff_ffff) },
  { weight: 50, arbitrary: fc.noBias(fc.nat(0xffff_ffff)) },
);
const NUMBERS = fc.oneof(
  { weight: 9, arbitrary: fc.noBias(fc.integer({ min: 1, max: 60 })) },
  { weight: 1, arbitrary: fc.integer({ min: 61, max: 1e9 }) },
);
const forStages = (numRuns, check) => fc.assert(fc.property(SEEDS, NUMBERS, check), { seed: 16_24, numRuns });
const stageOf = (seed, number) => new StageGenerator(seed).stage(number);

describe("every stage", () => {
  test("keeps all its promises, over 5,000 of them and every pair that may mix", () => {
    const pairs = new Set();
    forStages(5000, (seed, number) => {
      const stage = stageOf(seed, number);
      if (stage.elements.length === 2) pairs.add(stage.elements.toSorted().join());
      expect(checkStage(stage)).toEqual([]);
    });
    expect(pairs.size).toBe(66 - 4);
  });

  test("is entered under the last one's portal, and shares no element with it", () => {
    forStages(1000, (seed, number) => {
      fc.pre(number > 1);
      const [before, stage] = [stageOf(seed, number - 1), stageOf(seed, number)];
      expect(stage.entry).toEqual(before.portal.map((cell) => cell + 23 * 16));
      if (number > 15) expect(stage.elements.filter((id) => before.elements.includes(id))).toEqual([]);
    });
  });

  test("is the same whatever was built before it, and is the one a game plays", () => {
    forStages(200, (seed, number) => {
      const generator = new StageGenerator(seed);
      generator.stage(77);
      expect(generator.stage(number)).toEqual(createGame({ seed, startStage: number }).board);
    });
  });

  test("lets a long snake live ten steps from any entry column, in the real engine", () => {
    const survives = (state) =>
      state.status === "playing" &&
      (state.steps === 10 || ["up", "left", "right", "down"].some((turn) => survives(step(state, { turn }))));
    forStages(500, (seed, number) => {
      const state = createGame({ seed, startStage: number, startLength: 40, difficulty: "hard" });
      for (const cell of state.board.entry) {
        state.snake.body = state.snake.body.map((_, index) => cell + 16 * index);
        expect(survives(state)).toBe(true);
      }
    });
  });
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 40])("stage %i differs from seed to seed", (number) => {
  const layouts = [...Array(100).keys()].map((seed) => {
    const { walls, ice, rings, saws, blinkers } = stageOf(seed, number);
    return JSON.stringify([walls, ice, rings, saws, blinkers]);
  });
  expect(new Set(layouts).size).toBeGreaterThanOrEqual(number === 2 ? 25 : 85);
});

test("rules 1 build the stages that they always have", () => {
  const golden = JSON.parse(
    readFileSync(new URL("../../../../fixtures/snake/v1/golden-stages.json", import.meta.url), "utf8"),
  );
  for (const { seed, sha256 } of golden.seeds) {
    const stages = Array.from({ length: golden.stages }, (_, index) => new StageGenerator(seed, 1).stage(index + 1));
    const text = JSON.stringify(stages.map((stage) => golden.fields.map((field) => stage[field])));
    expect(createHash("sha256").update(text).digest("hex")).toBe(sha256);
  }
});

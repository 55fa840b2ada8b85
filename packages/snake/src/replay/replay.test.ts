import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGame, createReplay, DIRECTIONS, MODES, parseReplay, verifyReplay } from "../index.ts";
import { autoplay } from "../playtest.ts";

const SETTINGS = { seed: 64, numRuns: 500 };
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const refusal = (field, words = "") =>
  expect.objectContaining({ name: "InputError", field, message: expect.stringContaining(words) });

test("any turns come back exactly, in at most half a byte a step", () => {
  const burst = fc.tuple(fc.constantFrom(...DIRECTIONS, undefined), fc.oneof(fc.constant(1), fc.nat(150)));
  fc.assert(
    fc.property(fc.array(burst, { maxLength: 40 }), (bursts) => {
      const turns = bursts.flatMap(([turn, count]) => Array(count).fill(turn));
      const replay = createReplay({}, turns);
      expect(parseReplay(viaJson(replay)).turns).toStrictEqual(turns);
      expect(replay.turns.length).toBeLessThanOrEqual(Math.ceil(turns.length / 2));
      expect(replay.turns).toBe(encodeURIComponent(replay.turns));
    }),
    SETTINGS,
  );
});

test("the longest replay is under a byte a step, and one step more is refused", () => {
  const turns = Array.from({ length: 200_000 }, (_, index) => DIRECTIONS[index % 4]);
  const replay = createReplay({ mode: "classic", powerUps: false }, turns);
  expect(JSON.stringify(replay).length).toBeLessThan(101_000);
  expect(verifyReplay(replay)).toMatchObject({ status: "playing", steps: 200_000, durationMs: 200_000 * 130 });
  expect(() => createReplay({}, [...turns, "up"])).toThrow(refusal("turns", "0 to 200000"));
});

test.each(MODES)("a run of %s verifies to what was played", (mode) => {
  const options = { mode, difficulty: "hard", seed: 0xfedc_ba98 };
  const state = createGame(options);
  const turns = autoplay(state, ({ steps }) => steps === 400);
  const { status, cause, score, stage, steps, timeMs } = state;
  expect(score).toBeGreaterThan(0);
  expect(verifyReplay(viaJson(createReplay(options, turns)))).toMatchObject({
    ...{ status, cause, score, stage, steps, durationMs: timeMs, extraSteps: 0 },
    options: { ...options, rules: state.rules, startStage: 1, startLength: 4, powerUps: true },
  });
});

test("steps after the end are counted, and not played", () => {
  expect(verifyReplay(createReplay({}, Array(20)))).toMatchObject({ status: "lost", steps: 12, extraSteps: 8 });
});

test("createReplay names a bad turn or option", () => {
  expect(() => createReplay({}, ["up", "north"])).toThrow(refusal("turns[1]"));
  expect(() => createReplay({ seed: -1 }, [])).toThrow(refusal("options.seed"));
});

describe("a bad replay", () => {
  const good = createReplay({}, ["left", undefined, "down", "right"]);

  test.each([
    [{ version: 999, other: "fields" }, "version", "newer version of the game"],
    [{ options: { ...good.options, rules: 999, other: 1 } }, "options.rules", "newer version of the game"],
    [{ options: { seed: 1 } }, "options.rules", "is missing"],
    [{ options: { rules: 1, mode: "levels", difficulty: "easy" } }, "options.seed", "is missing"],
    [{ options: { ...good.options, mode: "pong" } }, "options.mode", "must be one of"],
    [{ version: "1" }, "version", "whole number"],
    [{ steps: 200_001 }, "steps", "0 to 200000"],
    [{ steps: 9 }, "turns", "is cut short"],
    [{ steps: 3 }, "turns", "goes on after"],
    [{ turns: "_".repeat(5e6) }, "turns", "goes on after"],
    [{ turns: "A*" }, "turns", "at position 1"],
    [{ turns: ["up"] }, "turns", "must be text"],
    [{ score: 9999 }, "score", "not a known field"],
  ])("is refused by name (%#)", (change, field, words) => {
    expect(() => verifyReplay({ ...good, ...change })).toThrow(refusal(`replay.${field}`, words));
  });

  test("never gets past with anything but an InputError", () => {
    const mangled = fc
      .record({ steps: fc.nat(30), turns: fc.string({ maxLength: 8 }) })
      .map((change) => ({ ...good, ...change }));
    fc.assert(
      fc.property(fc.oneof(fc.anything(), mangled), (value) => {
        try {
          expect(parseReplay(value).turns).toHaveLength(value.steps);
        } catch (error) {
          expect(error.name).toBe("InputError");
        }
      }),
      SETTINGS,
    );
  });
});

const V1 = new URL("../../../../fixtures/snake/v1/", import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, V1), "utf8"));

test.each(readdirSync(new URL("replays", V1)))("the stored replay %s still gives its result", (file) => {
  const expected = read("replay-results.json")[file];
  expect(expected.score).toBeGreaterThan(0);
  expect(verifyReplay(read(`replays/${file}`))).toMatchObject(expected);
});

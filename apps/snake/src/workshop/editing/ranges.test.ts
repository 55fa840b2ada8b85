import { createGame, InputError } from "@core/snake";
import { expect, test } from "vitest";
import { FASTEST_LEVEL, LAST_JOURNEY_STAGE, LAST_SEED } from "./ranges.ts";

test("the slider ends at the first level that is as fast as the Journey gets", () => {
  const stepMsAt = (startStage) => createGame({ startStage, difficulty: "normal" }).stepMs;
  expect(stepMsAt(FASTEST_LEVEL)).toBe(stepMsAt(LAST_JOURNEY_STAGE));
  expect(stepMsAt(FASTEST_LEVEL - 1)).toBeGreaterThan(stepMsAt(FASTEST_LEVEL));
});

test("the last stage and the last seed are the engine's", () => {
  expect(createGame({ startStage: LAST_JOURNEY_STAGE, seed: LAST_SEED }).status).toBe("playing");
  expect(() => createGame({ startStage: LAST_JOURNEY_STAGE + 1 })).toThrow(InputError);
  expect(() => createGame({ seed: LAST_SEED + 1 })).toThrow(InputError);
});

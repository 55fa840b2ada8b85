// Plays a later release, which has added a field to the state and changed the format of progress.
import { addField } from "@core/kit";
import { expect, test, vi } from "vitest";
import { createGame, parseProgress, parseState, progressOf } from "./index.ts";
import { sample } from "./playtest.ts";

vi.mock("./platformer/saved-body.ts", async (original) => {
  const [real, v] = [await original(), await import("valibot")];
  return { ...real, bodyFields: (world) => ({ ...real.bodyFields(world), hat: v.string() }) };
});
vi.mock("./upgrades.ts", async (original) => {
  const real = await original();
  return {
    STATE_UPGRADES: [...real.STATE_UPGRADES, (stored) => addField("duck.hat", "none")(stored)],
    PROGRESS_UPGRADES: [...real.PROGRESS_UPGRADES, (stored) => ({ ...stored, asked: stored.asked + 100 })],
  };
});

test.each(["state", "practice-state"])("the released %s opens after a field is added", (name) => {
  const saved = sample(name);
  expect(parseState(saved)).toMatchObject({ ...saved, duck: { ...saved.duck, hat: "none" } });
});

test("a state that has the field keeps its value", () => {
  const saved = sample("state");
  expect(parseState({ ...saved, duck: { ...saved.duck, hat: "straw" } }).duck.hat).toBe("straw");
});

test("stored progress is upgraded once, wherever it comes in", () => {
  const progress = sample("progress");
  const upgraded = parseProgress(progress);
  expect(upgraded).toMatchObject({ version: progressOf(createGame()).version, asked: progress.asked + 100 });
  expect(upgraded.version).toBeGreaterThan(1);
  expect(parseProgress(upgraded)).toEqual(upgraded);
  expect(createGame({ practice: { progress } }).practice.asked).toBe(upgraded.asked + 1);
});

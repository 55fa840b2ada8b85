// Pretends that a field of the state and an option were added after a release, by taking them out of its samples.
import { readdirSync, readFileSync } from "node:fs";
import { isTooNew } from "@core/kit";
import { expect, test, vi } from "vitest";
import { createGame, createReplay, parseState, verifyReplay } from "../index.ts";

vi.mock("./upgrades.ts", async (original) => {
  const { addField } = await import("@core/kit");
  const { STATE_UPGRADES, REPLAY_UPGRADES, ...rest } = await original();
  return {
    ...rest,
    STATE_UPGRADES: [...STATE_UPGRADES, addField("snake.ghostHeldSteps", 0), addField("opponent.ghostHeldSteps", 0)],
    REPLAY_UPGRADES: [...REPLAY_UPGRADES, addField("options.powerUps", true)],
  };
});

const V1 = new URL("../../../../fixtures/snake/v1/", import.meta.url);
const read = (path, without) =>
  JSON.parse(readFileSync(new URL(path, V1), "utf8"), (key, value) => (key === without ? undefined : value));

test.each(readdirSync(new URL("states", V1)))("the state %s opens, though it lacks a field added since", (file) => {
  expect(parseState(read(`states/${file}`, "ghostHeldSteps"))).toEqual(read(`states/${file}`));
  expect(() => parseState(read(`states/${file}`, "shield"))).toThrow("state.snake.shield is missing");
});

test.each(readdirSync(new URL("replays", V1)))("the replay %s plays, though it lacks an option added since", (file) => {
  const lacking = read(`replays/${file}`).options.powerUps ? "powerUps" : undefined;
  expect(verifyReplay(read(`replays/${file}`, lacking))).toMatchObject(read("replay-results.json")[file]);
});

test("a replay written after the option was added has the next version, and must have the option", () => {
  const replay = createReplay({ powerUps: false }, []);
  expect(replay.version).toBeGreaterThan(1);
  const options = { ...replay.options, powerUps: undefined };
  expect(() => verifyReplay({ ...replay, options })).toThrow("replay.options.powerUps is missing");
});

test("a state from later rules is told from a damaged one, whatever else it holds", () => {
  const state = createGame();
  expect(() => parseState({ novelty: true, ...state, rules: state.rules + 1 })).toThrow(expect.toSatisfy(isTooNew));
});

import { readFileSync } from "node:fs";
import * as snake from "@core/snake";
import { expect, test } from "vitest";
import { lab } from "../run-lab.ts";
import { record } from "./recording.ts";
import { ARENA_FIELDS } from "./snake.ts";

const scripts = [{ name: "a duel", options: { mode: "versus" }, inputs: [{}, {}, { turn: "left" }] }];

test("a version that is recorded is never recorded again", () => {
  const file = new URL("../../../../fixtures/snake/v1/goldens/journey.json", import.meta.url);
  const before = readFileSync(file, "utf8");
  const { status, stderr } = lab(["goldens", "snake", "--rules", "1"]);
  expect([status, readFileSync(file, "utf8")]).toEqual([1, before]);
  expect(stderr).toContain("is already recorded, and must not change");
});

test("a recording counts repeated inputs, and its hash follows the play", () => {
  const suite = { fields: ARENA_FIELDS, scripts };
  const [run] = record(snake, suite).runs;
  expect(run.inputs).toEqual([
    [{}, 2],
    [{ turn: "left" }, 1],
  ]);
  const changed = { ...snake, advance: (state, input) => [snake.advance(state, input), state.opponent.apples++] };
  expect(record(changed, suite).runs[0].hash).not.toBe(run.hash);
});

test("a recording that would leave part of the state unpinned is refused", () => {
  const fields = ARENA_FIELDS.filter((field) => field !== "events" && field !== "opponent.shield");
  expect(() => record(snake, { fields, scripts })).toThrow("would not pin opponent.shield, events");
});

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createGame, parseState, StageGenerator } from "../index.ts";
import { autoplay } from "../playtest.ts";

const naming = (field) => expect.objectContaining({ name: "InputError", field });

test("the default is a Journey on Normal", () => {
  expect(createGame()).toMatchObject({ mode: "journey", difficulty: "normal", seed: 0, stage: 1, powerUps: true });
});

test.each([
  [{ mode: "race" }, "mode"],
  [{ difficulty: "Normal" }, "difficulty"],
  [{ startStage: 0 }, "startStage"],
  [{ mode: "versus", startStage: 2 }, "startStage"],
  [{ startLength: 0 }, "startLength"],
  [{ startLength: 201 }, "startLength"],
  [{ mode: "classic", board: { width: 4, height: 4 }, startLength: 16 }, "startLength"],
  [{ powerUps: "no" }, "powerUps"],
  [{ board: { width: 10, height: 10 } }, "board"],
  [{ mode: "classic", board: { width: 3, height: 10 } }, "board.width"],
  [{ mode: "classic", board: { width: 10, height: 1e9 } }, "board.height"],
])("createGame(%j) names %s", (options, field) => {
  expect(() => createGame(options)).toThrow(naming(`options.${field}`));
});

test("StageGenerator names a bad seed, rules version or number", () => {
  expect(() => new StageGenerator(-1)).toThrow(naming("seed"));
  expect(() => new StageGenerator(1, 999)).toThrow(naming("rules"));
  expect(() => new StageGenerator(1).stage(1.5)).toThrow(naming("number"));
});

test.each([
  ["state.board.walls", (state) => state.board.walls.push(100)],
  ["state.board.walls[0]", (state) => state.board.walls.shift()],
  ["state.goal", (state) => Object.assign(state, { goal: 1 })],
  ["state.stepMs", (state) => Object.assign(state, { stepMs: 999 })],
  ["state.cause", (state) => Object.assign(state, { status: "lost" })],
  ["state.snake.body", (state) => state.snake.body.splice(0)],
  ["state.snake.body[0]", (state) => state.snake.body.shift()],
  ["state.items[0].cell", (state) => Object.assign(state.items[0], { cell: 384 })],
  ["state.room.portalOpen", (state) => Object.assign(state.room, { portalOpen: true })],
  ["state.room.posts[0]", (state) => state.room.posts.push(200)],
  ["state.room.posts", (state) => state.room.posts.push(state.board.posts[0], state.board.posts[0])],
  ["state.items", (state) => state.items.push(state.items[0])],
  ["state.opponent", (state) => Object.assign(state, { opponent: state.snake })],
])("parseState names %s when it does not fit the rest", (field, damage) => {
  const saved = JSON.parse(JSON.stringify(createGame({ startStage: 3 })));
  damage(saved);
  expect(() => parseState(saved)).toThrow(naming(field));
});

test("a meteor that would hold up all later ones is refused", () => {
  const state = createGame({ startStage: 12 });
  state.room.meteors = [{ cell: 100, landsAt: 9999 }];
  expect(() => parseState(state)).toThrow(naming("state.room.meteors[0].landsAt"));
});

const STATES = new URL("../../../../fixtures/snake/v1/states/", import.meta.url);

test.each(readdirSync(STATES))("the saved state %s opens whole, and plays on", (file) => {
  const saved = JSON.parse(readFileSync(new URL(file, STATES), "utf8"));
  const state = parseState(saved);
  expect(state).toEqual(saved);
  autoplay(state, ({ score }) => score > saved.score);
  expect(state.score).toBeGreaterThan(saved.score);
});

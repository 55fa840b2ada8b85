import { expect, test } from "vitest";
import { createAutopilot } from "../bots/index.ts";
import { COURSES } from "../course/index.ts";
import { advance, createGame, DIRECTIONS, deadlyCells, ITEM_KINDS, step } from "../index.ts";
import { at, room } from "../playtest.ts";
import { createEnv, PLANES } from "./index.ts";
import { observe } from "./planes.ts";

/** The cells of a plane that are not 0, with their values. */
function read(observation, plane, { width, height }) {
  const area = width * height;
  const values = observation.subarray(PLANES.indexOf(plane) * area, (PLANES.indexOf(plane) + 1) * area);
  const marked = {};
  for (let cell = 0; cell < area; cell++) if (values[cell]) marked[cell] = values[cell];
  return marked;
}

const marks = (cells, value) => Object.fromEntries(cells.map((cell) => [cell, value]));

function expectedPlanes({ board, snake, opponent, items, room }) {
  const counted = (body) =>
    Object.fromEntries(
      body
        .toReversed()
        .map((cell, index) => [cell, index + 1])
        .filter(([cell]) => cell < board.width * board.height),
    );
  const open = room?.portalOpen ? board.portal : [];
  return {
    wall: marks([...board.walls.filter((cell) => !open.includes(cell)), ...(room?.posts ?? [])], 1),
    head: { [snake.body[0]]: 1 + DIRECTIONS.indexOf(snake.heading) },
    body: counted(snake.body),
    opponent: counted(opponent?.body ?? []),
    item: Object.fromEntries(items.map(({ cell, kind }) => [cell, 1 + ITEM_KINDS.indexOf(kind)])),
    floor: Object.assign(
      marks(board.ice ?? [], 1),
      marks(open, 2),
      ...(board.rings ?? []).map((pair, index) => marks(pair, 3 + index)),
    ),
    creature: Object.assign(
      Object.fromEntries((room?.beetles ?? []).map(({ cell, heading }) => [cell, 1 + DIRECTIONS.indexOf(heading)])),
      room?.spectre && { [room.spectre.cell]: room.spectre.stunnedSteps > 0 ? 6 : 5 },
    ),
  };
}

/** Where the rules say that hazards strike next, with all else that is deadly taken away. */
function struckCells(state) {
  if (!state.room) return [];
  const bare = { board: { ...state.board, walls: [] }, room: { ...state.room, posts: [], beetles: [], spectre: null } };
  return deadlyCells({ ...state, ...bare, opponent: null, snake: { ...state.snake, body: [0] } });
}

test.each([
  [{ mode: "journey", seed: 3 }, 800],
  [{ mode: "journey", seed: 4, startStage: 30 }, 500],
  [{ mode: "classic", seed: 5, board: { width: 9, height: 7 } }, 150],
  [{ mode: "levels", seed: 6, startLength: 9 }, 250],
  [{ mode: "versus", seed: 7 }, 150],
  [{ mode: "journey", course: COURSES.at(-1) }, 300],
])("an episode is the game that advance plays, and its planes are as documented (%#)", (options, maxSteps) => {
  const env = createEnv({ ...options, maxSteps });
  const game = createGame(options);
  const autopilot = createAutopilot();
  let { observation } = env.reset();
  const planes = { classic: 3, levels: 4, versus: 5, journey: 8 }[options.mode];
  expect(env.observationSpace.shape).toEqual([planes, game.board.height, game.board.width]);
  expect(observation).toHaveLength(planes * game.board.height * game.board.width);
  let total = 0;
  for (let isOver = false; !isOver; ) {
    const expected = expectedPlanes(game);
    expect(
      Object.fromEntries(Object.keys(expected).map((plane) => [plane, read(observation, plane, game.board)])),
    ).toEqual(expected);
    const imminent = Object.entries(read(observation, "hazard", game.board)).filter(([, steps]) => steps === 1);
    expect(imminent.map(([cell]) => Number(cell))).toEqual(struckCells(game));

    const turn = autopilot(game);
    advance(game, { turn });
    const result = env.step(DIRECTIONS.indexOf(turn));
    total += result.reward;
    observation = result.observation;
    isOver = result.terminated || result.truncated;
    expect(result.info).toMatchObject({ score: total, steps: game.steps, stage: game.stage, status: game.status });
  }
  expect(env.state).toEqual(game);
  expect(total).toBeGreaterThan(0);
});

test("the hazard plane counts down to the step at which a beam or a meteor strikes", () => {
  const lasers = [{ emitter: at(0, 3), cells: [at(1, 3)], off: 2, warn: 3, on: 2, offset: 0 }];
  let state = room({ elements: ["lasers", "meteors"], lasers }, 12, 20, "up");
  state.room.meteors = [{ cell: at(0, 8), landsAt: 3 }];
  const seen = Array.from({ length: 7 }, () => {
    const plane = read(observe(state, new Uint8Array(PLANES.length * 384)), "hazard", state.board);
    state = step(state);
    return `${plane[at(1, 3)] ?? 0}${plane[at(0, 9)] ?? 0}`;
  });
  expect(seen).toEqual(["03", "42", "31", "20", "10", "10", "00"]);
});

test("an observation is the caller's to keep or to change", () => {
  const env = createEnv();
  const first = env.reset().observation;
  const copy = first.slice();
  for (let step = 0; step < 100; step++) env.step((step + 1) % 4).observation.fill(9);
  expect(first).toEqual(copy);
  expect(env.reset({ seed: 0 }).observation).toEqual(copy);
});

test("a crash terminates, maxSteps truncates, and either way the next step must be a reset", () => {
  const ending = (maxSteps) => {
    const env = createEnv({ mode: "classic", board: { width: 4, height: 4 }, maxSteps });
    expect(() => env.step(0)).toThrow("call reset first");
    env.reset();
    let result = env.step(0);
    while (!result.terminated && !result.truncated) result = env.step(0);
    expect(() => env.step(0)).toThrow("call reset first");
    return [result.terminated, result.truncated, result.info.cause, env.reset().info.steps];
  };
  expect(ending(undefined)).toEqual([true, false, "wall", 0]);
  expect(ending(2)).toEqual([false, true, null, 0]);
  expect(ending(3)).toEqual([true, true, "wall", 0]);
});

test("resets without a seed give new games, in a series that the last seed given fixes", () => {
  const series = (env, first) => [env.reset(first), env.reset(), env.reset()].map(({ info }) => info.seed);
  const used = createEnv();
  const fromZero = series(used);
  expect(fromZero[0]).toBe(0);
  expect(new Set([...fromZero, ...series(used, { seed: 9 })]).size).toBe(6);
  expect(series(used, { seed: 9 })).toEqual(series(createEnv({ seed: 9 })));
  expect(series(used, { seed: 0 })).toEqual(fromZero);
});

test.each([
  [() => createEnv({ maxSteps: 0 }), "options.maxSteps"],
  [() => createEnv({ max_steps: 9 }), "options.max_steps"],
  [() => createEnv({ mode: "chess" }), "options.mode"],
  [() => createEnv(null), "options"],
  [() => createEnv().reset(7), "options"],
  [() => createEnv().reset({ seed: -1 }), "options.seed"],
])("a bad option is named (%#)", (call, field) => {
  expect(call).toThrow(expect.objectContaining({ name: "InputError", field }));
});

test.each([4, -1, 0.5, Number.NaN, "1", "up", undefined])(
  "the action %s is refused, and no step is taken",
  (action) => {
    const env = createEnv();
    env.reset();
    expect(() => env.step(action)).toThrow(expect.objectContaining({ field: "action" }));
    expect(env.step(0).info.steps).toBe(1);
  },
);

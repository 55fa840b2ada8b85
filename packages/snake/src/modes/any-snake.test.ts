// The rules, hazards and controllers under a game that no mode has: several equal snakes on a wide board.
import { expect, test } from "vitest";
import { moveHazards } from "../elements/hazards.ts";
import { createGame } from "../index.ts";
import { createSnake, straightBody } from "../model/snake.ts";
import { stockApples } from "../rules/items.ts";
import { moveSnakes } from "../rules/moving.ts";
import { pickUp } from "../rules/pickups.ts";
import { steer } from "../rules/steering.ts";
import { RULES_1 } from "../rulesets/rules-1.ts";

const WIDTH = 40;
const at = (x, y) => y * WIDTH + x;
const BEHIND = { up: WIDTH, right: -1, down: -WIDTH, left: 1 };

function match(starts, parts = {}) {
  const solo = createGame({ powerUps: false });
  const board = {
    ...solo.board,
    width: WIDTH,
    height: 12,
    walls: [],
    itemCells: [...Array(WIDTH * 12).keys()],
    ...parts,
  };
  const { difficulty, powerUps, stage, stepMs, timeMs, room, random } = solo;
  const snakes = starts.map(([x, y, heading]) => createSnake(straightBody(at(x, y), BEHIND[heading], 4), heading));
  const [reports, scores] = [[], snakes.map(() => 0)];
  return {
    state: { difficulty, powerUps, stage, stepMs, timeMs, room, random, board, items: [], events: [] },
    tuning: RULES_1.tuning,
    snakes,
    reports,
    scores,
    report: (snake, event) => reports.push({ seat: snakes.indexOf(snake), ...event }),
    score(snake, points) {
      scores[snakes.indexOf(snake)] += points;
      return points;
    },
  };
}

test("three heads that meet all crash, whatever their seats, and a fourth snake goes on", () => {
  const starts = [
    [34, 5, "right"],
    [36, 5, "left"],
    [35, 6, "up"],
    [5, 5, "right"],
  ];
  expect(moveSnakes(match(starts))).toEqual(["head-on", "head-on", "head-on", null]);
  expect(moveSnakes(match(starts.toReversed()))).toEqual([null, "head-on", "head-on", "head-on"]);
});

test("a beam kills one snake and cuts another, while a third takes a ring and a fourth is held by ice", () => {
  const laser = { emitter: at(39, 5), cells: [at(38, 5), at(37, 5), at(36, 5)], off: 1, warn: 0, on: 5, offset: 0 };
  const ice = [at(10, 8), at(11, 8), at(12, 8)];
  const starts = [
    [38, 6, "up"],
    [36, 4, "up"],
    [20, 5, "right"],
    [10, 8, "right"],
  ];
  const game = match(starts, { lasers: [laser], rings: [[at(21, 5), at(33, 9)]], ice });
  steer(game, game.snakes[3], "up");
  const danger = moveHazards(game, RULES_1.journey.hazards);
  expect(moveSnakes(game, danger)).toEqual(["laser", null, null, null]);
  danger.cutTail(game.snakes[1]);
  expect(game.reports).toEqual([
    { seat: 3, type: "refused", reason: "on-ice" },
    { seat: 2, type: "teleported", from: at(21, 5), to: at(33, 9) },
    { seat: 1, type: "cut", cause: "laser", cells: [at(36, 5), at(36, 6)] },
  ]);
});

test("the CPU can take any seat, and each snake scores for itself", () => {
  const game = match([
    [5, 2, "right"],
    [20, 6, "right"],
    [34, 9, "left"],
  ]);
  for (let steps = 0; steps < 100; steps++) {
    stockApples(game, 4);
    for (const snake of game.snakes) steer(game, snake, RULES_1.versus.cpu(game, snake));
    expect(moveSnakes(game)).toEqual([null, null, null]);
    for (const snake of game.snakes) pickUp(game, snake);
  }
  expect(Math.min(...game.scores)).toBeGreaterThan(0);
  expect(game.scores).toEqual(game.snakes.map(({ apples }) => 10 * apples));
});

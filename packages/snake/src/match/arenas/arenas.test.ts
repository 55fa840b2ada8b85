import { describe, expect, test } from "vitest";
import { DIRECTIONS, neighbour, OUTSIDE, opposite } from "../../grid/grid.ts";
import { advance, createGame } from "../index.ts";
import { ARENAS } from "../model/options.ts";
import { DRAWINGS_1 } from "./drawings-1.ts";

/** Where a head can be next, as "cell heading", by a reading of the board that shares nothing with the rules. */
function movesFrom(board, place) {
  const [cell, heading] = [Number.parseInt(place, 10), place.split(" ")[1]];
  return (board.ice.includes(cell) ? [heading] : DIRECTIONS.filter((way) => way !== opposite(heading))).flatMap(
    (way) => {
      const next = neighbour(board, cell, way);
      const twin = board.rings.find((pair) => pair.includes(next))?.find((ring) => ring !== next);
      return next === OUTSIDE || board.walls.includes(next) ? [] : `${twin ?? next} ${way}`;
    },
  );
}

describe.each(ARENAS)("%s", (arena) => {
  const { board, snakes } = createGame({ arena, players: 4 });

  test("has all its floor within reach, and no dead end", () => {
    expect(DRAWINGS_1[arena].quarter.map((row) => row.length)).toEqual(Array(9).fill(14));
    const reached = new Set([`${snakes[0].body[0]} right`]);
    for (const place of reached) for (const next of movesFrom(board, place)) reached.add(next);
    expect([...reached].filter((place) => movesFrom(board, place).length === 0)).toEqual([]);
    expect(new Set([...reached].map((place) => Number.parseInt(place, 10))).size + board.walls.length).toBe(27 * 17);
  });

  test("has no rail through a wall, and no beam of nothing", () => {
    expect(board.saws.flatMap(({ path }) => path).filter((cell) => board.walls.includes(cell))).toEqual([]);
    expect(board.lasers.filter(({ cells }) => cells.length < 2)).toEqual([]);
  });

  test("gives a player who has not yet steered eight safe steps", () => {
    const state = createGame({ arena, players: 4, apples: 0 });
    for (let steps = 0; steps < 8; steps++) advance(state);
    expect(state.snakes.map(({ crash, body }) => [crash, body.length])).toEqual(Array(4).fill([null, 4]));
  });
});

test("between them the arenas have every element that a match knows", () => {
  const elements = new Set(ARENAS.flatMap((arena) => createGame({ arena }).board.elements));
  expect([...elements].sort()).toEqual(["blinkers", "blocks", "ice", "lasers", "saws", "teleports"]);
});

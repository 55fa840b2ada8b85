import fc from "fast-check";
import { expect, test } from "vitest";
import { CellSet } from "./cell-set.ts";
import { DIRECTIONS, neighbour, OUTSIDE } from "./grid.ts";
import { Search } from "./search.ts";

const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constantFrom(16, 20, 31, 32, 33, 64, 70));
const span = fc.integer({ min: -4, max: 40 });
const rects = fc.record({ x: span, y: span, width: span, height: span });
/** A board, and a plain list of a random share of its cells. */
const boards = fc
  .tuple(side, side, fc.constantFrom(0, 5, 40, 65, 100), fc.infiniteStream(fc.noBias(fc.nat(99))))
  .map(([width, height, percent, draws]) => {
    const all = [...Array(width * height).keys()];
    const cells = all.filter(() => draws.next().value < percent);
    return { size: { width, height }, all, cells, listed: new Set(cells) };
  });
const forBoards = (extra, check) => fc.assert(fc.property(boards, extra, check), { seed: 32, numRuns: 150 });
const isIn = ({ x, y, width, height }, size, cell, margin = 0) => {
  const [column, row] = [cell % size.width, Math.floor(cell / size.width)];
  return column >= x - margin && column < x + width + margin && row >= y - margin && row < y + height + margin;
};

test("a set holds the cells of its board that were added, whatever its size", () => {
  forBoards(fc.nat(), ({ size, all, cells, listed }, pick) => {
    const set = new CellSet(size, [OUTSIDE, ...cells, all.length, all.length + 40]);
    expect(set.toList()).toEqual(cells);
    expect([OUTSIDE, ...all, all.length].filter((cell) => set.has(cell))).toEqual(cells);
    expect(set.complement().toList()).toEqual(all.filter((cell) => !listed.has(cell)));
    expect(set.firstAmong([OUTSIDE, ...all], 2)).toBe((cells.find((cell) => cell > 0) ?? -2) + 1);
    expect(set.isEmpty()).toBe(cells.length === 0);
    const cell = pick % all.length;
    expect([set.delete(cell), set.delete(cell), set.has(cell)]).toEqual([listed.has(cell), false, false]);
  });
});

test("rectangles are cut to the board, and never wrap round it", () => {
  forBoards(fc.tuple(rects, fc.nat(2)), ({ size, all, cells, listed }, [area, margin]) => {
    const [set, filled, low] = [new CellSet(size, cells), new CellSet(size), new CellSet(size)];
    filled.addRect(area);
    low.addFromRow(area.y);
    expect(filled.toList()).toEqual(all.filter((cell) => isIn(area, size, cell)));
    expect(low.toList()).toEqual(all.filter((cell) => cell >= area.y * size.width));
    expect(set.touches(area, margin)).toBe(cells.some((cell) => isIn(area, size, cell, margin)));
    expect(set.union(filled).toList()).toEqual(all.filter((cell) => listed.has(cell) || filled.has(cell)));
    expect(set.without(filled).toList()).toEqual(cells.filter((cell) => !filled.has(cell)));
  });
});

test("smearing adds each cell's neighbour", () => {
  forBoards(fc.constantFrom(...DIRECTIONS), ({ size, all, cells }, direction) => {
    const wanted = new Set([...cells, ...cells.map((cell) => neighbour(size, cell, direction))]);
    expect(new CellSet(size, cells).smeared(direction).toList()).toEqual(all.filter((cell) => wanted.has(cell)));
  });
});

test("the joined cells, and the search's order and distances, are those of a plain walk", () => {
  forBoards(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), ({ size, cells, listed }, picks) => {
    fc.pre(cells.length > 0);
    const starts = [...new Set(picks.map((pick) => cells[pick % cells.length]))];
    const distances = new Map(starts.map((cell) => [cell, 0]));
    for (const [cell, distance] of distances) {
      for (const next of DIRECTIONS.map((direction) => neighbour(size, cell, direction)))
        if (listed.has(next) && !distances.has(next)) distances.set(next, distance + 1);
    }
    const open = new CellSet(size, cells);
    expect(open.joinedTo(starts).toList()).toEqual([...distances.keys()].sort((a, b) => a - b));

    const search = new Search(open.complement(), starts);
    const found = [];
    for (let cell = search.next(); cell !== undefined; cell = search.next()) {
      found.push([cell, search.distance]);
      search.reachAround(cell);
    }
    expect(found).toEqual([...distances]);
  });
});

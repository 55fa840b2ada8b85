import type { Promises } from "../model/promises.ts";
import type { Stage } from "../model/stage.ts";
import type { Expect } from "./problem.ts";
import { areTouching, beamsOf, CELLS, column, creatureCells, HEIGHT, named, row, WIDTH } from "./room-map.ts";

/** Everything that stands on the floor, below the top wall. */
function builtCells(stage: Stage, promises: Promises): number[] {
  return [
    ...stage.walls.filter((cell) => cell < 0 || cell >= WIDTH),
    ...stage.ice,
    ...stage.rings.flat(),
    ...beamsOf(stage).flatMap(({ cells }) => cells),
    ...promises.hazardCells(stage),
    ...creatureCells(stage),
  ];
}

export function checkShape(stage: Stage, expect: Expect, promises: Promises): void {
  const { portal, entry, posts, walls, number } = stage;
  const isRun = (cells: readonly number[], y: number): boolean =>
    cells.length === 4 && cells.every((cell, index) => row(cell) === y && cell === (cells[0] ?? 0) + index);
  const [first = 0] = portal;
  const expectedPosts = [1, 2].flatMap((y) => [y * WIDTH + first - 1, y * WIDTH + first + 4]);
  const cells = [...builtCells(stage, promises), ...stage.itemCells];

  expect(stage.width === WIDTH && stage.height === HEIGHT, "shape", "the room is not 16 by 24");
  expect(
    cells.every((cell) => Number.isInteger(cell) && cell >= WIDTH && cell < CELLS),
    "shape",
    "a cell is not on the floor",
  );
  expect(new Set(walls.filter((cell) => cell < WIDTH)).size === WIDTH, "shape", "row 0 is not all wall");
  expect(isRun(portal, 0), "shape", "the portal is not four cells of row 0");
  expect(
    number === 1 ? `${entry}` === `${12 * WIDTH + 8}` : isRun(entry, HEIGHT - 1),
    "shape",
    "the entry is out of place",
  );
  expect(
    posts.length === 4 && expectedPosts.every((cell) => posts.includes(cell)),
    "shape",
    "the posts do not flank the portal",
  );
  for (const { path, circuit } of stage.saws) {
    const joined = path.every(
      (cell, index) => (index === 0 && !circuit) || areTouching(cell, path.at(index - 1) ?? -9),
    );
    expect(joined && path.length > 1, "shape", `the rail at ${named(path)} is broken`);
  }
}

export function checkClearGround(stage: Stage, expect: Expect, promises: Promises): void {
  const built = builtCells(stage, promises);
  const [portal, entry] = [column(stage.portal[0] ?? 0), column(stage.entry[0] ?? 0)];
  const underPortal = built.filter(
    (cell) => row(cell) <= 4 && column(cell) >= portal - 2 && column(cell) <= portal + 5,
  );
  const atEntry = built.filter((cell) => row(cell) >= 16 && column(cell) >= entry - 1 && column(cell) <= entry + 4);
  const shared = built.sort((a, b) => a - b).filter((cell, index) => cell === built[index - 1]);
  const dry = HEIGHT - (stage.lava?.rows ?? 0);
  const drowned = [...stage.rings.flat(), ...creatureCells(stage)].filter((cell) => row(cell) >= dry);

  expect(underPortal.length === 0, "clear-ground", `something is built under the portal, at ${named(underPortal)}`);
  expect(atEntry.length === 0, "clear-ground", `something is built at the entry, at ${named(atEntry)}`);
  expect(shared.length === 0, "clear-ground", `two things share ${named(shared)}`);
  expect(drowned.length === 0, "clear-ground", `lava would cover the ring or creature at ${named(drowned)}`);
}

import type { Promises } from "../model/promises.ts";
import type { Stage } from "../model/stage.ts";
import type { Expect } from "./problem.ts";
import { beamsOf, CELLS, HEIGHT, hasCell, headingUp, lavaCells, named, RoomMap, row, WIDTH } from "./room-map.ts";

/** More than a snake that has come through a portal and eaten its apples can cover, with every creature. */
const FEWEST_ITEM_CELLS = 64;

/** With the posts grown, all the floor can be reached, and every entry column leads to the portal round the beams. */
export function checkReach(stage: Stage, expect: Expect, promises: Promises): void {
  const { entry, portal, posts, rings } = stage;
  const map = new RoomMap(stage, posts);
  const { reached } = map.explore(entry.map(headingUp), portal);
  const lost = [...new Array(CELLS).keys()].filter((cell) => !map.isSolid(cell) && !hasCell(reached, cell));
  expect(lost.length === 0, "reachable", `the floor at ${named(lost)} cannot be reached`);

  const detour = new RoomMap(stage, [...posts, ...beamsOf(stage).flatMap(({ cells }) => cells)]).explore(
    entry.map(headingUp),
    portal,
  );
  const stuck = entry.filter((cell) => !detour.onTheWay[headingUp(cell)]);
  expect(stuck.length === 0, "reachable", `there is no way from ${named(stuck)} to the portal that crosses no beam`);

  if (rings.length === 0) return;
  const onFoot = new RoomMap(stage, [...posts, ...rings.flat()]).explore(entry.map(headingUp), portal);
  const divided = !portal.some((cell) => hasCell(onFoot.reached, cell));
  expect(
    divided === (promises.lessons[stage.number - 1] === "teleports"),
    "reachable",
    divided ? "a mix has a dividing wall" : "the rings are not the only way",
  );
}

/** Every item cell can be entered and left again, for the portal, with the posts grown and the lava risen. */
export function checkItems(stage: Stage, expect: Expect, promises: Promises): void {
  const { itemCells, portal, posts, lava } = stage;
  const forbidden = new Set([
    ...stage.walls,
    ...posts,
    ...stage.rings.flat(),
    ...promises.hazardCells(stage),
    ...beamsOf(stage).flatMap(({ cells }) => cells),
  ]);
  const beamRows = stage.lasers.map(({ emitter }) => row(emitter));
  const lastRow = lava ? HEIGHT - lava.rows - 2 : HEIGHT - 1;
  const misplaced = itemCells.filter(
    (cell) => forbidden.has(cell) || beamRows.includes(row(cell)) || row(cell) > lastRow,
  );
  expect(misplaced.length === 0, "items", `an item may appear on a hazard, at ${named(misplaced)}`);
  expect(
    new Set(itemCells).size >= (stage.number === 1 ? 16 : FEWEST_ITEM_CELLS),
    "items",
    "there are too few item cells",
  );
  expect(
    stage.number > 1 || itemCells.every((cell) => row(cell) > 15),
    "items",
    "the first apple is not at the bottom",
  );

  // The lava covers the entry, so the search sets out from under the portal, which any winning snake can get to.
  const starts = portal.map((cell) => headingUp(cell + 3 * WIDTH));
  const { onTheWay } = new RoomMap(stage, [...posts, ...lavaCells(stage)]).explore(starts, portal);
  const traps = itemCells.filter((cell) => !hasCell(onTheWay, cell));
  expect(traps.length === 0, "items", `an item at ${named(traps)} could not be taken and left behind`);
}

import type { Promises } from "../model/promises.ts";
import type { Stage } from "../model/stage.ts";
import type { Expect } from "./problem.ts";
import { beamsOf, cellOfPose, creatureCells, headingUp, named, RoomMap } from "./room-map.ts";

const SAFE_STEPS = 10;

/**
 * From any entry column, a snake of any length can live through the first ten steps. The search counts every cell
 * that a hazard ever covers as deadly, and never reuses a cell, so it holds whatever the timing.
 */
export function checkEntry(stage: Stage, expect: Expect, promises: Promises): void {
  const { meteors, lava, entry } = stage;
  const map = new RoomMap(stage, [
    ...beamsOf(stage).flatMap(({ cells }) => cells),
    ...promises.hazardCells(stage),
    ...creatureCells(stage),
    ...stage.portal,
  ]);
  const survives = (pose: number, trail: readonly number[]): boolean =>
    trail.length > SAFE_STEPS ||
    map
      .movesFrom(pose)
      .some((next) => !trail.includes(cellOfPose(next)) && survives(next, [...trail, cellOfPose(next)]));

  const doomed = entry.filter((cell) => map.isSolid(cell) || !survives(headingUp(cell), [cell]));
  expect(doomed.length === 0, "safe-entry", `a snake coming in at ${named(doomed)} cannot survive ten steps`);
  expect(
    !meteors || meteors.interval + meteors.warn > SAFE_STEPS,
    "safe-entry",
    "a meteor lands in the first ten steps",
  );
  expect(!lava || lava.startsAt > SAFE_STEPS, "safe-entry", "the lava rises in the first ten steps");
}

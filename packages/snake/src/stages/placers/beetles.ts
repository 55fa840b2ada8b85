import type { Cell } from "../../grid/grid.ts";
import type { ByIntensity } from "../../model/stage.ts";
import type { Draft } from "../draft.ts";

const COUNT: ByIntensity<number> = { 1: 2, 2: 3, 3: 4, 4: 5, 5: 5 };

/** A crowded room may have one fewer than its intensity calls for. */
export function placeBeetles(draft: Draft): boolean {
  const wanted = COUNT[draft.intensity];
  const cells: Cell[] = [];
  for (let count = 0; count < wanted; count++) cells.push(...draft.placeCreature(1, 3, 15));
  draft.stage.beetles = cells;
  return cells.length >= Math.max(2, wanted - 1);
}

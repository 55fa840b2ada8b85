import type { ByIntensity } from "../../model/stage.ts";
import type { Draft } from "../draft.ts";

const STEPS_PER_CELL: ByIntensity<number> = { 1: 3, 2: 3, 3: 2, 4: 2, 5: 2 };

export function placeSpectre(draft: Draft): boolean {
  const [cell] = draft.placeCreature(1, 2, 9);
  if (cell === undefined) return false;
  draft.stage.spectre = { cell, stepsPerCell: STEPS_PER_CELL[draft.intensity] };
  return true;
}

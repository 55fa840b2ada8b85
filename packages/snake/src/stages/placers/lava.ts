import { rect } from "../../grid/grid.ts";
import { type ByIntensity, type Lava, ROOM } from "../../model/stage.ts";
import type { Draft } from "../draft.ts";

const STARTS_AT = 20;
const TABLE: ByIntensity<Omit<Lava, "startsAt">> = {
  1: { rows: 9, stepsPerRow: 6 },
  2: { rows: 10, stepsPerRow: 5 },
  3: { rows: 11, stepsPerRow: 4 },
  4: { rows: 12, stepsPerRow: 3 },
  5: { rows: 13, stepsPerRow: 3 },
};

/** Keeps items off the rows that it will cover, and off the one above. */
export function placeLava(draft: Draft): boolean {
  const { rows, stepsPerRow } = TABLE[draft.intensity];
  draft.stage.lava = { rows, stepsPerRow, startsAt: STARTS_AT };
  draft.lastDryRow = ROOM.height - rows - 1;
  draft.noItems.addRect(rect(0, draft.lastDryRow, ROOM.width, rows + 1));
  return true;
}

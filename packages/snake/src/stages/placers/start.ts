import { rect } from "../../grid/grid.ts";
import { ROOM } from "../../model/stage.ts";
import type { Draft } from "../draft.ts";

/** The apple lies on these rows, behind the snake, so the first stage teaches turning round. */
const APPLE_ROWS = { first: 18, last: 21 };

/** An empty room with one apple at the bottom. */
export function placeStart(draft: Draft): boolean {
  draft.noItems.addRect(rect(0, 0, ROOM.width, APPLE_ROWS.first));
  draft.noItems.addRect(rect(0, APPLE_ROWS.last + 1, ROOM.width, ROOM.height));
  // Nor against a side wall, where a beginner would crash.
  for (const x of [0, ROOM.width - 2]) draft.noItems.addRect(rect(x, 0, 2, ROOM.height));
  draft.loosePairs = 0;
  return true;
}

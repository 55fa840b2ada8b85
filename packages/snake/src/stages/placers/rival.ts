import { START_LENGTH } from "../../model/snake.ts";
import { ROOM } from "../../model/stage.ts";
import type { Draft } from "../draft.ts";

export function placeRival(draft: Draft): boolean {
  const cells = draft.placeCreature(START_LENGTH, 2, 12);
  // It faces the middle of the room.
  draft.stage.rival = (cells[0] ?? 0) % ROOM.width < (ROOM.width - START_LENGTH) / 2 ? cells.reverse() : cells;
  return cells.length > 0;
}

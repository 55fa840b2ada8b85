import type { Draft } from "../../generator/draft.ts";
import { rect } from "../../grid.ts";
import type { JourneyState } from "../../state.ts";
import type { Danger } from "../danger.ts";
import type { Element } from "../element.ts";
import { type ByIntensity, ROOM } from "../stage.ts";

export interface Lava {
  /** How many rows it covers in the end, from the bottom. */
  readonly rows: number;
  readonly stepsPerRow: number;
  /** The room's step at which the first row is covered. */
  readonly startsAt: number;
}

const STARTS_AT = 20;
const TABLE: ByIntensity<Omit<Lava, "startsAt">> = {
  1: { rows: 9, stepsPerRow: 6 },
  2: { rows: 10, stepsPerRow: 5 },
  3: { rows: 11, stepsPerRow: 4 },
  4: { rows: 12, stepsPerRow: 3 },
  5: { rows: 13, stepsPerRow: 3 },
};

/** The topmost row under lava at a step of its room, or the room's height while there is none. */
export function lavaRowAt(lava: Lava | null, step: number): number {
  if (!lava || step < lava.startsAt) return ROOM.height;
  return ROOM.height - Math.min(lava.rows, 1 + Math.floor((step - lava.startsAt) / lava.stepsPerRow));
}

/** Rises from the bottom, a row at a time, up to a limit. */
export const lava: Element = {
  crash: "lava",

  place(draft: Draft): boolean {
    const { rows, stepsPerRow } = TABLE[draft.intensity];
    draft.stage.lava = { rows, stepsPerRow, startsAt: STARTS_AT };
    draft.lastDryRow = ROOM.height - rows - 1;
    draft.noItems.addRect(rect(0, draft.lastDryRow, ROOM.width, rows + 1));
    return true;
  },

  move({ board, room, events }: JourneyState): boolean {
    const row = lavaRowAt(board.lava, room.step);
    if (row < lavaRowAt(board.lava, room.step - 1))
      events.push({ type: "fired", element: "lava", cell: row * ROOM.width });
    return false;
  },

  cover({ board, room }: JourneyState, deadly: Danger): void {
    deadly.addFromRow(lavaRowAt(board.lava, room.step));
  },
};

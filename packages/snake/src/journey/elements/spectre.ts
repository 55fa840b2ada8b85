import type { Draft } from "../../generator/draft.ts";
import { type Cell, neighbour, toward } from "../../grid.ts";
import type { JourneyState } from "../../state.ts";
import type { Element } from "../element.ts";
import { CALM_STEPS } from "../room.ts";
import { type ByIntensity, ROOM } from "../stage.ts";

export interface SpectreLair {
  /** Where it starts. */
  readonly cell: Cell;
  readonly stepsPerCell: number;
}

export interface Spectre {
  readonly cell: Cell;
  /** Steps left in which it neither moves nor harms. */
  readonly stunnedSteps: number;
}

const STEPS_PER_CELL: ByIntensity<number> = { 1: 3, 2: 3, 3: 2, 4: 2, 5: 2 };
export const STUN_STEPS = 14;

/** Drifts after the head, through walls and body alike. Each apple eaten stuns it. */
export const spectre: Element = {
  crash: "spectre",

  place(draft: Draft): boolean {
    const [cell] = draft.placeCreature(1, 2, 9);
    if (cell === undefined) return false;
    draft.stage.spectre = { cell, stepsPerCell: STEPS_PER_CELL[draft.intensity] };
    return true;
  },

  enter({ board, room }: JourneyState): void {
    room.spectre = board.spectre && { cell: board.spectre.cell, stunnedSteps: 0 };
  },

  move({ board, room, snake }: JourneyState, next: Cell): boolean {
    if (!room.spectre || !board.spectre) return false;
    const { cell, stunnedSteps } = room.spectre;
    const head = snake.body[0];
    if (stunnedSteps > 0) {
      room.spectre = { cell, stunnedSteps: stunnedSteps - 1 };
      return false;
    }
    if (room.step <= CALM_STEPS || room.step % board.spectre.stepsPerCell !== 0 || cell === head) return cell === next;
    const to = neighbour(ROOM, cell, toward(ROOM, cell, head));
    room.spectre = { cell: to, stunnedSteps };
    return to === next || (to === head && cell === next);
  },

  onApple({ room, events }: JourneyState): void {
    if (!room.spectre) return;
    room.spectre = { cell: room.spectre.cell, stunnedSteps: STUN_STEPS };
    events.push({ type: "spectre-stunned", cell: room.spectre.cell });
  },
};

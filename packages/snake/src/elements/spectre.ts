import { type Cell, neighbour, toward } from "../grid/grid.ts";
import type { Game, StageWorld } from "../model/game.ts";
import type { Snake } from "../model/snake.ts";
import { CALM_STEPS, type Creature } from "./element.ts";

export const STUN_STEPS = 14;

/** Drifts after the head, through walls and body alike. Each apple eaten stuns it. */
export const spectre: Creature = {
  id: "spectre",
  crash: "spectre",

  enter({ board, room }: StageWorld): void {
    room.spectre = board.spectre && { cell: board.spectre.cell, stunnedSteps: 0 };
  },

  move({ state: { board, room } }: Game<StageWorld>, prey: Snake, next: Cell): boolean {
    if (!room.spectre || !board.spectre) return false;
    const { cell, stunnedSteps } = room.spectre;
    const head = prey.body[0];
    if (stunnedSteps > 0) {
      room.spectre = { cell, stunnedSteps: stunnedSteps - 1 };
      return false;
    }
    if (room.step <= CALM_STEPS || room.step % board.spectre.stepsPerCell !== 0 || cell === head) return cell === next;
    const to = neighbour(board, cell, toward(board, cell, head));
    room.spectre = { cell: to, stunnedSteps };
    return to === next || (to === head && cell === next);
  },

  onApple({ room, events }: StageWorld): void {
    if (!room.spectre) return;
    room.spectre = { cell: room.spectre.cell, stunnedSteps: STUN_STEPS };
    events.push({ type: "spectre-stunned", cell: room.spectre.cell });
  },
};

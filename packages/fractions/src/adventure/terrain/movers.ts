import { type Box, moved } from "../../platformer/world.ts";
import { type Mover, TILE } from "./run.ts";

/** Ticks after which every mover is back where it was drawn. One with a short track has been round twice. */
export const MOVER_CYCLE = 480;
const SHORT_TRACK = 5 * TILE;

/** Where a mover is at a tick, in whole pixels. It slows toward each end, which leaves time to step on and off. */
export function moverAt(mover: Mover, tick: number): Box {
  const half = MOVER_CYCLE / (Math.abs(mover.travelX + mover.travelY) <= SHORT_TRACK ? 4 : 2);
  const share = 1 - Math.abs((tick % (2 * half)) / half - 1);
  const eased = share * share * (3 - 2 * share);
  return moved(mover, Math.round(mover.travelX * eased), Math.round(mover.travelY * eased));
}

import type { Board, Size } from "../grid/grid.ts";
import { moveSnakes } from "../rules/moving.ts";
import { pickUp } from "../rules/pickups.ts";
import { wearOff } from "../rules/powers.ts";
import type { SoloGame } from "./solo-game.ts";

export function openBoard({ width, height }: Size): Board {
  return { width, height, walls: [] };
}

/** The step of a snake with the board to itself. Returns whether it ate an apple. */
export function moveAlone(game: SoloGame): boolean {
  const { snake } = game.state;
  const [crash] = moveSnakes(game);
  if (crash) {
    game.end("lost", crash);
    return false;
  }
  wearOff(game, snake);
  return pickUp(game, snake);
}

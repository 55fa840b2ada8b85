import { DIRECTIONS, type Direction, opposite } from "../grid.ts";
import type { State } from "../state.ts";
import { ICE, terrainOf } from "../terrain.ts";

/** The moves worth trying, in a new list. On ice, all of them would be the same slide. */
export function turnsFrom({ board, snake }: State): Direction[] {
  if (terrainOf(board).ground[snake.body[0]] === ICE) return [snake.heading];
  const back = opposite(snake.heading);
  return DIRECTIONS.filter((turn) => turn !== back);
}

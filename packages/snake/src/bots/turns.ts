import { DIRECTIONS, type Direction, opposite } from "../grid/grid.ts";
import type { State } from "../model/state.ts";
import { terrainOf } from "../model/terrain.ts";

/** The moves worth trying, in a new list. On ice, all of them would be the same slide. */
export function turnsFrom({ board, snake }: State): Direction[] {
  if (terrainOf(board).ice.has(snake.body[0])) return [snake.heading];
  const back = opposite(snake.heading);
  return DIRECTIONS.filter((turn) => turn !== back);
}

import { TUNING } from "../difficulty.ts";
import { distance } from "../grid.ts";
import { Hunt } from "../hunt.ts";
import { anyOf, happens } from "../luck.ts";
import type { Snake } from "../snake.ts";
import type { ArenaState } from "../state.ts";

/** Turns the Versus CPU toward the nearest apple. It sees where the player is, but not the turn being made. */
export function steerCpu(state: ArenaState, cpu: Snake): void {
  const { board, snake, items } = state;
  const hunt = new Hunt(board, cpu);
  hunt.block(snake.body);
  const moves = hunt.moves();
  if (happens(state, TUNING[state.difficulty].cpuRandomPercent)) {
    cpu.heading = anyOf(state, moves) ?? cpu.heading;
    return;
  }
  const outOfReach = moves.filter((move) => distance(board, hunt.cellOf(move), snake.body[0]) > 1);
  const apples = items.filter(({ kind }) => kind === "apple").map(({ cell }) => cell);
  cpu.heading = hunt.best(outOfReach.length > 0 ? outOfReach : moves, apples) ?? cpu.heading;
}

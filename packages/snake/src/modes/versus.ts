import { crashAt, survives } from "../crash.ts";
import type { Crash } from "../event.ts";
import { OUTSIDE } from "../grid.ts";
import { isAppleAt, rollBonuses, stockApples } from "../items.ts";
import { pickUp } from "../pickups.ts";
import { wearOff } from "../powers.ts";
import { createSnake, isGhost, type Snake, START_LENGTH, staysOn, straightBody } from "../snake.ts";
import { type ArenaState, end } from "../state.ts";
import { nextCell } from "../steering.ts";
import { ARENA, moveOn } from "./arena.ts";
import { steerCpu } from "./cpu.ts";

export const APPLES_TO_WIN = 15;
/** With only one, every apple would be a race to the same cell. */
export const APPLES_ON_BOARD = 2;
const PLAYER_START = 22 * ARENA.width + 5;

/** The two start half a turn apart, so that neither has the better place. */
export function duellists(length: number): { snake: Snake; opponent: Snake } {
  const cpuStart = ARENA.width * ARENA.height - 1 - PLAYER_START;
  return {
    snake: createSnake(straightBody(PLAYER_START, ARENA.width, length, START_LENGTH), "up"),
    opponent: createSnake(straightBody(cpuStart, -ARENA.width, length, START_LENGTH), "down"),
  };
}

export function playVersus(state: ArenaState): void {
  const { snake, opponent } = state;
  if (!opponent) throw new TypeError("A duel needs an opponent");
  steerCpu(state, opponent);

  const crash = duelCrash(state, snake, opponent);
  const cpuCrash = duelCrash(state, opponent, snake);
  const dead = crash !== null && !survives(state, snake, crash);
  const cpuDead = cpuCrash !== null && !survives(state, opponent, cpuCrash);
  if (!dead) moveOn(state, snake);
  if (!cpuDead) moveOn(state, opponent);

  if (dead && cpuDead) end(state, "draw", crash === "head-on" ? crash : "both-crashed");
  else if (dead) end(state, "lost", crash);
  else if (cpuDead) end(state, "won", "opponent-crashed");
  else race(state, snake, opponent);
}

function duelCrash(state: ArenaState, snake: Snake, other: Snake): Crash | null {
  const next = nextCell(state, snake);
  const crash = crashAt(state, snake, next);
  if (crash || isGhost(other)) return crash;
  const otherNext = nextCell(state, other);
  const swapping = next === other.body[0] && otherNext === snake.body[0];
  if (next === otherNext || swapping) return "head-on";
  return staysOn(other, next, otherNext === OUTSIDE || isAppleAt(state, otherNext)) ? "opponent" : null;
}

function race(state: ArenaState, snake: Snake, opponent: Snake): void {
  wearOff(state, snake);
  wearOff(state, opponent);
  const eaten = Number(pickUp(state, snake)) + Number(pickUp(state, opponent));
  const [done, cpuDone] = [snake.apples >= state.goal, opponent.apples >= state.goal];
  if (done || cpuDone) {
    end(state, done === cpuDone ? "draw" : done ? "won" : "lost", "apples");
    return;
  }
  stockApples(state, APPLES_ON_BOARD);
  for (let apple = 0; apple < eaten; apple++) rollBonuses(state);
}

import type { Direction } from "@core/snake";

const MOST_WAITING = 2;

/** Turns pressed faster than the snake steps. Two can wait, which is a U-turn, and none undoes the one before it. */
export class TurnQueue {
  readonly #waiting: Direction[] = [];

  /** A press along the way the snake will already be going, forward or back, is no turn and takes no place. */
  push(turn: Direction, heading: Direction): void {
    const isAcross = isUpright(turn) !== isUpright(this.#waiting.at(-1) ?? heading);
    if (isAcross && this.#waiting.length < MOST_WAITING) this.#waiting.push(turn);
  }

  take(): Direction | undefined {
    return this.#waiting.shift();
  }
}

function isUpright(direction: Direction): boolean {
  return direction === "up" || direction === "down";
}

import type { Direction, Snake } from "@core/snake";

export const MOST_WAITING = 2;

/** What the player did in one step. */
export type Turn = Direction | undefined;

type Course = Pick<Snake, "heading" | "pendingTurn">;

/** Turns pressed faster than the snake steps. Two can wait, which is a U-turn, and none undoes the one before it. */
export class TurnQueue {
  #waiting: Direction[];
  #isHeld = false;

  constructor(waiting: readonly Direction[] = []) {
    this.#waiting = [...waiting];
  }

  get waiting(): readonly Direction[] {
    return this.#waiting;
  }

  /** Keeps the turns through a pause. The player may have forgotten them, so a turn pressed next takes their place. */
  hold(): void {
    this.#isHeld = true;
  }

  clear(): void {
    this.#waiting = [];
  }

  /** A press along the way the snake will already be going, forward or back, is no turn and takes no place. */
  push(turn: Direction, { heading, pendingTurn }: Course): void {
    if (this.#isHeld && isUpright(turn) !== isUpright(pendingTurn ?? heading)) this.clear();
    this.#isHeld = false;
    const isAcross = isUpright(turn) !== isUpright(this.#waiting.at(-1) ?? pendingTurn ?? heading);
    if (isAcross && this.#waiting.length < MOST_WAITING) this.#waiting.push(turn);
  }

  /** A turn that is waiting for the end of the ice goes first, or the second half of a U-turn would be a reversal. */
  take({ pendingTurn }: Course): Direction | undefined {
    this.#isHeld = false;
    return pendingTurn ? undefined : this.#waiting.shift();
  }
}

function isUpright(direction: Direction): boolean {
  return direction === "up" || direction === "down";
}

import type { Cell, Direction } from "../grid/grid.ts";

/** The cells that a new snake lies along. */
export const START_LENGTH = 4;

export interface Snake {
  /**
   * Head first. In the Journey, segments still in the room behind have rows past the last. On the other boards, a snake
   * that starts longer than its place has the rest coiled on its last cell.
   */
  body: [Cell, ...Cell[]];
  heading: Direction;
  /** A turn pressed at the end of the ice, which is made on leaving it. */
  pendingTurn: Direction | null;
  /** Eaten toward the current goal. */
  apples: number;
  shield: boolean;
  /** The game time that each power has left; 0 when it is off. */
  slowMs: number;
  ghostMs: number;
  doubleMs: number;
  /** Steps that Ghost has outlasted its time by, waiting for the head to be clear. */
  ghostHeldSteps: number;
}

export function createSnake(body: Snake["body"], heading: Direction): Snake {
  return {
    body,
    heading,
    pendingTurn: null,
    apples: 0,
    shield: false,
    slowMs: 0,
    ghostMs: 0,
    doubleMs: 0,
    ghostHeldSteps: 0,
  };
}

/** A body from `head`, each segment `stride` further on, until `reach` cells are filled. Any more are coiled on the last. */
export function straightBody(head: Cell, stride: number, length: number, reach = length): Snake["body"] {
  const body: Snake["body"] = [head];
  for (let i = 1; i < length; i++) body.push(head + stride * Math.min(i, reach - 1));
  return body;
}

export function cloneSnake(snake: Snake): Snake {
  const { heading, pendingTurn, apples, shield, slowMs, ghostMs, doubleMs, ghostHeldSteps } = snake;
  const body = snake.body.slice() as Snake["body"];
  return { body, heading, pendingTurn, apples, shield, slowMs, ghostMs, doubleMs, ghostHeldSteps };
}

export function isGhost(snake: Snake): boolean {
  return snake.ghostMs > 0;
}

/** Whether the snake will still be on `cell` after its move. A tail that is leaving is not. */
export function staysOn({ body }: Snake, cell: Cell, growing: boolean): boolean {
  const index = body.indexOf(cell);
  return index !== -1 && (growing || index < body.length - 1);
}

/** Puts the head on `next`. The body follows, and keeps its last cell too if it is growing. */
export function slither({ body }: Snake, next: Cell, growing: boolean): void {
  // Quicker than unshift, which has to grow the array even when a pop follows.
  let carried = next;
  for (let index = 0; index < body.length; index++) {
    const left = body[index] ?? next;
    body[index] = carried;
    carried = left;
  }
  if (growing) body.push(carried);
}

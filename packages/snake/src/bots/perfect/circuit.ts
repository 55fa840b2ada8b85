import type { Cell, Size } from "../../grid/grid.ts";
import type { State } from "../../model/state.ts";

/**
 * One fixed loop, for a board that 2 by 2 blocks cannot tile. It runs down and up the columns and back along the top row.
 * With both sides odd no loop has every cell, so this one takes the top right corner or the cell diagonally in from it.
 */
export class Circuit {
  readonly #after: Cell[] = [];
  /** Where the loop forks, and the corner that it usually leaves out. */
  readonly #fork: { readonly at: Cell; readonly corner: Cell } | undefined;

  constructor(board: Size) {
    const { width, height } = board;
    const loop = loopOf(board);
    // The snake starts upward in the middle column, and the loop as drawn goes up the odd ones.
    const isAsDrawn = Math.floor(width / 2) % 2 === 1;
    if (!isAsDrawn) loop.reverse();
    for (const [index, cell] of loop.entries()) this.#after[cell] = loop[(index + 1) % loop.length] ?? cell;
    if (loop.length === width * height) return;
    const [corner, below, beside] = [width - 1, 2 * width - 1, width - 2];
    this.#fork = { at: isAsDrawn ? below : beside, corner };
    this.#after[corner] = isAsDrawn ? beside : below;
  }

  next({ snake: { body }, items }: State): Cell | undefined {
    const isOnLoop = body.every((cell, index) => {
      const ahead = body[index - 1] ?? cell;
      return ahead === cell || ahead === this.#after[cell] || (cell === this.#fork?.at && ahead === this.#fork.corner);
    });
    if (!isOnLoop) return undefined;
    const corner = body[0] === this.#fork?.at ? this.#fork.corner : undefined;
    return items.some(({ kind, cell }) => kind === "apple" && cell === corner) ? corner : this.#after[body[0]];
  }
}

function loopOf({ width, height }: Size): Cell[] {
  const loop: Cell[] = [];
  const lanes = width % 2 === 0 ? width : width - 2;
  for (let x = 0; x < lanes; x++)
    for (let row = 1; row < height; row++) loop.push((x % 2 === 0 ? row : height - row) * width + x);
  // An odd width leaves two columns, which are climbed from side to side.
  for (let y = height - 1; y >= 1 && lanes < width; y--) {
    const [left, right] = [y * width + lanes, y * width + lanes + 1];
    loop.push(...((height - y) % 2 === 1 ? [left, right] : [right, left]));
  }
  for (let x = width % 2 === 1 && height % 2 === 1 ? width - 2 : width - 1; x >= 0; x--) loop.push(x);
  return loop;
}

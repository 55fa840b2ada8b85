// The unit of speed. Timings on a shared machine drift by a factor of two, so work is compared with this, in turns.
const COLUMNS = 16;
const CELLS = COLUMNS * 24;
const order = new Int16Array(CELLS);
const moves = new Int16Array(CELLS);
const reached = new Uint8Array(CELLS);

/** Searches from every cell, and returns how many searches that was. Called from another module, one search runs far slower. */
export function yardstick(): number {
  let cells = 0;
  for (let start = 0; start < CELLS; start++) cells += search(start);
  return cells / CELLS;
}

/**
 * One breadth-first search of an empty room, with distances. Returns how many cells it reached.
 * The four sides are written out: with a helper, its speed would hang on what the compiler chose to inline.
 */
function search(start: number): number {
  reached.fill(0);
  reached[start] = 1;
  moves[start] = 0;
  order[0] = start;
  let count = 1;
  for (let at = 0; at < count; at++) {
    const cell = order[at] ?? 0;
    const column = cell % COLUMNS;
    const further = (moves[cell] ?? 0) + 1;
    if (cell >= COLUMNS && !reached[cell - COLUMNS]) {
      reached[cell - COLUMNS] = 1;
      moves[cell - COLUMNS] = further;
      order[count++] = cell - COLUMNS;
    }
    if (column < COLUMNS - 1 && !reached[cell + 1]) {
      reached[cell + 1] = 1;
      moves[cell + 1] = further;
      order[count++] = cell + 1;
    }
    if (cell < CELLS - COLUMNS && !reached[cell + COLUMNS]) {
      reached[cell + COLUMNS] = 1;
      moves[cell + COLUMNS] = further;
      order[count++] = cell + COLUMNS;
    }
    if (column > 0 && !reached[cell - 1]) {
      reached[cell - 1] = 1;
      moves[cell - 1] = further;
      order[count++] = cell - 1;
    }
  }
  return count;
}

import { rounded } from "@core/shell/brush";
import type { Board, Cell } from "@core/snake";

/** The outline of some cells as one shape, rounded at its outer corners, and `lift` short on its lower edges. */
export function blob({ width }: Board, cells: readonly Cell[], radius: number, lift = 0): Path2D {
  const all = new Set(cells);
  const path = new Path2D();
  for (const cell of all) {
    const x = cell % width;
    const [up, down] = [all.has(cell - width), all.has(cell + width)];
    const [left, right] = [x === 0 || all.has(cell - 1), x === width - 1 || all.has(cell + 1)];
    const corners = [up || left, up || right, down || right, down || left].map((joined) => (joined ? 0 : radius));
    path.addPath(rounded(x, Math.floor(cell / width), 1, down ? 1 : 1 - lift, corners));
  }
  return path;
}

import { at, type Context, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import type { Board, Cell, State } from "@core/snake";
import { blob } from "./blob.ts";
import { paintersOf } from "./element-painters.ts";
import { COLOURS, HUES, shape } from "./palette.ts";

/** Degrees round the colour wheel from one level to the next. */
const LEVEL_HUE_STEP = 37;

/** Everything on a board that never moves: the floor, what the elements lay on it, and the walls. */
export function createGround(state: State): Layer {
  const { board } = state;
  const hue = hueOf(state);
  return new Layer({ x: 0, y: 0, width: board.width, height: board.height, opaque: true }, (context) => {
    paintFloor(context, board, hue);
    if (state.mode !== "journey") {
      paintWalls(context, board, board.walls, hue);
      return;
    }
    const stage = state.board;
    for (const painter of paintersOf(stage)) painter.floor?.(context, stage);
    paintWalls(
      context,
      board,
      stage.walls.filter((cell) => !stage.portal.includes(cell)),
      hue,
    );
  });
}

export function hueOf(state: State): number {
  if (state.mode === "journey") return HUES[state.board.elements[0] ?? "start"];
  if (state.mode === "levels") return 180 + (((state.stage - 1) * LEVEL_HUE_STEP) % 170);
  return state.mode === "versus" ? 235 : 195;
}

function paintFloor(context: Context, { width, height }: Board, hue: number): void {
  context.fillStyle = `hsl(${hue} 42% 13%)`;
  context.fillRect(0, 0, width + 1, height + 1);
  context.beginPath();
  for (let y = 0; y < height; y++) for (let x = y % 2; x < width; x += 2) context.rect(x, y, 1, 1);
  context.fillStyle = `hsl(${hue} 40% 15.5%)`;
  context.fill();
}

function paintWalls(context: Context, board: Board, walls: readonly Cell[], hue: number): void {
  const outline = blob(board, walls, 0.24);
  at(context, 0.06, 0.16, () => shape(context, outline, `${COLOURS.ink}77`));
  shape(context, outline, `hsl(${hue} 30% 31%)`);
  shape(context, blob(board, walls, 0.24, 0.2), `hsl(${hue} 30% 54%)`);
  const studs = new Path2D();
  for (const cell of walls)
    studs.addPath(rounded((cell % board.width) + 0.2, Math.floor(cell / board.width) + 0.16, 0.6, 0.48, 0.12));
  shape(context, studs, `hsl(${hue} 34% 61%)`);
}

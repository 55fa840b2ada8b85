import { at, type Context } from "@core/shell/brush";
import { Layer, type Surface } from "@core/shell/layer";
import type { Board, Cell, State } from "@core/snake";
import { blob } from "./blob.ts";
import { paintersOf } from "./element-painters.ts";
import { COLOURS, shape, stroke } from "./palette.ts";
import { type Motif, type Place, placeOfStage, plainPlace } from "./places.ts";

/** Degrees round the colour wheel from one level to the next. */
const LEVEL_HUE_STEP = 37;

/**
 * Everything on a board that never moves: the floor, what the elements lay on it, and the walls. One ground serves board
 * after board, because the memory for a new picture costs more than painting it.
 */
export class Ground {
  #state: State;
  #layer: Layer;

  constructor(state: State) {
    this.#state = state;
    this.#layer = this.#createLayer();
  }

  show(state: State): void {
    const { board } = this.#state;
    this.#state = state;
    if (board.width !== state.board.width || board.height !== state.board.height) this.#layer = this.#createLayer();
    else if (board !== state.board) this.#layer.discard();
  }

  copy(surface: Surface, rowsDown = 0): void {
    this.#layer.copy(surface, 0, rowsDown);
  }

  #createLayer(): Layer {
    const { width, height } = this.#state.board;
    return new Layer({ x: 0, y: 0, width, height, opaque: true }, (context) => paintGround(context, this.#state));
  }
}

/** The style of the frame round a board's canvas. */
export function borderOf(state: State): Partial<CSSStyleDeclaration> {
  const [borderStyle, borderColor, backgroundColor] = placeOf(state).border;
  return { borderStyle, borderColor, backgroundColor };
}

function paintGround(context: Context, state: State): void {
  const { board } = state;
  const stage = state.mode === "journey" ? state.board : undefined;
  const place = placeOf(state);
  paintFloor(context, board, place);
  if (stage) for (const painter of paintersOf(stage)) painter.floor?.(context, stage);
  const walls = board.walls.filter((cell) => !stage?.portal.includes(cell));
  paintWalls(context, board, walls, place);
}

function placeOf(state: State): Place {
  if (state.mode === "journey") return placeOfStage(state.board.number);
  if (state.mode === "levels") return plainPlace(180 + (((state.stage - 1) * LEVEL_HUE_STEP) % 170));
  return plainPlace(state.mode === "versus" ? 235 : 195);
}

function paintFloor(context: Context, board: Board, { floor, paving, mural, fringe }: Place): void {
  const { width, height } = board;
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const edge = cells.filter((cell) => cell % width === 0);
  context.fillStyle = floor;
  context.fillRect(0, 0, width + 1, height + 1);
  paintMotifs(context, board, cells, paving);
  at(context, width / 2, height / 2, () => paintMotifs(context, board, [0], mural));
  paintMotifs(context, board, edge, fringe);
  at(context, width, 0, () => {
    context.scale(-1, 1);
    paintMotifs(context, board, edge, fringe, 9);
  });
}

function paintWalls(context: Context, board: Board, walls: readonly Cell[], { wall }: Place): void {
  const outline = blob(board, walls, wall.radius);
  at(context, 0.06, 0.16, () => shape(context, outline, `${COLOURS.ink}77`));
  shape(context, outline, wall.side);
  shape(context, blob(board, walls, wall.radius, 0.2), wall.top);
  paintMotifs(context, board, walls, wall.face);
}

/** Each motif is one path over all its cells, so that a new room is quick to paint. `salt` gives another scatter. */
function paintMotifs(context: Context, board: Board, cells: readonly Cell[], motifs: readonly Motif[], salt = 0): void {
  const scatter = salt + ("number" in board ? Number(board.number) : 0);
  for (const [index, [where, outline, colour, width]] of motifs.entries()) {
    const [one, path] = [new Path2D(outline), new Path2D()];
    for (const cell of cells) {
      const [x, y] = [cell % board.width, Math.floor(cell / board.width)];
      const luck = Math.abs(Math.sin(cell * 12.99 + index * 78.23 + scatter) * 43758.5) % 1;
      if (where(x, y, luck)) path.addPath(one, { e: x, f: y });
    }
    if (width) stroke(context, path, colour, width);
    else shape(context, path, colour);
  }
}

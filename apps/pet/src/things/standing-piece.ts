import type { Dirt } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer, type Surface } from "@core/shell/layer";
import { type Drawing, flat, oval, paint, put, ready } from "../art/drawing.ts";
import { DIRT } from "../art/furniture.ts";
import { INK } from "../art/palette.ts";
import { onScreen } from "../scene/room.ts";
import { pieceOf } from "./art/furniture.ts";
import { isWithin, type Standing } from "./standing.ts";

/** How strongly the dirt behind a piece shows through it. */
const SHOWING_THROUGH = 0.7;
/** Room on the layer for the ink line and the shadow. */
const MARGIN = 12;

/** The picture of one piece where it stands. It is painted again only when the dirt behind it changes. */
export class StandingPiece {
  opacity = 1;
  readonly standing: Standing;
  readonly #layer: Layer;
  #dirt: readonly Dirt[] = [];
  #hidden: readonly Dirt[] = [];

  constructor(standing: Standing) {
    const { left, right, top, bottom } = standing.box;
    this.standing = standing;
    this.#layer = new Layer(
      { x: left - MARGIN, y: top - MARGIN, width: right - left + 2 * MARGIN, height: bottom - top + 3 * MARGIN },
      (context) => this.#paintAtRest(ready(context)),
    );
  }

  /** `dirt` is all that lies on the floor, and must be the same array for as long as that does not change. */
  paint(surface: Surface, dirt: readonly Dirt[]): void {
    if (dirt !== this.#dirt) this.#follow(dirt);
    surface.context.globalAlpha = this.opacity;
    this.#layer.copy(surface);
    surface.context.globalAlpha = 1;
  }

  /** Paints its shadow and a drawing of it in use. */
  paintBack(context: Context, drawing: Drawing): void {
    this.paintFront(context, [flat(`${INK}28`, oval(0, 1, 0.9 * pieceOf(this.standing.id).reach, 8)), ...drawing]);
  }

  paintFront(context: Context, drawing: Drawing): void {
    const { x, y, size, facing } = this.standing;
    paint(context, [put(drawing, x, y, size * facing)]);
  }

  #follow(dirt: readonly Dirt[]): void {
    const hidden = dirt.filter((piece) => isWithin(onScreen(piece), this.standing.box)).sort((a, b) => a.y - b.y);
    if (hidden.length !== this.#hidden.length || hidden.some((piece, index) => piece !== this.#hidden[index]))
      this.#layer.discard();
    [this.#dirt, this.#hidden] = [dirt, hidden];
  }

  #paintAtRest(context: Context): void {
    this.paintBack(context, pieceOf(this.standing.id).drawing);
    context.globalCompositeOperation = "source-atop";
    context.globalAlpha = SHOWING_THROUGH;
    paint(
      context,
      this.#hidden.map((dirt) => put(DIRT[dirt.kind], onScreen(dirt).x, onScreen(dirt).y)),
    );
  }
}

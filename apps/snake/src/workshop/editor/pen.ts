import type { Cell, Direction } from "@core/snake";
import { beside, cellAt, HEIGHT, lineTo, WIDTH } from "../editing/cells.ts";

const RIGHT_BUTTON = 2;

export interface Drawing {
  /** A stroke so far. */
  draw(cells: readonly Cell[], isErasing: boolean): void;
  finish(): void;
  abandon(): void;
  /** The cursor has moved. `byKey` if it should be spoken. */
  point(cell: Cell, byKey: boolean): void;
}

/** Turns a mouse, a finger and the cursor keys into the same strokes. */
export class Pen {
  #cursor: Cell = cellAt(7, 16);
  readonly #drawing: Drawing;
  #stroke?: { readonly cells: Cell[]; readonly isErasing: boolean; readonly pointerId?: number };

  constructor(surface: SVGElement, drawing: Drawing) {
    this.#drawing = drawing;
    const cellUnder = ({ clientX, clientY }: PointerEvent): Cell => {
      const { left, top, width, height } = surface.getBoundingClientRect();
      return cellAt(Math.floor(((clientX - left) / width) * WIDTH), Math.floor(((clientY - top) / height) * HEIGHT));
    };
    const isOurs = ({ pointerId }: PointerEvent): boolean => pointerId === this.#stroke?.pointerId;
    surface.addEventListener("pointerdown", (event) => {
      // A second finger, or a palm, draws nothing.
      if (this.#stroke?.pointerId !== undefined) return;
      this.lift();
      surface.setPointerCapture(event.pointerId);
      this.#moveTo(cellUnder(event), false);
      this.#press(event.button === RIGHT_BUTTON, event.pointerId);
    });
    surface.addEventListener("pointermove", (event) => {
      if (!this.#stroke || isOurs(event)) this.#moveTo(cellUnder(event), false);
    });
    surface.addEventListener("pointerup", (event) => isOurs(event) && this.lift());
    surface.addEventListener("pointercancel", (event) => isOurs(event) && this.abandon());
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    // Otherwise Chrome takes a quick stroke for a fling, and the next tap on a button for the one that stops it.
    surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  }

  get isDown(): boolean {
    return this.#stroke !== undefined;
  }

  /** Moves the cursor a cell. Steps that drag make one stroke, until `lift`. */
  step(direction: Direction, isDragging: boolean): void {
    if (!isDragging) this.lift();
    else if (!this.#stroke) this.#press(false);
    this.#moveTo(beside(this.#cursor, direction), true);
  }

  tap(isErasing: boolean): void {
    this.lift();
    this.#press(isErasing);
    this.lift();
    this.#drawing.point(this.#cursor, true);
  }

  lift(): void {
    if (!this.#stroke) return;
    this.#stroke = undefined;
    this.#drawing.finish();
  }

  abandon(): void {
    this.#stroke = undefined;
    this.#drawing.abandon();
  }

  #press(isErasing: boolean, pointerId?: number): void {
    this.#stroke = { cells: [this.#cursor], isErasing, pointerId };
    this.#drawing.draw(this.#stroke.cells, isErasing);
  }

  #moveTo(cell: Cell, byKey: boolean): void {
    const crossed = lineTo(this.#cursor, cell);
    this.#cursor = cell;
    if (this.#stroke && crossed.length > 0) {
      this.#stroke.cells.push(...crossed);
      this.#drawing.draw(this.#stroke.cells, this.#stroke.isErasing);
    }
    this.#drawing.point(cell, byKey);
  }
}

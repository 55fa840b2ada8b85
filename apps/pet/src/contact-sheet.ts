// Not part of the game: the lab runs each file of sheets/ in a blank page, to see whether its drawings can be named.
import type { Context } from "@core/shell/brush";
import { contextOf } from "@core/shell/viewport";
import { ready } from "./art/drawing.ts";

interface Grid {
  readonly columns: number;
  /** The size of a cell, and the point in it that a picture is painted from. */
  readonly width: number;
  readonly height: number;
  readonly x?: number;
  readonly y?: number;
}

/** Fills the page with the pictures, numbered but not named. Returns their names in order. */
export function contactSheet(
  grid: Grid,
  pictures: readonly (readonly [string, (context: Context) => void])[],
): string[] {
  const { columns, width, height, x = 0, y = 0 } = grid;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: columns * width,
    height: Math.ceil(pictures.length / columns) * height,
  });
  const context = ready(contextOf(canvas));
  for (const [index, [, paintPicture]] of pictures.entries()) {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    context.setTransform(1, 0, 0, 1, column * width, row * height);
    context.fillStyle = (column + row) % 2 ? "#bfe0cf" : "#f3d9a4";
    context.fillRect(0, 0, width, height);
    context.save();
    context.clip(new Path2D(`M0 0h${width}v${height}H0Z`));
    context.translate(x, y);
    paintPicture(context);
    context.restore();
    context.fillStyle = "#000";
    context.font = "24px sans-serif";
    // A number must show on a picture of the night too.
    context.strokeStyle = "#fff";
    context.strokeText(String(index + 1), 8, 28);
    context.fillText(String(index + 1), 8, 28);
  }
  document.body.replaceChildren(canvas);
  return pictures.map(([name]) => name);
}

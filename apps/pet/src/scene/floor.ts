import type { Dirt } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import { mix, shareOf } from "@core/shell/motion";
import type { Viewport } from "@core/shell/viewport";
import { paint, ready } from "../art/drawing.ts";
import { DIRT } from "../art/furniture.ts";
import { INK } from "../art/palette.ts";
import { onScreen, type Point } from "./room.ts";

const FLIGHT_SECONDS = 0.55;
/** He strains for a moment before anything comes of it. */
const DELAY_SECONDS = 0.5;

const SPRITES = remembering(
  (kind: Dirt["kind"]) =>
    new Layer({ x: -32, y: -32, width: 66, height: 44 }, (context) => paint(ready(context), DIRT[kind])),
);

/** What lies on the floor. His life decides where it lands, so it gets there from wherever he is, through the air. */
export class Floor {
  readonly #flights = new WeakMap<Dirt, { from: Point; at: number }>();

  launch(dirt: Dirt, from: Point, now: number): void {
    this.#flights.set(dirt, { from, at: now + DELAY_SECONDS });
  }

  /** Paints what lies from one depth in the picture up to another. */
  paint(viewport: Viewport, pieces: readonly Dirt[], now: number, fromY: number, toY: number): void {
    const { context } = viewport;
    for (const dirt of pieces) {
      const spot = onScreen(dirt);
      const flight = this.#flights.get(dirt);
      if (spot.y < fromY || spot.y >= toY || (flight && now < flight.at)) continue;
      const share = flight ? shareOf(now, flight.at, flight.at + FLIGHT_SECONDS) : 1;
      const { x: fromX, y: startY } = flight?.from ?? spot;
      const [x, y] = [mix(fromX, spot.x, share), mix(startY, spot.y, share) - 200 * share * (1 - share)];
      context.translate(x, y);
      SPRITES(dirt.kind).draw(viewport);
      context.translate(-x, -y);
    }
  }

  /** One over each piece that has landed, litter apart. */
  flies(pieces: readonly Dirt[], now: number, seconds: number): Point[] {
    return pieces
      .filter((dirt) => dirt.kind !== "litter" && now > (this.#flights.get(dirt)?.at ?? -9) + FLIGHT_SECONDS)
      .map((dirt) => buzzing(onScreen(dirt), -34, 15, seconds + dirt.x + dirt.y / 7));
  }
}

export function buzzing({ x, y }: Point, above: number, reach: number, seconds: number): Point {
  return { x: x + reach * Math.sin(seconds * 4.3), y: y + above + 0.5 * reach * Math.sin(seconds * 6.7) };
}

/** All in two strokes: a round line cap makes a dot. */
export function paintFlies(context: Context, flies: readonly Point[], seconds: number): void {
  const beat = 4 + 1.5 * Math.sin(seconds * 40);
  const wings = new Path2D();
  const bodies = new Path2D();
  for (const { x, y } of flies) {
    wings.moveTo(x - 4, y - beat);
    wings.lineTo(x, y - 1);
    wings.lineTo(x + 4, y - beat);
    bodies.moveTo(x - 1, y);
    bodies.lineTo(x + 1, y);
  }
  for (const [path, colour, width] of [
    [wings, "#eaf7ff", 4],
    [bodies, INK, 6],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  }
}

// All of a level that never moves, painted in squares as they come into view.
import type { Box } from "@core/fractions";
import type { Layout } from "@core/fractions/adventure";
import { at, type Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { stroke } from "../../scene/brush.ts";
import { paintBeltFrame } from "../art/fittings.ts";
import type { Look } from "../art/look.ts";
import { luckAt, type Stage } from "../art/stage.ts";

const SQUARE = 256;
/** Squares overlap by this, so that no seam shows between them at any scale. */
const OVERLAP = 2;
const MOST_SQUARES = 60;
const PROP_SPACING = 120;

/** Something to paint, and the box that it stays within. */
interface Piece {
  readonly bounds: Box;
  paint(context: Context, area: Box): void;
}

export function touches(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function grown({ x, y, width, height }: Box, sides: number, above: number, below: number): Box {
  return { x: x - sides, y: y - above, width: width + 2 * sides, height: height + above + below };
}

export class Land {
  readonly #pieces: readonly Piece[];
  /** The one shown longest ago comes first. Null where there is nothing to paint. */
  readonly #squares = new Map<number, Layer | null>();

  constructor(layout: Layout, look: Look) {
    this.#pieces = [
      ...propsOf(layout, look),
      ...layout.movers.map(trackOf),
      ...layout.platforms.map((platform) => ({
        bounds: grown(platform, 20, 90, 60),
        paint: (context: Context): void => look.paintPlatform(context, platform, "fixed"),
      })),
      ...layout.grounds.map((ground) => ({
        bounds: grown(ground, 12, 14, 0),
        paint: (context: Context, area: Box): void => look.paintGround(context, ground, area),
      })),
      ...layout.belts.map((belt) => ({
        bounds: grown(belt, 2, 2, 4),
        paint: (context: Context): void => paintBeltFrame(context, belt),
      })),
    ];
  }

  paint(stage: Stage, view: Box): void {
    for (let row = Math.floor(view.y / SQUARE); row * SQUARE < view.y + view.height; row++) {
      for (let column = Math.floor(view.x / SQUARE); column * SQUARE < view.x + view.width; column++) {
        const key = row * 4096 + column;
        const known = this.#squares.get(key);
        const square = known === undefined ? this.#squareAt(column, row) : known;
        this.#squares.delete(key);
        this.#squares.set(key, square);
        if (square) stage.put(square);
      }
    }
    for (const key of this.#squares.keys()) {
      if (this.#squares.size <= MOST_SQUARES) break;
      this.#squares.delete(key);
    }
  }

  /** Only as large as what is in it, since empty pixels cost as much to copy as any. */
  #squareAt(column: number, row: number): Layer | null {
    const square = { x: column * SQUARE, y: row * SQUARE, width: SQUARE + OVERLAP, height: SQUARE + OVERLAP };
    const pieces = this.#pieces.filter(({ bounds }) => touches(bounds, square));
    if (pieces.length === 0) return null;
    const span = (start: "x" | "y", size: "width" | "height"): [number, number] => {
      const from = Math.max(square[start], Math.floor(Math.min(...pieces.map(({ bounds }) => bounds[start]))));
      const until = Math.max(...pieces.map(({ bounds }) => bounds[start] + bounds[size]));
      return [from, Math.min(square[start] + square[size], until) - from];
    };
    const [[x, width], [y, height]] = [span("x", "width"), span("y", "height")];
    const area = { x, y, width, height };
    return new Layer(area, (context) => {
      for (const piece of pieces) at(context, 0, 0, () => piece.paint(context, area));
    });
  }
}

/** Scenery stands along the grounds, but never in a challenge, where it could be taken for part of the problem. */
function propsOf(layout: Layout, look: Look): Piece[] {
  const { grounds, sites, springs, belts, platforms, crumblers, movers, updrafts, goal, start } = layout;
  const busy = [
    ...sites.map(({ x, y, width }) => ({ x, y: y - 2000, width: width - 60, height: 4000 })),
    ...[start.x + 190, goal.x + 110].map((x) => ({ x: x - 50, y: -20_000, width: 100, height: 40_000 })),
    ...[springs, belts, platforms, crumblers, movers, updrafts].flat(),
  ];
  return grounds.flatMap((ground) => {
    const pieces: Piece[] = [];
    for (let slot = ground.x + 20; slot + 50 < ground.x + ground.width; slot += PROP_SPACING) {
      const x = slot + 10 + luckAt(slot, 1) * Math.min(60, ground.x + ground.width - slot - 50);
      const [large, small] = [
        grown({ x, y: ground.y, width: 0, height: 0 }, 110, 260, 8),
        grown({ x, y: ground.y, width: 0, height: 0 }, 26, 30, 8),
      ];
      const isClear = (bounds: Box): boolean =>
        !busy.some((box) => touches(box, grown(bounds, -bounds.width / 4, 0, 0)));
      const isWide = x - ground.x > 40 && ground.x + ground.width - x > 60;
      const room = isWide && isClear(large) && pieces.at(-1)?.bounds.height !== large.height && luckAt(slot, 2) < 0.85;
      if (!room && !isClear(small)) continue;
      pieces.push({
        bounds: room ? large : small,
        paint: (context) => at(context, x, ground.y, () => look.paintProp(context, luckAt(slot, 3), room)),
      });
    }
    return pieces;
  });
}

function trackOf({ x, y, width, travelX, travelY }: Layout["movers"][number]): Piece {
  const [left, top] = [x + width / 2 + Math.min(0, travelX), y + 10 + Math.min(0, travelY)];
  return {
    bounds: grown({ x: left, y: top, width: Math.abs(travelX), height: Math.abs(travelY) }, 6, 6, 6),
    paint(context): void {
      context.setLineDash([0.1, 16]);
      const track = `M${x + width / 2} ${y + 10}l${travelX} ${travelY}`;
      stroke(context, track, "rgb(22 38 74 / 0.4)", 8);
      stroke(context, track, "#fff", 4);
    },
  };
}

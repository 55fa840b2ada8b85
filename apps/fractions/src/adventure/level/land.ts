// All of a level that never moves, painted in tiles just before they come into view.
import type { Box } from "@core/fractions";
import type { Layout } from "@core/fractions/adventure";
import { at, type Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { stroke } from "../../scene/brush.ts";
import { paintBeltFrame } from "../art/fittings.ts";
import type { Look } from "../art/look.ts";
import { luckAt, type Stage } from "../art/stage.ts";

const TILE = { width: 128, height: 96 };
/** Tiles overlap by this, so that no seam shows between them at any scale. */
const OVERLAP = 1;
/** How far outside the view tiles are made ready. */
const AHEAD = 96;
const MOST_TILES = 300;
/** After a zoom, so many tiles a frame are painted again at the new size. The rest are stretched until their turn. */
const SHARPENED = 2;
/** This far inside a ground, nothing shows through it. */
const SOLID = 24;
const PROP_SPACING = 120;

/** Something to paint, and the box that it stays within. */
interface Piece {
  readonly bounds: Box;
  paint(context: Context, area: Box): void;
}

/** Where a tile starts. */
interface Place {
  readonly key: number;
  readonly x: number;
  readonly y: number;
}

export function touches(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function holds(a: Box, b: Box): boolean {
  return a.x <= b.x && b.x + b.width <= a.x + a.width && a.y <= b.y && b.y + b.height <= a.y + a.height;
}

export function grown({ x, y, width, height }: Box, sides: number, above: number, below: number): Box {
  return { x: x - sides, y: y - above, width: width + 2 * sides, height: height + above + below };
}

export class Land {
  /** Whether the last `paint` left no tile waiting to be painted at a new size. */
  isSharp = true;
  readonly #pieces: readonly Piece[];
  readonly #grounds: readonly Box[];
  /** The one shown longest ago comes first. Its layer is null where there is nothing to paint. */
  readonly #tiles = new Map<number, { readonly layer: Layer | null; readonly scale: number }>();

  constructor(layout: Layout, look: Look) {
    this.#grounds = layout.grounds;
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
    // Tiles are stretched only around a zoom, when smoothing them costs far more than it shows.
    stage.context.imageSmoothingEnabled = false;
    let stale = 0;
    for (const place of placesIn(view)) {
      const { layer, scale = stage.scale } = this.#tiles.get(place.key) ?? {};
      if (layer && scale !== stage.scale && ++stale > SHARPENED) layer.draw({ context: stage.context, scale });
      else this.#put(stage, place);
    }
    this.isSharp = stale <= SHARPENED;
    stage.context.imageSmoothingEnabled = true;
    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size <= MOST_TILES) break;
      this.#tiles.delete(key);
    }
  }

  /** Paints one tile that is about to come into view, so that no frame has a whole column of them to paint. */
  paintAhead(stage: Stage, view: Box): void {
    const next = placesIn(grown(view, AHEAD, AHEAD, AHEAD)).find((place) => {
      const tile = this.#tiles.get(place.key);
      return !tile || (tile.layer && tile.scale !== stage.scale);
    });
    if (next) this.#put(stage, next);
  }

  #put(stage: Stage, place: Place): void {
    const { layer } = this.#tiles.get(place.key) ?? { layer: this.#tileAt(place) };
    this.#tiles.delete(place.key);
    this.#tiles.set(place.key, { layer, scale: stage.scale });
    if (layer) stage.put(layer);
  }

  /** Only as large as what is in it, since empty pixels cost as much to copy as any. */
  #tileAt({ x: left, y: top }: Place): Layer | null {
    const tile = { x: left, y: top, width: TILE.width + OVERLAP, height: TILE.height + OVERLAP };
    const pieces = this.#pieces.filter(({ bounds }) => touches(bounds, tile));
    if (pieces.length === 0) return null;
    const span = (start: "x" | "y", size: "width" | "height"): [number, number] => {
      const from = Math.max(tile[start], Math.floor(Math.min(...pieces.map(({ bounds }) => bounds[start]))));
      const until = Math.max(...pieces.map(({ bounds }) => bounds[start] + bounds[size]));
      return [from, Math.min(tile[start] + tile[size], until) - from];
    };
    const [[x, width], [y, height]] = [span("x", "width"), span("y", "height")];
    const area = { x, y, width, height };
    const opaque = this.#grounds.some((ground) => holds(ground, grown(area, SOLID, SOLID, SOLID)));
    return new Layer({ ...area, opaque }, (context) => {
      // A layer is copied onto whole device pixels. Painted on them too, its lines meet its neighbours' without a step.
      const { a: scale, e, f } = context.getTransform();
      context.setTransform(scale, 0, 0, scale, -Math.round(-e), -Math.round(-f));
      for (const piece of pieces) at(context, 0, 0, () => piece.paint(context, grown(area, 1, 1, 1)));
    });
  }
}

function placesIn({ x, y, width, height }: Box): Place[] {
  const places: Place[] = [];
  for (let row = Math.floor(y / TILE.height); row * TILE.height < y + height; row++)
    for (let column = Math.floor(x / TILE.width); column * TILE.width < x + width; column++)
      places.push({ key: row * 4096 + column, x: column * TILE.width, y: row * TILE.height });
  return places;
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

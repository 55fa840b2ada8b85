import type { Dirt } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { mix, shareOf } from "@core/shell/motion";
import type { Viewport } from "@core/shell/viewport";
import { paint, put, ready } from "../art/drawing.ts";
import { DIRT } from "../art/furniture.ts";
import { INK } from "../art/palette.ts";
import { onScreen, type Point } from "./room.ts";
import { currentStage } from "./stage.ts";

const FLIGHT_SECONDS = 0.55;
/** He strains for a moment before anything comes of it. */
const DELAY_SECONDS = 0.5;

/** How far a piece of dirt reaches from where it lies. */
const REACH = { above: 32, below: 12, aside: 36 };
/** What has landed is painted in strips of this depth, each copied whole: a filthy floor costs no more than a dirty one. */
const STRIP = 14;

interface Flight {
  readonly dirt: Dirt;
  readonly from: Point;
  readonly at: number;
}

interface Strip {
  readonly pieces: readonly Dirt[];
  readonly layer: Layer;
}

/** What lies on the floor. His life decides where it lands, so it gets there from wherever he is, through the air. */
export class Floor {
  #pieces: readonly Dirt[] = [];
  #flights: Flight[] = [];
  #landed: Dirt[] = [];
  #strips = new Map<number, Strip>();
  #stage = currentStage();

  /** What lies still. It is the same array until that changes. */
  get landed(): readonly Dirt[] {
    return this.#landed;
  }

  launch(dirt: Dirt, from: Point, now: number): void {
    this.#flights.push({ dirt, from, at: now + DELAY_SECONDS });
    this.#pieces = [];
  }

  follow(pieces: readonly Dirt[], now: number): void {
    if (this.#stage !== currentStage()) [this.#stage, this.#pieces, this.#strips] = [currentStage(), [], new Map()];
    const flights = this.#flights.filter(({ dirt, at }) => now < at + FLIGHT_SECONDS && pieces.includes(dirt));
    if (flights.length === this.#flights.length && areSame(pieces, this.#pieces)) return;
    this.#pieces = pieces;
    this.#flights = flights;
    this.#landed = pieces.filter((piece) => !flights.some(({ dirt }) => dirt === piece));
    const tops = [...new Set(this.#landed.map(topOf))].sort((a, b) => a - b);
    this.#strips = new Map(tops.map((top) => [top, this.#stripAt(top)]));
  }

  /** Paints what lies from one depth in the picture up to another. */
  paint(viewport: Viewport, now: number, fromY: number, toY: number): void {
    const isWithin = (y: number): boolean => y >= fromY && y < toY;
    for (const [top, { layer }] of this.#strips) if (isWithin(top + STRIP / 2)) layer.copy(viewport);
    for (const { dirt, from, at } of this.#flights) {
      const [spot, share] = [onScreen(dirt), shareOf(now, at, at + FLIGHT_SECONDS)];
      if (now < at || !isWithin(spot.y)) continue;
      const y = mix(from.y, spot.y, share) - 200 * share * (1 - share);
      paint(viewport.context, [put(DIRT[dirt.kind], mix(from.x, spot.x, share), y)]);
    }
  }

  /** One over each piece that has landed, litter apart. */
  flies(seconds: number): Point[] {
    return this.#landed
      .filter((dirt) => dirt.kind !== "litter")
      .map((dirt) => buzzing(onScreen(dirt), -34, 15, seconds + dirt.x + dirt.y / 7));
  }

  #stripAt(top: number): Strip {
    const pieces = this.#landed.filter((dirt) => topOf(dirt) === top).sort((a, b) => a.y - b.y);
    const known = this.#strips.get(top);
    if (known && areSame(known.pieces, pieces)) return known;
    const drawing = pieces.map((dirt) => put(DIRT[dirt.kind], onScreen(dirt).x, onScreen(dirt).y));
    const across = pieces.map((dirt) => onScreen(dirt).x);
    const x = Math.min(...across) - REACH.aside;
    const area = {
      x,
      y: top - REACH.above,
      width: Math.max(...across) + REACH.aside - x,
      height: REACH.above + STRIP + REACH.below,
    };
    return { pieces, layer: new Layer(area, (context) => paint(ready(context), drawing)) };
  }
}

function topOf(dirt: Dirt): number {
  return STRIP * Math.floor(onScreen(dirt).y / STRIP);
}

function areSame(these: readonly Dirt[], those: readonly Dirt[]): boolean {
  return these.length === those.length && these.every((dirt, index) => dirt === those[index]);
}

export function buzzing({ x, y }: Point, above: number, reach: number, seconds: number): Point {
  return { x: x + reach * Math.sin(seconds * 4.3), y: y + above + 0.5 * reach * Math.sin(seconds * 6.7) };
}

/** All in two strokes: a round line cap makes a dot. */
export function paintFlies(context: Context, flies: readonly Point[], seconds: number): void {
  const beat = 4 + 1.5 * Math.sin(seconds * 40);
  context.beginPath();
  for (const { x, y } of flies) {
    context.moveTo(x - 4, y - beat);
    context.lineTo(x, y - 1);
    context.lineTo(x + 4, y - beat);
  }
  context.strokeStyle = "#eaf7ff";
  context.lineWidth = 4;
  context.stroke();
  context.beginPath();
  for (const { x, y } of flies) {
    context.moveTo(x - 1, y);
    context.lineTo(x + 1, y);
  }
  context.strokeStyle = INK;
  context.lineWidth = 6;
  context.stroke();
}

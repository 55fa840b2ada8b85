import type { Dirt } from "@core/pet";
import { Layer, remembering } from "@core/shell/layer";
import { mix, shareOf } from "@core/shell/motion";
import type { Viewport } from "@core/shell/viewport";
import { paint, put, ready } from "../art/drawing.ts";
import { DIRT } from "../art/furniture.ts";
import { Flies } from "./flies.ts";
import { onScreen, type Point } from "./room.ts";
import { currentStage } from "./stage.ts";

const FLIGHT_SECONDS = 0.55;
/** He strains for a moment before anything comes of it. */
const DELAY_SECONDS = 0.5;

/** How far a piece of dirt reaches from where it lies. */
const REACH: Record<Dirt["kind"], Record<"above" | "below" | "aside", number>> = {
  dropping: { above: 31, below: 5, aside: 19 },
  runny: { above: 17, below: 11, aside: 32 },
  vomit: { above: 17, below: 11, aside: 30 },
  litter: { above: 24, below: 8, aside: 25 },
};
/** What has landed is sorted into strips of this depth, so that its pictures last until he has crossed a whole strip. */
const STRIP = 14;

const PIECES = remembering((kind: Dirt["kind"]) => {
  const { above, below, aside } = REACH[kind];
  return new Layer({ x: -aside, y: -above, width: 2 * aside, height: above + below }, (context) =>
    paint(ready(context), DIRT[kind]),
  );
});

interface Flight {
  readonly dirt: Dirt;
  readonly from: Point;
  readonly at: number;
}

/** What lies on the floor. His life decides where it lands, so it gets there from wherever he is, through the air. */
export class Floor {
  /** One over each piece that has landed, litter apart. */
  flies: Flies = new Flies([]);
  #pieces: readonly Dirt[] = [];
  #flights: Flight[] = [];
  #landed: Dirt[] = [];
  /** The middle of each strip that has something in it, from back to front. */
  #strips: number[] = [];
  /** One picture of all that lies from one strip to another: a filthy floor costs no more than a dirty one. */
  #heaps = new Map<string, Layer>();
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
    if (this.#stage !== currentStage()) [this.#stage, this.#pieces] = [currentStage(), []];
    const flights = this.#flights.filter(({ dirt, at }) => now < at + FLIGHT_SECONDS && pieces.includes(dirt));
    if (flights.length === this.#flights.length && areSame(pieces, this.#pieces)) return;
    this.#pieces = pieces;
    this.#flights = flights;
    this.#landed = pieces.filter((piece) => !flights.some(({ dirt }) => dirt === piece));
    this.#strips = [...new Set(this.#landed.map(stripOf))].sort((a, b) => a - b);
    this.#heaps.clear();
    this.flies = new Flies(this.#landed.filter(({ kind }) => kind !== "litter").map(onScreen));
  }

  /** Paints what lies from one depth in the picture up to another. */
  paint(viewport: Viewport, now: number, fromY: number, toY: number): void {
    const isWithin = (y: number): boolean => y >= fromY && y < toY;
    const strips = this.#strips.filter(isWithin);
    if (strips.length > 0) this.#heapOf(strips, viewport).copy(viewport);
    for (const { dirt, from, at } of this.#flights) {
      const [spot, share] = [onScreen(dirt), shareOf(now, at, at + FLIGHT_SECONDS)];
      if (now < at || !isWithin(spot.y)) continue;
      const y = mix(from.y, spot.y, share) - 200 * share * (1 - share);
      paint(viewport.context, [put(DIRT[dirt.kind], mix(from.x, spot.x, share), y)]);
    }
  }

  #heapOf(strips: readonly number[], viewport: Viewport): Layer {
    const key = strips.join();
    const heap =
      this.#heaps.get(key) ??
      heapOf(
        this.#landed.filter((dirt) => strips.includes(stripOf(dirt))),
        viewport,
      );
    this.#heaps.set(key, heap);
    return heap;
  }
}

function heapOf(dirt: readonly Dirt[], viewport: Viewport): Layer {
  const pieces = dirt.map((piece) => ({ ...onScreen(piece), kind: piece.kind })).sort((a, b) => a.y - b.y);
  const left = Math.min(...pieces.map(({ x, kind }) => x - REACH[kind].aside));
  const right = Math.max(...pieces.map(({ x, kind }) => x + REACH[kind].aside));
  const top = Math.min(...pieces.map(({ y, kind }) => y - REACH[kind].above));
  const bottom = Math.max(...pieces.map(({ y, kind }) => y + REACH[kind].below));
  // On whole device pixels, so that a piece lies in the same place in every heap.
  const snap = (edge: number): number => Math.floor(edge * viewport.scale) / viewport.scale;
  const area = { x: snap(left), y: snap(top), width: right - left + 2, height: bottom - top + 2 };
  return new Layer(area, (context, scale) => {
    for (const { x, y, kind } of pieces) PIECES(kind).copy({ context, scale }, x, y);
  });
}

function stripOf(dirt: Dirt): number {
  return STRIP * (Math.floor(onScreen(dirt).y / STRIP) + 0.5);
}

function areSame(these: readonly Dirt[], those: readonly Dirt[]): boolean {
  return these.length === those.length && these.every((dirt, index) => dirt === those[index]);
}

import { Layer, remembering, type Surface } from "@core/shell/layer";
import { line, paint, ready } from "../art/drawing.ts";
import { around, joined } from "../art/extent.ts";
import { INK } from "../art/palette.ts";
import type { Point } from "./room.ts";

/** How high a fly's wings are, through one beat. */
const WINGS = [4, 5.5, 4, 2.5];
const BEATS_A_SECOND = 6.4;
/** How far a fly reaches from its middle. */
const REACH = 8;
/** Where a fly keeps to, over a piece of dirt. */
const HAUNT = { above: -34, reach: 15 };
/** Past so many flies, they move together in so many swarms, each of which is one picture. */
const [MOST_ALONE, SWARMS] = [40, 3];

const FLY = remembering(
  (wing: number) =>
    new Layer({ x: -REACH, y: -REACH, width: 2 * REACH, height: 1.5 * REACH }, (context) =>
      paint(ready(context), [line(`M-4 ${-wing}L0-1L4 ${-wing}`, "#eaf7ff", 4), line("M-1 0H1", INK, 6)]),
    ),
);

/** The flies of the floor, one over each of `haunts`. */
export class Flies {
  readonly #haunts: readonly Point[];
  readonly #swarms: ((wing: number) => Layer)[];

  constructor(haunts: readonly Point[]) {
    this.#haunts = haunts;
    this.#swarms = Array.from({ length: haunts.length > MOST_ALONE ? SWARMS : 0 }, (_, swarm) => {
      const members = haunts.filter((_haunt, index) => index % SWARMS === swarm);
      return remembering((wing: number) => swarmOf(members, wing));
    });
  }

  paint(surface: Surface, seconds: number): void {
    const buzz = (haunt: Point, phase: number): Point => buzzing(haunt, HAUNT.above, HAUNT.reach, seconds + phase);
    for (const [index, swarm] of this.#swarms.entries()) {
      const { x, y } = buzz({ x: 0, y: 0 }, 0.55 * index);
      swarm(wingAt(seconds)).copy(surface, x, y);
    }
    const alone = this.#swarms.length > 0 ? [] : this.#haunts;
    paintFlies(
      surface,
      alone.map((haunt) => buzz(haunt, haunt.x + haunt.y / 7)),
      seconds,
    );
  }
}

export function buzzing({ x, y }: Point, above: number, reach: number, seconds: number): Point {
  return { x: x + reach * Math.sin(seconds * 4.3), y: y + above + 0.5 * reach * Math.sin(seconds * 6.7) };
}

export function paintFlies(surface: Surface, flies: readonly Point[], seconds: number): void {
  if (flies.length > 0) FLY(wingAt(seconds)).copyToEach(surface, flies);
}

function wingAt(seconds: number): number {
  return WINGS[Math.floor(seconds * BEATS_A_SECOND * WINGS.length) % WINGS.length] ?? 0;
}

function swarmOf(members: readonly Point[], wing: number): Layer {
  const { left, top, right, bottom } = joined(members.map(({ x, y }) => around(x, y, REACH + 1)));
  return new Layer({ x: left, y: top, width: right - left, height: bottom - top }, (context, scale) =>
    FLY(wing).copyToEach({ context, scale }, members),
  );
}

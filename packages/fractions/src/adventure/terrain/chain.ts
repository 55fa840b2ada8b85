// Stretches are laid end to end, each starting at the height where the one before it ended.
import { type Box, moved } from "../../platformer/world.ts";
import { joined, type Stretch, type Terrain } from "./run.ts";

/** Where a stretch lies in its level. `y` is the height of the ground at its left edge. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The height of the ground at its right edge. */
  readonly exitY: number;
  /** The height of the water in its pits. */
  readonly waterY: number;
}

export interface Chain extends Terrain {
  readonly width: number;
  /** One for each stretch. */
  readonly places: readonly Place[];
}

export function chain(stretches: readonly Stretch[]): Chain {
  let [x, y] = [0, 0];
  const placed = stretches.map((stretch) => {
    const place = { x, y, width: stretch.width, exitY: y - stretch.rise, waterY: y + stretch.depth };
    x += stretch.width;
    y -= stretch.rise;
    return { stretch, place };
  });
  const gather = <Piece extends Box>(piecesOf: (stretch: Stretch) => readonly Piece[] | undefined): Piece[] =>
    placed.flatMap(({ stretch, place }) =>
      (piecesOf(stretch) ?? []).map((piece) => ({ ...piece, ...moved(piece, place.x, place.y) })),
    );
  return {
    width: x,
    places: placed.map(({ place }) => place),
    grounds: joined(gather(({ grounds }) => grounds)),
    platforms: gather(({ platforms }) => platforms),
    crumblers: gather(({ crumblers }) => crumblers),
    movers: gather(({ movers }) => movers),
    belts: gather(({ belts }) => belts),
    springs: gather(({ springs }) => springs),
    updrafts: gather(({ updrafts }) => updrafts),
    ducklings: gather(({ ducklings }) => ducklings),
  };
}

/** The index of the place that a column of pixels is in. */
export function placeIndexAt({ places }: Chain, x: number): number {
  let index = 0;
  while (x >= (places[index + 1]?.x ?? Number.POSITIVE_INFINITY)) index++;
  return index;
}

// Scenery that the outdoor minigames share.
import { type Drawing, flat, inked, line, oval, type Part, put } from "../../art/drawing.ts";
import { FUR, INK, ORANGE, PINK, SKY, TEAL, WHITE, YELLOW } from "../../art/palette.ts";
import { puff } from "../../art/signs.ts";
import { rect, scatter, times, tinted } from "../../places/shapes.ts";
import { SCENERY } from "../stage.ts";

export const LEFT: number = SCENERY.x - 20;
export const RIGHT: number = SCENERY.x + SCENERY.width + 20;
export const TOP: number = SCENERY.y - 20;
export const BOTTOM: number = SCENERY.y + SCENERY.height + 20;

/** A stripe across the whole scenery. */
export function band(top: number, bottom: number): string {
  return rect(LEFT, top, RIGHT - LEFT, bottom - top);
}

const NIGHT = "#262457";

/** Draws something once by day and once by night, each when it is first wanted. */
export function byLight<Art>(draw: (isNight: boolean) => Art): (isNight: boolean) => Art {
  const drawn = new Map<boolean, Art>();
  return (isNight) => {
    const art = drawn.get(isNight) ?? draw(isNight);
    drawn.set(isNight, art);
    return art;
  };
}

/** The parts as they are by day, and by night that share of the way to the colour of the sky. */
export function shaded(isNight: boolean, share: number, ...parts: Part[]): Part {
  return put(isNight ? tinted(parts, NIGHT, share) : parts);
}

/** Stars, or a day of this colour, down to `bottom`. */
export function sky(isNight: boolean, bottom: number, colour = SKY): Part {
  const stars = times(80, (index) => oval(LEFT + 1400 * scatter(index), TOP + 440 * scatter(index + 50), 1.6));
  return put(
    isNight ? [flat(NIGHT, band(TOP, bottom)), flat(WHITE, stars.join(""))] : [flat(colour, band(TOP, bottom))],
  );
}

const WALLS = ["#e08a5c", YELLOW, PINK, "#d9774f", TEAL, FUR, ORANGE, SKY];

function house(index: number): Drawing {
  const height = 30 + 18 * scatter(index);
  return [
    inked(WALLS[Math.floor(8 * scatter(index + 0.5))] ?? FUR, rect(-26, -height, 52, height + 20)),
    flat(INK, rect(-16, 9 - height, 9, 10) + rect(6, 9 - height, 9, 10)),
    index % 3 === 0 ? inked("#4aa5ea", rect(0, -height - 11, 17, 11)) : line(`M-30 ${-height}h60`),
  ];
}

/** A hill of houses, whose foot is at `y`. */
export function hillside(y: number): Part {
  const rise = (x: number): number => 0.75 + 0.25 * Math.sin(x / 150 + 1);
  const houses = [104, 56, 8].flatMap((lift, tier) =>
    times(30, (index) => {
      const x = LEFT + index * 50 + tier * 17;
      const isBuilt = scatter(index * 7 + tier) > 0.5 - 0.25 * tier;
      return put(isBuilt ? house(index + 40 * tier) : [], x, y - lift * rise(x), 0.85);
    }),
  );
  const ridge = times(71, (index) => `${LEFT + index * 20} ${y - 175 * rise(LEFT + index * 20)}`).join(" ");
  return put([inked("#7cc47a", `M${LEFT} ${y}L${ridge}V${y}Z`), ...houses]);
}

export function clouds(y: number): Part {
  return put(
    times(7, (index) => put(puff, LEFT + 80 + index * 205, y - 130 * scatter(index + 3), 1.3 + scatter(index))),
  );
}

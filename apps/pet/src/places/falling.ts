// Rain, snow and lightning over an area.
import type { Weather } from "@core/pet";
import { Layer, remembering, type Surface } from "@core/shell/layer";
import { type Drawing, flat, oval, paint, put } from "../art/drawing.ts";
import { WHITE } from "../art/palette.ts";
import { bolt } from "../art/signs.ts";
import type { Ambience, Area } from "./place.ts";
import { scatter } from "./shapes.ts";

interface Fall {
  readonly drop: Drawing;
  readonly length: number;
  readonly slant: number;
  /** In logical pixels a second. */
  readonly speed: number;
  /** In square logical pixels. */
  readonly roomEach: number;
}

const FLAKE_RADIUS = 3;
const FALLS: Partial<Record<Weather, Fall>> = {
  snow: { drop: [flat(WHITE, oval(0, 0, FLAKE_RADIUS))], length: 0, slant: 0, speed: 40, roomEach: 4200 },
  rain: { ...streak(15, 3), speed: 380, roomEach: 4600 },
  storm: { ...streak(22, 10), speed: 560, roomEach: 3200 },
};

const DROPS = remembering(({ drop, length, slant }: Fall) => {
  const margin = FLAKE_RADIUS + 1;
  const area = { x: -slant - margin, y: -margin, width: slant + 2 * margin, height: length + 2 * margin };
  return new Layer(area, (context) => paint(context, drop));
});

function streak(length: number, slant: number): Pick<Fall, "drop" | "length" | "slant"> {
  return { length, slant, drop: [flat("#e4f3ffcc", `M-1-1h2l${-slant} ${length + 2}h-2Z`)] };
}

/** For a picture that stands still. */
export function falling({ weather }: Ambience, area: Area, seconds: number): Drawing {
  const fall = FALLS[weather];
  if (!fall) return [];
  return [
    ...lightning(weather, area, seconds),
    ...spotsOf(fall, area, seconds).map(({ x, y }) => put(fall.drop, x, y)),
  ];
}

/** The same for a picture that moves: copying a drop costs less than painting it. */
export function copyFalling(surface: Surface, { weather }: Ambience, area: Area, seconds: number): void {
  const fall = FALLS[weather];
  if (!fall) return;
  paint(surface.context, lightning(weather, area, seconds));
  DROPS(fall).copyToEach(surface, spotsOf(fall, area, seconds));
}

function spotsOf(fall: Fall, { x, y, width, height }: Area, seconds: number): Pick<Area, "x" | "y">[] {
  const { speed, length, slant, roomEach } = fall;
  return Array.from({ length: Math.ceil((width * height) / roomEach) + 8 }, (_, index) => {
    const share = (scatter(index + 500) + (seconds * speed) / height) % 1;
    const sway = slant === 0 ? 4 * Math.sin(seconds + index) : slant * (1 - share);
    return { x: x + slant + 4 + scatter(index) * (width - 2 * slant - 8) + sway, y: y + share * (height - length) };
  });
}

function lightning(weather: Weather, { x, y, width, height }: Area, seconds: number): Drawing {
  const size = Math.min(height / 110, 1.8);
  const strikes = weather === "storm" && seconds % 4 > 0.8 && seconds % 4 < 1.4;
  return strikes ? [put(bolt, x + width * 0.24, y + 44 * size, size)] : [];
}

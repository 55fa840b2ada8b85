// The light and the weather, which every place shares.
import type { Weather } from "@core/pet";
import { type Drawing, flat, inked, line, oval, type Part, put } from "../art/drawing.ts";
import { WEATHER_ICONS } from "../art/icons.ts";
import { GREY, SLATE, WHITE, YELLOW } from "../art/palette.ts";
import { cloud, moon, sun } from "../art/signs.ts";
import { type Ambience, type Area, FAR, type TimeOfDay } from "./place.ts";
import { rect, row, scatter, stripe, times, tinted, when } from "./shapes.ts";

const SKIES: Record<Weather, string> = {
  clear: "#8fd6ff",
  cloud: "#b5d2e4",
  fog: "#d4dadd",
  rain: "#8598ad",
  storm: "#565d7c",
  snow: "#b4c6dc",
  heat: "#ffd27a",
};
const CLOUDS: Partial<Record<Weather, string>> = { cloud: WHITE, rain: GREY, storm: SLATE, snow: WHITE };

type Tint = readonly [colour: string, share: number];

const DAYLIGHT: Record<TimeOfDay, Tint> = {
  morning: ["#fff6d8", 0.1],
  afternoon: ["#ffffff", 0],
  dusk: ["#a8405e", 0.24],
  night: ["#171a5e", 0.5],
};
const GLOOM: Partial<Record<Weather, Tint>> = {
  cloud: ["#8a97a8", 0.12],
  fog: ["#c9cfd4", 0.26],
  rain: ["#4a5a78", 0.2],
  storm: ["#272b4d", 0.32],
  snow: ["#cfe0f5", 0.22],
  heat: ["#ffb02e", 0.14],
};
/** How much of the light outside is felt in a room. */
export const INDOORS = 0.42;
/** And how much by those who stand under a lamp. */
export const LAMPLIT = 0.35;

/** A drawing in the light of the hour and the weather. */
export function lit({ time, weather }: Ambience, drawing: Drawing, strength = 1): Part {
  const [[gloom, depth], [light, share]] = [GLOOM[weather] ?? [WHITE, 0], DAYLIGHT[time]];
  return put(tinted(tinted(drawing, gloom, depth * strength), light, share * strength));
}

function isOpen({ weather }: Ambience): boolean {
  return weather === "clear" || weather === "heat" || weather === "cloud";
}

function skyColour(ambience: Ambience): Part {
  const { time, weather } = ambience;
  const whole = (colour: string): Drawing => [flat(colour, stripe(-FAR, 0))];
  if (time === "night") return put(tinted(whole(SKIES[weather]), "#1c2252", isOpen(ambience) ? 0.93 : 0.75));
  if (time === "dusk") return put(tinted(whole(SKIES[weather]), "#ff8f7a", isOpen(ambience) ? 0.85 : 0.3));
  return put(whole(SKIES[weather]));
}

/** The whole sky, with the sun or the moon about `x`. Indoors, the wall is drawn over it with holes for the windows. */
export function sky(ambience: Ambience, x = 150, y = -290): Part {
  const { time, weather } = ambience;
  const clouds = CLOUDS[weather];
  const daySun = weather === "heat" ? WEATHER_ICONS.heat : sun;
  const lights: Record<TimeOfDay, Drawing> = {
    morning: [flat("#fff3c455", stripe(-215, 0) + stripe(-170, 0)), put(daySun, x - 26, y + 26, 0.9)],
    afternoon: [put(daySun, x, y, weather === "heat" ? 1.5 : 1.1)],
    dusk: [
      flat("#c4609a66", stripe(-FAR, -310)),
      flat("#ffd06a88", stripe(-230, 0)),
      inked(YELLOW, oval(x + 14, y + 64, 32)),
    ],
    night: [
      flat(WHITE, times(60, (star) => oval(scatter(star) * 1000 - 500, -160 - scatter(star + 99) * 320, 1.8)).join("")),
      put(moon, x, y, 0.95),
    ],
  };
  const bank = (colour: string): Drawing =>
    times(9, (index) =>
      put(
        cloud(colour),
        x - 618 + 132 * index,
        y + 16 - 44 * scatter(index),
        (index % 2 ? -1 : 1) * (1.4 + (index % 3) * 0.3),
      ),
    );
  return put([
    skyColour(ambience),
    when(isOpen(ambience), put(lights[time])),
    lit(ambience, clouds ? bank(clouds) : []),
  ]);
}

/** Banks of fog, to lay between what is far and what is near. */
export function mist({ time, weather }: Ambience, top = -300, bottom = -90): Part {
  const colour = time === "night" ? "#9aa0c0" : "#f2f4f5";
  const bank = (index: number): string =>
    row(
      -900 + index * 170,
      900,
      470,
      (x) => `M${x} ${top + ((bottom - top) * index) / 4}h${240 + 90 * scatter(index)}`,
    );
  return when(
    weather === "fog",
    flat(`${colour}70`, stripe(-FAR, bottom)),
    line(times(5, bank).join(""), `${colour}90`, 34),
  );
}

/** The light of a lamp. */
export function glow(x: number, y: number, radius: number): Part {
  return put([1, 0.66, 0.36].map((share) => flat("#ffe98a30", oval(x, y, radius * share))));
}

/** A wall with holes in it. */
export function wallWith(openings: readonly Area[], top: number, bottom: number): string {
  // Drawn the other way round, a shape is cut out of the one that holds it.
  const holes = openings.map(({ x, y, width, height }) => {
    const [from, to] = [Math.max(y, top), Math.min(y + height, bottom)];
    return to > from ? rect(x + width, from, -width, to - from) : "";
  });
  return stripe(top, bottom) + holes.join("");
}

import type { Weather } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer, remembering, type Surface } from "@core/shell/layer";
import { box, type Drawing, flat, inked, line, oval, paint, put, ready, tube } from "../art/drawing.ts";
import { BROWN, FUR, GREEN, GREY, ORANGE, PINK, SLATE, WHITE, YELLOW } from "../art/palette.ts";
import { bolt, cloud, moon, sun, swelter } from "../art/signs.ts";

const GLASS = { x: 36, y: 88, width: 128, height: 112 };
/** The clear glass on each side of the middle bar. */
const PANES = { middle: 101, from: 10, width: 36 };

type Light = "day" | "dusk" | "night";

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

const VIEWS = remembering((key: `${Weather} ${Light}`) => {
  const [weather, light] = key.split(" ") as [Weather, Light];
  return new Layer({ ...GLASS, opaque: true }, (context) =>
    paint(ready(context), [put(viewOf(weather, light), GLASS.x, GLASS.y)]),
  );
});

const FRAME = new Layer({ x: 6, y: 66, width: 188, height: 156 }, (context) => {
  const curtain: Drawing = [
    inked(ORANGE, "M48-66H84Q80-10 84 62Q72 68 64 60Q76 10 48-66Z"),
    line("M70-60Q76-10 74 20", "#d9691e", 2.5),
  ];
  paint(ready(context), [
    put(
      [
        tube(FUR, "M-64-56H64V56H-64ZM0-56V56", 4),
        inked(FUR, box(-76, 56, 152, 11)),
        put(curtain),
        put(curtain, 0, 0, -1),
        tube(BROWN, "M-86-68H86", 3),
      ],
      100,
      144,
    ),
  ]);
});

export function lightAt(secondOfDay: number): Light {
  const hour = secondOfDay / 3600;
  return hour < 6 || hour >= 19 ? "night" : hour < 7 || hour >= 17.5 ? "dusk" : "day";
}

/** `shift` moves it along the wall. */
export function paintWindow(surface: Surface, shift: number, weather: Weather, light: Light): void {
  VIEWS(`${weather} ${light}`).copy(surface, shift);
  FRAME.copy(surface, shift);
}

/** Rain, snow and lightning. They keep to the glass that the frame and the curtains leave clear, so they can go on top. */
export function paintFalling(context: Context, shift: number, weather: Weather, seconds: number): void {
  if (weather === "rain" || weather === "storm") paintFall(context, shift, seconds * 1.6, 11, "#e4f3ff", 2);
  if (weather === "snow") paintFall(context, shift, seconds * 0.25, 0.1, WHITE, 5);
  if (weather === "storm" && seconds % 3 < 0.5) paint(context, [put(bolt, 72 + shift, 146, 1.1)]);
}

function viewOf(weather: Weather, light: Light): Drawing {
  const clouds = CLOUDS[weather];
  const isOpen = weather === "clear" || weather === "heat" || weather === "cloud";
  const sky = light === "night" ? "#27305f" : light === "dusk" && isOpen ? "#ffab85" : SKIES[weather];
  const lights = {
    day: [put(weather === "heat" ? swelter : sun, 36, 32, weather === "heat" ? 0.85 : 0.65)],
    dusk: [inked(YELLOW, oval(38, 72, 20))],
    night: [
      put(moon, 38, 30, 0.6),
      flat(WHITE, oval(80, 18, 2) + oval(98, 44, 2) + oval(22, 62, 2) + oval(76, 58, 1.5)),
    ],
  };
  return [
    flat(sky, "M-2-2H132V116H-2Z"),
    ...(isOpen ? lights[light] : []),
    inked(
      light === "night" ? "#2f5a4a" : weather === "snow" ? WHITE : weather === "heat" ? "#d5c25a" : GREEN,
      "M-4 92Q30 72 66 90T134 84V120H-4Z",
    ),
    inked(light === "night" ? SLATE : PINK, "M82 96V72L95 61 108 72V96Z"),
    flat(light === "night" ? YELLOW : WHITE, box(91, 76, 8, 9, 1)),
    ...(clouds ? [put(cloud(clouds), 44, 34, 0.9), put(cloud(clouds), 92, 22, -0.8)] : []),
    ...(weather === "fog" ? [line("M-8 30H80M40 52H140M-8 74H100M20 96H140", "#ffffffbb", 16)] : []),
  ];
}

function paintFall(
  context: Context,
  shift: number,
  progress: number,
  length: number,
  colour: string,
  width: number,
): void {
  context.beginPath();
  for (let index = 0; index < 16; index++) {
    const x = shift + PANES.middle + (index % 2 ? 1 : -1) * (PANES.from + ((index * 11) % PANES.width));
    const y = GLASS.y + 8 + ((progress + index * 0.37) % 1) * (GLASS.height - 16 - length);
    context.moveTo(x, y);
    context.lineTo(x - length / 4, y + length);
  }
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

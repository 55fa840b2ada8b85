import type { Weather } from "@core/pet";
import { Layer, remembering } from "@core/shell/layer";
import type { Viewport } from "@core/shell/viewport";
import { box, type Drawing, flat, inked, line, oval, paint, put, ready, tube } from "../art/drawing.ts";
import { BROWN, FUR, GREEN, GREY, ORANGE, PINK, SLATE, WHITE, YELLOW } from "../art/palette.ts";
import { bolt, cloud, moon, sun, swelter } from "../art/signs.ts";

const GLASS = { x: 36, y: 88, width: 128, height: 112 };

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

export function paintWindow(viewport: Viewport, weather: Weather, secondOfDay: number, seconds: number): void {
  const hour = secondOfDay / 3600;
  VIEWS(`${weather} ${hour < 6 || hour >= 19 ? "night" : hour < 7 || hour >= 17.5 ? "dusk" : "day"}`).copy(viewport);
  if (weather === "rain" || weather === "storm") paintFall(viewport, seconds * 1.6, 11, "#e4f3ff", 2);
  if (weather === "snow") paintFall(viewport, seconds * 0.25, 0.1, WHITE, 5);
  if (weather === "storm" && seconds % 3 < 0.5) paint(viewport.context, [put(bolt, 72, 146, 1.1)]);
  FRAME.copy(viewport);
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

function paintFall({ context }: Viewport, progress: number, length: number, colour: string, width: number): void {
  context.beginPath();
  for (let index = 0; index < 20; index++) {
    const x = GLASS.x + 6 + ((index * 47) % (GLASS.width - 10));
    const y = GLASS.y + ((progress + index * 0.37) % 1) * (GLASS.height - length);
    context.moveTo(x, y);
    context.lineTo(x - length / 4, y + length);
  }
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

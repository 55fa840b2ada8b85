import { box, type Drawing, flat, inked, line, oval, type Part, put, tube } from "../../art/drawing.ts";
import {
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  ORANGE,
  PINK,
  RED,
  SKY,
  SLATE,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../../art/palette.ts";
import { carrot } from "../../art/pantry.ts";
import { moon, sun } from "../../art/signs.ts";
import { strayAsleep } from "../../places/animals.ts";
import { awning, plasticChair, plasticTable, sign } from "../../places/props.ts";
import { rect, row } from "../../places/shapes.ts";
import { writing } from "../../places/writing.ts";
import { BOTTOM, band, byLight, hillside, shaded, sky } from "./town.ts";

const LIT = "#ffe28a";
/** Where the houses meet the pavement. */
const DOORSTEP = 372;
export const HOUSE_WIDTH = 300;
const KERB = 474;

function front(isNight: boolean, wall: string, height: number, ...fittings: Part[]): Drawing {
  const waves = [402, 446].map((y) => `M-75 ${y}${"q37.5-20 75 0t75 0".repeat(3)}`).join("");
  return [
    flat("#c9c4d0", rect(-2, DOORSTEP, HOUSE_WIDTH + 4, KERB - DOORSTEP - 5)),
    line(waves, "#8d889c", 13),
    shaded(
      isNight,
      0.45,
      inked(wall, rect(0, DOORSTEP - height, HOUSE_WIDTH, height)),
      inked("#b85f3c", rect(0, DOORSTEP - height - 14, HOUSE_WIDTH, 18)),
    ),
    ...fittings,
    flat(YELLOW, rect(40, 580, 110, 9)),
  ];
}

const door = (x: number, colour: string): Part =>
  put([inked(colour, rect(x, DOORSTEP - 124, 66, 124)), inked(YELLOW, oval(x + 12, DOORSTEP - 60, 4))]);
const pane = (x: number, colour: string): Part =>
  put([
    inked(colour, rect(x, DOORSTEP - 130, 84, 62)),
    line(
      row(x + 14, x + 70, 14, (bar) => `M${bar} ${DOORSTEP - 130}v62`),
      INK,
      2,
    ),
  ]);

function houses(isNight: boolean): Drawing[] {
  const dim = (...parts: Part[]): Part => shaded(isNight, 0.4, ...parts);
  return [
    front(isNight, PINK, 180, dim(door(30, BROWN)), pane(160, isNight ? LIT : SKY)),
    front(
      isNight,
      TEAL,
      160,
      dim(
        inked(GREY, rect(40, DOORSTEP - 112, 220, 112)),
        line(
          row(DOORSTEP - 100, DOORSTEP - 8, 12, (y) => `M42 ${y}h216`),
          SLATE,
          2,
        ),
        sign("BORRACHARIA", 150, DOORSTEP - 134, 14, YELLOW),
      ),
    ),
    front(isNight, YELLOW, 196, pane(36, "#3a3a6e"), dim(door(190, GREEN), put(strayAsleep, 110, DOORSTEP + 8, 0.8))),
    front(isNight, FUR, 150, dim(writing("TRAGO SEU AMOR|EM 3 DIAS", 150, DOORSTEP - 84, 16, RED))),
  ];
}

const bar = (isNight: boolean): Drawing =>
  front(
    isNight,
    ORANGE,
    210,
    inked(LIT, rect(30, DOORSTEP - 128, 240, 128)),
    put(awning(RED, 280), 150, DOORSTEP - 130),
    sign("BAR DO TONHÃO", 150, DOORSTEP - 184, 17, RED, WHITE),
    put(plasticTable(YELLOW), 96, DOORSTEP + 8, 0.9),
    put(plasticChair(RED), 210, DOORSTEP + 8, 0.9),
  );
const home = (isNight: boolean): Drawing =>
  front(
    isNight,
    "#9fdcc6",
    200,
    flat("#ffe28a50", oval(150, DOORSTEP - 100, 96)),
    door(117, WOOD),
    put(carrot, 150, DOORSTEP - 92, 0.6),
    inked(LIT, oval(150, DOORSTEP - 146, 10)),
    pane(200, LIT),
    inked(RED, box(108, DOORSTEP + 4, 84, 16, 5)),
  );

interface Street {
  readonly skyline: Drawing;
  /** The moon or the sun, which he sees twice. */
  readonly light: Drawing;
  readonly bar: Drawing;
  readonly houses: readonly Drawing[];
  readonly home: Drawing;
}

export const STREET: (isNight: boolean) => Street = byLight((isNight) => ({
  skyline: [
    sky(isNight, DOORSTEP),
    shaded(isNight, 0.65, hillside(270)),
    inked("#45434f", band(KERB, BOTTOM)),
    inked("#a9a4b5", band(KERB - 4, KERB + 14)),
  ],
  light: [put(isNight ? moon : sun, 0, 0, 1.3)],
  bar: bar(isNight),
  houses: houses(isNight),
  home: home(isNight),
}));

/** Each is drawn from the ground. Somebody has driven into the lamp post, and its lamp hangs at the height of his ears. */
export const LAMP_POST: Drawing = [
  flat("#ffe28a40", "M-40-186-110 6H30Z"),
  tube(GREY, "M96-26V-70L108-100Q110-250 30-252Q-30-250-40-214", 11),
  inked(SLATE, box(82, -44, 28, 24)),
  inked(LIT, oval(-40, -190, 17, 14)),
  inked(SLATE, "M-68-192Q-64-220-40-220T-12-192Z"),
];
export const MANHOLE: Drawing = [
  inked(GREY, oval(0, 2, 62, 19)),
  inked("#120c14", oval(0, 2, 51, 13)),
  flat(YELLOW, oval(-9, 3, 4, 3) + oval(7, 3, 4, 3)),
  put([tube(BROWN, "M0 0 8-50M5-30-10-46", 3), inked(GREEN, oval(10, -56, 13, 9) + oval(-14, -50, 10, 7))], 46, -6),
];

export const NEEDLE: Drawing = [inked(WHITE, "M0-12 12 18H-12Z")];
export const ARROW: Drawing = [inked(YELLOW, "M-24-9H2V-22L28 0 2 22V9H-24Z")];

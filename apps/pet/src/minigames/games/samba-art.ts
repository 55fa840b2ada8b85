import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../art/drawing.ts";
import { BLUE, FUR, GREEN, GREY, INK, ORANGE, PINK, RED, WHITE, WOOD, YELLOW } from "../../art/palette.ts";
import { moon, sun } from "../../art/signs.ts";
import { beer, bunting, drum, plasticChair, plasticTable } from "../../places/props.ts";
import { rect, row, times } from "../../places/shapes.ts";
import type { Point } from "../hand.ts";
import { BOTTOM, band, hillside, LEFT, RIGHT, shaded, sky, TOP } from "./town.ts";

/** They differ in shape, as well as in colour and side. */
export const NOTES = {
  thumb: [inked(ORANGE, oval(0, 0, 25)), inked(WHITE, oval(0, 0, 9))],
  slap: [inked("#5fd3f0", star(5, 31, 17)), flat(WHITE, star(5, 13, 7))],
} satisfies Record<string, Drawing>;

export const TAMBOURINE: Drawing = [
  inked(WOOD, oval(0, 0, 44)),
  inked(FUR, oval(0, 0, 34)),
  ...times(6, (index) => put([inked(GREY, oval(0, -41, 10, 5))], 0, 0, 1, (index * Math.PI) / 3 + 0.52)),
];

function bulbs(y: number): Drawing {
  const sag = (x: number): number => y + 20 * Math.abs(Math.sin((x * Math.PI) / 240));
  const xs = times(47, (index) => LEFT + 10 + 30 * index);
  return [
    line(`M${xs.map((x) => `${x} ${sag(x)}`).join(" ")}`, INK, 2),
    ...xs
      .filter((_, index) => index % 2)
      .flatMap((x) => [flat("#ffd53f38", oval(x, sag(x) + 9, 19)), inked("#fff3b8", oval(x, sag(x) + 9, 6, 8))]),
  ];
}

/** A party on somebody's flat roof, with a lane above each tambourine. */
export function rooftop(drums: readonly Point[], isNight: boolean): Drawing {
  return [
    sky(isNight, 260),
    put(isNight ? moon : sun, 300, -70, 1.2),
    shaded(isNight, 0.55, hillside(230)),
    inked("#a8583f", band(216, 290)),
    line(
      row(LEFT, RIGHT, 48, (x) => `M${x} 218v23M${x + 24} 241v24M${x} 265v23`) +
        `M${LEFT} 241H${RIGHT}M${LEFT} 265H${RIGHT}`,
      "#85402e",
      2,
    ),
    inked("#c9a58c", band(288, BOTTOM)),
    flat("#ffe9a855", oval(240, 440, 190, 52)),
    line(
      row(LEFT, RIGHT, 110, (x) => `M${x} 290L${x + (x - 240) * 1.4} ${BOTTOM}`),
      "#b38f78",
      2.5,
    ),
    ...[-480, 0, 480].map((x) => bunting(x, x + 480, 18, [RED, YELLOW, GREEN, BLUE, PINK])),
    ...bulbs(78),
    put(
      [
        inked(BLUE, "M-52 0-60-84H60L52 0Z"),
        inked("#3a86c8", box(-66, -98, 132, 16, 7)),
        line("M-55-56H55M-53-28H53", "#3a86c8", 3),
      ],
      -150,
      310,
    ),
    put(drum, -100, 350, 1.1),
    put(plasticChair(RED), 690, 350),
    put(plasticTable(YELLOW), 612, 356),
    put(beer, 598, 294),
    put(beer, 630, 294),
    ...drums.flatMap(({ x, y }) => [
      flat("#160f30b0", rect(x - 42, TOP, 84, y - TOP)),
      tube(YELLOW, `M${x - 42} ${TOP}V${y}M${x + 42} ${TOP}V${y}`, 1.5),
    ]),
  ];
}

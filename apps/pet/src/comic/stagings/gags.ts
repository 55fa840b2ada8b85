// Props that more than one joke needs. The origin of each is on the ground, or in the hand that holds it.

import { box, type Drawing, flat, inked, line, oval, type Part, put, star, tube } from "../../art/drawing.ts";
import {
  BLUE,
  BROWN,
  FUR,
  GREY,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../../art/palette.ts";
import { cloud } from "../../art/signs.ts";
import type { Looks } from "../../places/folk.ts";
import { FAR } from "../../places/place.ts";
import { sign } from "../../places/props.ts";
import { stripe, times } from "../../places/shapes.ts";
import { writing } from "../../places/writing.ts";

export const belly: Drawing = [
  inked(FUR, oval(0, 40, 58, 40)),
  line("M-4 50q4 5 8 0M-44 30q-3 8 0 15M44 30q3 8 0 15", INK, 2),
];

export function cake(candles: number): Drawing {
  return [
    ...times(candles, (index) =>
      put([tube(BLUE, "M0 0V-14", 2), inked(YELLOW, "M0-32Q8-20 0-19T0-32Z")], (index - (candles - 1) / 2) * 17, -46),
    ),
    inked(BROWN, box(-42, -46, 84, 42, 6)),
    inked(PINK, "M-42-40Q-42-48-34-48H34Q42-48 42-40V-30q-7 10-14 0t-14 0-14 0-14 0-14 0-14 0Z"),
    inked(WHITE, box(-52, -6, 104, 7)),
  ];
}

export function pot(colour: string, stew: string): Drawing {
  return [
    tube(SLATE, "M-46-38H46", 4),
    inked(colour, "M-36-50H36V-10Q36 0 26 0H-26Q-36 0-36-10Z"),
    inked(stew, oval(0, -50, 36, 8)),
  ];
}

export const plate: Drawing = [inked(WHITE, "M-36-8H36Q28 4 0 4T-36-8Z")];

export const rosette: Drawing = [
  inked(BLUE, "M-12 8-18 44-6 36 0 10 6 36 18 44 12 8Z"),
  inked(YELLOW, star(12, 24, 19)),
  writing("1", 0, 0, 18),
];

export const plaster: Drawing = [0.7, -0.7].map((turn) =>
  put([inked("#f0c79a", box(-17, -6, 34, 12, 4))], 0, 0, 1, turn),
);

/** On his face. */
export const blackEye: Drawing = [line(oval(17, -11, 19, 21), PURPLE, 7), put(plaster, -24, -36, 0.8)];

export const flame: Drawing = [
  inked(ORANGE, "M0 0Q-24-4-16-28L-9-20Q-10-40 2-52Q2-34 12-28L15-36Q28-4 0 0Z"),
  flat(YELLOW, "M0-3Q-12-8-2-28Q14-10 0-3Z"),
];

export const stench: Drawing = cloud("#c6dc6a");

export const toilet: Drawing = [
  inked(WHITE, box(14, -112, 34, 66, 5)),
  inked(WHITE, "M-46-50H40Q36-22 16-18L22 0H-22L-16-18Q-42-24-46-50Z"),
  inked(SKY, box(-50, -58, 84, 10, 5)),
];

export const skewer: Drawing = [
  line("M0 8V-76", WOOD, 4),
  ...[-22, -40, -58].map((y) => inked(BROWN, box(-10, y - 8, 20, 16, 6))),
];

export function splash(colour: string): Drawing {
  return [
    inked(
      colour,
      "M-60 0Q-70-30-92-44Q-58-46-44-26Q-50-64-36-84Q-18-60-14-34Q0-78 20-90Q26-58 22-32Q46-62 72-60Q54-40 52-22Q72-30 92-22Q70-14 62 0Z",
    ),
    inked(colour, oval(-100, -62, 7) + oval(-42, -104, 8) + oval(26, -110, 7) + oval(88, -76, 8)),
  ];
}

/** The near edge of a hole and all the ground before it, to hide whatever of him is inside. */
export function nearRim(ground: string, rim: string, width: number): Part {
  const edge = `M${-width} 0A${width} 26 0 0 0 ${width} 0`;
  return put([flat(ground, `${edge}H${FAR}V${FAR}H${-FAR}V0Z`), tube(rim, edge, 9)]);
}

/** Everything but what is drawn after it goes dark. */
export function darkness(opacity: string): Part {
  return flat(`#14122e${opacity}`, stripe(-FAR, FAR));
}

export function scoreCard(mark: string): Drawing {
  return [line("M0 0V-20"), sign(mark, 0, -36, 20, WHITE, RED)];
}

export const CLAPPING: Looks = { face: "laughing", left: [-5, -50], right: [7, -54] };

export const manhole: Drawing = [
  inked(SLATE, oval(0, 0, 44)),
  line(`${oval(0, 0, 33)}M-22-14H22M-28 0H28M-22 14H22`, GREY, 3),
];

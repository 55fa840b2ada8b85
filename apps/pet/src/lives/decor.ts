// What each role does to his room. It keeps to the wall and the skirting board, and leaves the floor to his furniture.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../art/drawing.ts";
import { pile } from "../art/furniture.ts";
import { wheel } from "../art/motorbike.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  FUR,
  GREEN,
  GREY,
  INK,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  SLATE,
  SLIME,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { bottle } from "../art/pantry.ts";
import { banknote, PROPS } from "../art/props.ts";
import { bolt, moon, note, twinkle } from "../art/signs.ts";
import { ball, heart, thumb } from "../art/things.ts";
import {
  boot,
  cue,
  eightBall,
  flask,
  form,
  openBox,
  paperwork,
  pizzaBox,
  potion,
  ringLight,
  rosette,
  skull,
  spanner,
  tambourine,
  testTube,
  thermos,
  tripod,
} from "../art/trades.ts";

export interface Decor {
  /** It reaches 34 by 40 each way, and hides the picture of a carrot. */
  readonly poster: Drawing;
  /** These take turns along a string under the ceiling. */
  readonly garland: readonly Drawing[];
  /** It stands against the wall, up to 36 each way and 100 tall. */
  readonly stand: Drawing;
}

function framed(frame: string, paper: string, ...picture: Drawing): Drawing {
  return [inked(frame, box(-34, -40, 68, 80)), inked(paper, box(-27, -33, 54, 66, 1)), ...picture];
}

function pasted(paper: string, ...picture: Drawing): Drawing {
  return [
    inked(paper, box(-34, -40, 68, 80, 1)),
    ...picture,
    flat("#ffffffaa", box(-38, -44, 18, 9, 1) + box(20, -44, 18, 9, 1)),
  ];
}

function likeness(mouth: string): Drawing {
  return [
    inked(FUR, oval(-7, -16, 5, 13) + oval(7, -16, 5, 13)),
    inked(FUR, oval(0, 6, 17, 14)),
    flat(INK, oval(-6, 3, 2.2) + oval(6, 3, 2.2)),
    line(mouth, INK, 2.2),
  ];
}

function pennants(...colours: string[]): Drawing[] {
  return colours.map((colour) => [inked(colour, "M-24-26H24V30L0 12-24 30Z")]);
}

function medal(colour: string): Drawing {
  return [tube(BLUE, "M-10-26 0 4 10-26", 4), inked(colour, oval(0, 14, 17)), put([flat(WHITE, star(5, 9, 4))], 0, 14)];
}

const RECORD: Drawing = [inked(SLATE, oval(0, 0, 26)), flat(RED, oval(0, 0, 9)), flat(WHITE, oval(0, 0, 2.5))];
const BULBS = [PINK, YELLOW, SKY].map(
  (colour): Drawing => [
    flat(`${colour}77`, oval(0, 0, 30)),
    inked(SLATE, box(-6, -26, 12, 14)),
    inked(colour, oval(0, 0, 14, 17)),
  ],
);
const CRATE: Drawing = [
  ...[-22, -7, 8, 23].map((x) => put(bottle, x, -34, 0.5)),
  inked(RED, box(-34, -30, 68, 30)),
  flat(INK, box(-24, -21, 20, 11, 2) + box(4, -21, 20, 11, 2)),
];

export const DECOR: Partial<Record<string, Decor>> = {
  nerd: {
    poster: pasted(
      NAVY,
      inked(AMBER, oval(0, 0, 17)),
      line("M-17-2Q-42 14 0 7T17-7", WHITE, 3),
      flat(WHITE, oval(-20, -26, 2) + oval(18, 26, 2) + oval(22, -24, 2.5)),
    ),
    garland: [moon, twinkle],
    stand: [...pile, put(pile, 3, -48, -0.9)],
  },
  jock: {
    poster: pasted(GREEN, line("M-34 0H34", WHITE, 2), put(ball, 0, 0, 0.8)),
    garland: [medal(YELLOW), medal(GREY)],
    stand: [
      tube(GREY, "M-32-16H32", 4),
      inked(SLATE, box(-28, -33, 13, 34, 4) + box(15, -33, 13, 34, 4)),
      put(ball, 0, -48, 0.7),
    ],
  },
  "show-off": {
    poster: framed(YELLOW, PINK, ...likeness("M-8 10Q0 19 8 10")),
    garland: BULBS,
    stand: [
      tube(YELLOW, "M-18 0 0-20 18 0", 3),
      inked(YELLOW, oval(0, -58, 27, 42)),
      inked(SKY, oval(0, -58, 20, 35)),
      line("M-8-62 6-78M-6-48 10-66", WHITE, 3),
    ],
  },
  rebel: {
    poster: pasted(SLATE, put(bolt, 0, 0, 1.3, 0.3), put(skull, 0, 0, 0.85)),
    garland: [skull, bolt],
    stand: [
      inked(SLATE, box(-32, -58, 64, 58)),
      inked(GREY, oval(0, -23, 18)),
      flat(INK, oval(0, -23, 7)),
      line("M-22-49h0M-12-49h0M-2-49h0", RED, 5),
      put(PROPS.guitar, 10, -80, 0.8),
    ],
  },
  "civil-servant": {
    poster: framed(BROWN, SKY, put(likeness("M-6 13H6"), 0, 0, 0.95), put(rosette, 24, 30, 0.55)),
    garland: [form],
    stand: [
      inked(GREY, box(-28, -76, 56, 76)),
      line("M-28-51H28M-28-26H28M-7-63H7M-7-38H7M-7-13H7"),
      put(paperwork(4), -9, -76, 0.7),
      put(thermos, 20, -92, 0.5),
    ],
  },
  scientist: {
    poster: framed(
      WOOD,
      "#2f6b4f",
      ...[0, 1, 2].map((third) => put([line(oval(0, 0, 23, 8), WHITE, 2)], 0, 0, 1, (third * Math.PI) / 3)),
      flat(YELLOW, oval(0, 0, 4)),
    ),
    garland: [testTube, flask(ORANGE), potion],
    stand: [
      tube(SKY, "M-14-84Q-8-108 8-94T24-76", 2),
      inked(YELLOW, box(-28, -54, 56, 54, 5)),
      inked(SLIME, "M-26-54H4Q4-38-3-46Q-10-28-16-46Q-26-42-26-54Z"),
      put([flat(INK, "M0 0-7-13H7ZM0 0H15L8 13ZM0 0H-15L-8 13Z")], 2, -22),
      put(flask(TEAL), -14, -70, 0.55),
      put(potion, 19, -68, 0.45),
    ],
  },
  footballer: {
    poster: framed(
      NAVY,
      WHITE,
      inked(YELLOW, "M-8-22Q0-15 8-22L23-14 19-3 14-6V22H-14V-6L-19-3-23-14Z"),
      line(`M-8-3-6-5V10${oval(4, 3, 4, 7)}`, GREEN, 2.8),
    ),
    garland: [medal(YELLOW), boot, ...pennants(GREEN)],
    stand: [inked(WOOD, box(-30, -34, 60, 34)), put(PROPS.trophy, 0, -66, 1.1), put(ball, -22, -12, 0.55)],
  },
  courier: {
    poster: pasted(
      FUR,
      line("M-32-16H32M-32 14H32M-12-38V38M14-38V38", GREY, 5),
      line("M-24 30V14H-12V-16H14", BLUE, 3),
      inked(RED, "M14-12Q-2-34 14-34T14-12Z"),
    ),
    garland: [spanner, PROPS.key, PROPS.ticket],
    stand: [
      ...[0, 1, 2, 3, 4, 5].map((floor) => put(pizzaBox, floor % 2 ? 8 : 4, -7 - 14 * floor)),
      put(wheel, -14, -24, 0.9),
    ],
  },
  influencer: {
    poster: framed(
      YELLOW,
      SLATE,
      inked(YELLOW, oval(0, -6, 19)),
      flat(WHITE, "M-6-16 11-6-6 4Z"),
      line("M-15 23H15", YELLOW, 3),
    ),
    garland: [heart, ...BULBS.slice(0, 1), thumb, ...BULBS.slice(2)],
    stand: [put(tripod(56), 10, -56), put(ringLight, 10, -74, 0.75), put(openBox, -16, -19, 0.65)],
  },
  singer: {
    poster: framed(
      BROWN,
      PURPLE,
      inked(YELLOW, oval(0, -4, 22)),
      line(oval(0, -4, 15), AMBER, 2),
      flat(RED, oval(0, -4, 7)),
      line("M-14 26H14", WHITE, 3),
    ),
    garland: [RECORD, note, tambourine],
    stand: [
      inked(WOOD, "M-26-70H26L18 0H-18Z"),
      line("M-23-64-12-8 0-62 12-8 23-64", WHITE, 2.4),
      inked(FUR, oval(0, -70, 27, 8)),
      put(tambourine, 20, -16, 0.6),
    ],
  },
  politician: {
    poster: pasted(
      BLUE,
      put(likeness("M-10 9Q0 22 10 9Z"), 0, -8, 0.95),
      inked(YELLOW, box(-34, 18, 68, 22, 1)),
      line("M-16 25l3-2V35M-5 23H4L-2 35M11 25l3-2V35", INK, 3),
    ),
    garland: pennants(GREEN, YELLOW, BLUE),
    stand: [
      put(banknote, -8, -68, 0.7, -1.1),
      put(banknote, 10, -66, 0.7, -1.9),
      inked(SLATE, box(-30, -60, 60, 60, 5)),
      inked(GREY, box(-22, -52, 44, 44)),
      inked(YELLOW, oval(0, -30, 10)),
      line("M0-30 5-36"),
      put(banknote, 22, -4, 0.5, 0.2),
    ],
  },
  barfly: {
    poster: framed(
      BROWN,
      "#2f6b4f",
      line(
        "M-19-24v12M-13-24v12M-7-24v12M-22-14-4-22M5-24v12M11-24v12M17-24v12M2-14 20-22M-19-4v12M-13-4v12M-7-4v12M-22 6-4-2M5-4v12M11-4v12",
        WHITE,
        1.8,
      ),
      line("M-18 22H18", RED, 3),
    ),
    garland: [bottle, eightBall],
    stand: [put(cue, 30, -58, 0.95, 0.08), put(CRATE, -2, -30), put(CRATE.slice(-2))],
  },
};

// What stands about in more than one place. The origin of each is on the ground, unless it hangs.
import { box, type Drawing, flat, inked, line, oval, type Part, put, tube } from "../art/drawing.ts";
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
  RED,
  SKY,
  SLATE,
  WHITE,
  WOOD,
  YELLOW,
} from "../art/palette.ts";
import { drop } from "../art/signs.ts";
import { rect, row, times } from "./shapes.ts";
import { writing } from "./writing.ts";

export const flag: Drawing = [
  inked("#2f9e4f", rect(-30, -21, 60, 42)),
  flat(YELLOW, "M-25 0 0-17 25 0 0 17Z"),
  flat(NAVY, oval(0, 0, 10)),
  line("M-9-3Q1-4 9 3", WHITE, 2.4),
];

/** A board that fits its words. */
export function sign(text: string, x: number, y: number, height: number, board = WHITE, colour = INK, turn = 0): Part {
  const lines = text.split("|");
  const [across, down] = [
    (Math.max(...lines.map(({ length }) => length)) * 0.88 + 0.9) * height,
    (lines.length * 1.5 + 0.7) * height,
  ];
  return put(
    [inked(board, box(-across / 2, -down / 2, across, down, 2)), writing(text, 0, 0, height, colour)],
    x,
    y,
    1,
    turn,
  );
}

export function plasticChair(colour: string): Drawing {
  return [
    tube(colour, "M-18-34-23 0M18-34 23 0", 4),
    inked(colour, "M-19-36-22-72Q0-84 22-72L19-36Z"),
    line("M-10-68-9-46M0-70V-46M10-68 9-46", INK, 2),
    inked(colour, box(-26, -40, 52, 9, 4)),
  ];
}

export function plasticTable(colour: string): Drawing {
  return [tube(colour, "M-38-52-44 0M38-52 44 0", 6), inked(colour, box(-54, -62, 108, 14, 5))];
}

/** A big bottle of beer in its insulating sleeve, and the little glass that it is drunk from. */
export const beer: Drawing = [
  inked(BROWN, "M-4-52H4V-40Q10-34 10-26V0H-10V-26Q-10-34-4-40Z"),
  inked(YELLOW, box(-12, -30, 24, 30, 4)),
  flat(RED, oval(0, -15, 6)),
];
export const glass: Drawing = [
  inked(AMBER, "M-8-20H8L6 0H-6Z"),
  inked(WHITE, box(-9, -25, 18, 8, 4)),
  line("M-2-12V-3M2-12V-3", FUR, 1.2),
];

export const bucket: Drawing = [
  inked(RED, "M-19-32H19L15 0H-15Z"),
  inked(SKY, oval(0, -32, 19, 5)),
  line("M-19-30Q0-8 19-30", INK, 2),
];

/** A drip from the ceiling to a bucket whose foot is at `x` and `y`. */
export function leak(x: number, y: number, seconds: number): Part {
  const share = (seconds * 0.8 + Math.abs(x) / 70) % 1;
  return put(drop, x, y - 290 + 256 * share * share, 0.34);
}

export const fanCage: Drawing = [tube(SLATE, "M0 0V40", 5), inked("#e6f0f4", oval(0, 0, 29))];

export function fanBlades(turn: number): Drawing {
  return [
    ...times(3, (blade) => put([inked(BLUE, "M0 0Q-18-16-4-24Q14-24 0 0Z")], 0, 0, 1, turn + blade * 2.094)),
    inked(WHITE, oval(0, 0, 5)),
  ];
}

export function icicles(from: number, to: number, y: number): Part {
  return inked(
    "#e6f6ff",
    row(from, to - 12, 17, (x, index) => `M${x} ${y}h11l-5 ${13 + ((index * 7) % 13)}Z`),
  );
}

export function puddle(x: number, y: number, size: number): Part {
  return put(
    [
      inked("#9dc3e0", "M-44 0Q-46-9-20-9Q0-14 22-8Q50-8 44 2Q30 10 4 8Q-34 12-44 0Z"),
      line("M-22-1h16M6 2h14", WHITE, 2),
    ],
    x,
    y,
    size,
  );
}

/** The most that a Brazilian snowfall has ever been enough for. */
export const snowman: Drawing = [
  line("M-12-22-28-32M12-22 28-32", BROWN, 2.5),
  inked(WHITE, oval(0, -14, 16, 14)),
  inked(WHITE, oval(0, -36, 11)),
  flat(INK, oval(-4, -39, 1.6) + oval(4, -39, 1.6)),
  inked(ORANGE, "M0-36 15-33 0-31Z"),
];

export function kite(colour: string): Drawing {
  return [
    line("M0 24Q-12 36 0 46T-6 72", INK, 1.6),
    inked(colour, "M0-24 19-8 0 24-19-8Z"),
    flat(YELLOW, "M0-22 17-8H0ZM0-8V21L-17-8Z"),
    line("M-10 35l10 3M-3 52l10-2M-9 66l9 4", colour, 4),
  ];
}

export function bunting(from: number, to: number, y: number, colours: readonly string[]): Part {
  const sag = (x: number): number => y + 22 * Math.sin((Math.PI * (x - from)) / (to - from));
  const flags = times(Math.floor((to - from) / 26), (index) => {
    const x = from + 13 + 26 * index;
    return put([inked(colours[index % colours.length] ?? RED, "M-10 0H10V24L0 16-10 24Z")], x, sag(x), 0.8);
  });
  return put([line(`M${from} ${y}Q${(from + to) / 2} ${y + 44} ${to} ${y}`, INK, 1.6), ...flags]);
}

export function awning(colour: string, width: number): Drawing {
  const step = width / 8;
  return times(8, (index) => {
    const x = index * step - width / 2;
    return inked(
      index % 2 ? WHITE : colour,
      `M${x * 0.84} -28H${(x + step) * 0.84}L${x + step} 0q${-step / 2} 14 ${-step} 0Z`,
    );
  });
}

/** A street seller's barrow. `wares` stand on its top. */
export function cart(colour: string, name: string, wares: Drawing): Drawing {
  return [
    line("M-40-56V-132M40-56V-132M44-50 64-58M34-16V0"),
    put(wares, 0, -60),
    inked(colour, box(-46, -60, 92, 44, 4)),
    writing(name, 0, -44, 12, WHITE),
    inked(SLATE, oval(-22, -14, 14)),
    flat(GREY, oval(-22, -14, 5)),
    put(awning(colour, 112), 0, -128),
  ];
}

export const coconut: Drawing = [
  line("M3-10 9-26H18", RED, 3),
  inked(GREEN, "M-8-12H8Q20 2 8 13Q0 18-8 13Q-20 2-8-12Z"),
  inked(FUR, oval(0, -12, 8, 3)),
];

export const popcorn: Drawing = [
  inked("#fff3c4", "M-14-10Q-22-22-10-24Q-8-34 2-29Q14-34 14-23Q22-20 14-10Z"),
  inked(WHITE, "M-15-12H15L11 18H-11Z"),
  line("M-7-10-5 16M7-10 5 16", RED, 4),
];

export const bananas: Drawing = [-0.5, 0, 0.5].map((turn) =>
  put([inked(YELLOW, "M0-16Q16 0 0 20Q4 0-4-14Z")], 0, 0, 1, turn),
);

export const coin: Drawing = [inked(YELLOW, oval(0, 0, 11)), flat(GREY, oval(0, 0, 6))];

export const drum: Drawing = [
  inked(RED, "M-26-56H26V-4Q0 6-26-4Z"),
  line("M-16-52V-2M0-50V0M16-52V-2", GREY, 2.5),
  inked(FUR, oval(0, -56, 26, 8)),
];

export const microphone: Drawing = [tube(SLATE, "M0 12V-10", 5), inked(GREY, oval(0, -17, 9))];

export const trophy: Drawing = [
  line("M-14-42Q-32-44-16-24M14-42Q32-44 16-24"),
  inked(YELLOW, "M-17-48H17Q17-22 4-18V-8H-4V-18Q-17-22-17-48Z"),
  inked(BROWN, rect(-13, -8, 26, 8)),
];

export function bench(width: number): Drawing {
  const half = width / 2;
  return [
    tube(SLATE, `M${14 - half}-84V0M${half - 14}-84V0`, 4),
    inked(GREEN, box(-half, -88, width, 14) + box(-half, -68, width, 14)),
    inked(GREEN, box(-half - 5, -38, width + 10, 12)),
  ];
}

/** A school desk from the front, with its top 62 above the floor. */
export const desk: Drawing = [
  tube(SLATE, "M-44-54V0M44-54V0", 4),
  inked("#b9d8b0", rect(-46, -54, 92, 30)),
  inked(WOOD, box(-58, -64, 116, 12, 4)),
  flat(PINK, oval(28, -22, 6, 4)),
  line("M-34-44l8 10m0-10-8 10M-16-44q8-4 6 4t8 4", NAVY, 1.6),
];

/** From its top left corner. */
export function goal(width: number, height: number): Drawing {
  const net = row(14, width - 6, 14, (x) => `M${x} 0V${height}`) + row(14, height - 4, 14, (y) => `M0 ${y}H${width}`);
  return [
    flat("#ffffff30", rect(0, 0, width, height)),
    line(net, WHITE, 1.4),
    tube(WHITE, `M0 ${height}V0H${width}V${height}`, 5),
  ];
}

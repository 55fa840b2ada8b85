// What he stands at, lies in and leaves behind. The origin of each is on the floor.
import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "./drawing.ts";
import {
  AMBER,
  BLUE,
  BROWN,
  GREEN,
  GREY,
  INK,
  ORANGE,
  RED,
  SKY,
  SLATE,
  SLIME,
  WHITE,
  WOOD,
  YELLOW,
} from "./palette.ts";

export const table: Drawing = [
  inked(BROWN, box(-66, -44, 132, 50, 2)),
  inked(WOOD, box(-78, -54, 156, 13, 4)),
  line("M-44-28H44V-6H-44ZM-6-17H6"),
];
export const stool: Drawing = [
  tube(WOOD, "M-22-24-28 0M22-24 28 0M-24-10H24", 4),
  inked(WOOD, box(-34, -32, 68, 10, 5)),
];
export const pile: Drawing = [RED, BLUE, YELLOW, GREEN].map((colour, index) =>
  inked(colour, box(-22 + (index % 2) * 6, -12 - 12 * index, 42, 12)),
);

export const bed: Drawing = [
  inked(BROWN, box(-104, -84, 14, 92, 6) + box(94, -50, 14, 58, 6)),
  inked(WHITE, box(-92, -30, 188, 24, 6)),
  inked(SKY, "M-96-58Q-50-70-8-54Q0-38-8-24H-94Q-102-40-96-58Z"),
];
export const blanket: Drawing = [
  inked(BLUE, "M-6-66Q40-92 76-62Q98-56 98-30V-6H-6Z"),
  ...[
    [36, -54],
    [66, -34],
    [32, -22],
  ].map(([x, y]) => put([flat(YELLOW, star(5, 8, 4))], x, y)),
  inked(WHITE, "M-12-66Q-2-74 10-73V-6H-12Z"),
];

export const tombstone: Drawing = [
  inked(GREY, "M-38 0V-72Q-38-112 0-112T38-72V0Z"),
  line("M0-98V-62M-13-86H13", SLATE, 6),
  line("M-20-46H20M-14-34H14", SLATE, 3),
];
export const ghost: Drawing = [
  inked(
    "#ffffffcc",
    "M-14-14Q-22-48-11-48Q-4-46-4-20H4Q4-46 11-48Q22-48 14-14Q22-6 20 24L12 18 6 26 0 18-7 26-13 18-20 24Q-22-6-14-14Z",
  ),
  line("M-11-3q3 4 6 0M5-3q3 4 6 0"),
  line(oval(0, -56, 15, 4), YELLOW, 4),
];
export const discoBall: Drawing = [
  line("M0-24V-200"),
  inked(GREY, oval(0, 0, 24)),
  line(`M-24 0H24M-20-12H20M-20 12H20M0-24V24${oval(0, 0, 13, 24)}`, SLATE, 1.5),
];

export const DIRT = {
  dropping: [
    inked(BROWN, "M-13 2Q-20-7-10-10Q-13-17-4-19Q-3-25 3-28Q3-21 8-18Q13-14 10-10Q20-7 13 2Z"),
    line("M-10-10Q-2-7 6-10M-4-19Q0-16 5-18", INK, 2),
  ],
  runny: [
    inked("#a9752f", "M-21-2Q-24-9-11-9Q-6-17 2-11Q14-13 15-7Q28-5 20 2Q12 3 8 6Q-2 8-8 4Q-18 5-21-2Z"),
    line("M-6-6Q0-9 4-5", AMBER, 2.5),
    inked("#a9752f", oval(26, 6, 3, 2)),
  ],
  vomit: [
    inked(SLIME, "M-25-2Q-28-10-13-9Q-4-16 6-10Q20-13 20-6Q32-2 22 4Q10 4 6 8Q-6 9-11 4Q-22 6-25-2Z"),
    flat(ORANGE, box(-13, -5, 6, 5, 1) + box(2, -7, 5, 5, 1) + box(10, -2, 6, 4, 1)),
  ],
  litter: [
    put([inked(RED, "M-9-12H9L6 12H-6Z"), inked(WHITE, oval(0, -12, 9, 3.5))], -4, -7, 1, 1.9),
    inked(WHITE, "M10 2 8-6 15-10 22-6 21 2Z"),
  ],
} satisfies Record<string, Drawing>;

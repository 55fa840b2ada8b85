import { box, type Drawing, flat, inked, line, oval, put, star, tube } from "../../art/drawing.ts";
import { AMBER, BLUE, BROWN, GREEN, INK, ORANGE, RED, SLIME, WHITE, WOOD, YELLOW } from "../../art/palette.ts";
import { carrot } from "../../art/pantry.ts";
import { pastel } from "../../art/snacks.ts";
import { pigeon, strayAsleep } from "../../places/animals.ts";
import { awning, bunting, sign } from "../../places/props.ts";
import { rect, row, scatter, times } from "../../places/shapes.ts";
import { BOTTOM, band, hillside, LEFT, RIGHT, shaded, sky } from "./town.ts";

const ROT = "#77803a";
const DEAD_EYES = line("M-11-7l7 7m0-7-7 7M4-7l7 7m0-7-7 7", INK, 2.4);

export const PRODUCE = {
  orange: [
    inked(ORANGE, oval(0, 0, 17)),
    inked(GREEN, "M0-15Q6-28 16-22Q10-12 0-15Z"),
    line("M-10-4Q-8-10-3-10", WHITE, 3),
  ],
  banana: [inked(YELLOW, "M-22-18Q-14 10 24 4Q20 22-2 19Q-28 12-27-16Z"), line("M-22-6Q-12 14 14 12", AMBER, 2)],
  carrot: [put(carrot, 0, 0, 0.85)],
  pineapple: [
    inked(GREEN, "M-6-10-16-28-5-22 0-36 5-22 16-28 6-10Z"),
    inked(YELLOW, oval(0, 6, 16, 20)),
    line("M-12-4 10 20M-4-12 15 10M12-4-10 20M4-12-15 10", AMBER, 2),
  ],
  pastel: [put(pastel, 0, 0, 1.1)],
  watermelon: [inked(GREEN, oval(0, 0, 34, 26)), line("M-31-4Q0-22 31-4M-32 3H32M-28 11Q0 26 28 11", "#2f7d36", 4)],
  tomato: [
    inked("#7a4a35", "M-21 2Q-22-18 0-18T21 2Q24 18 12 17Q10 30 4 19Q-22 24-21 2Z"),
    flat(SLIME, oval(11, 9, 6, 4) + oval(-13, 9, 4)),
    put([inked(ROT, star(5, 10, 4))], 0, -18),
    DEAD_EYES,
  ],
  fish: [
    tube(WHITE, "M-8 0H20M0-12V12M9-10V10", 2),
    inked(ROT, "M18 0 32-13V13ZM-7-16Q-30-12-33 0Q-28 14-7 16Z"),
    line("M-22-7l7 7m0-7-7 7", INK, 2.4),
  ],
  egg: [
    inked("#9aa35c", "M0-23Q18-16 18 6Q16 21 0 21T-18 6Q-18-16 0-23Z"),
    line("M-17 9-9 14-3 8 4 15 10 8 17 11", INK, 2),
    DEAD_EYES,
  ],
} satisfies Record<string, Drawing>;

/** What is rotten is told by its outline too, and not only by its colour. */
export const STINK: Drawing = [inked("#c8f03c", star(11, 42, 31))];
export const SPLAT: Drawing = [
  inked(ROT, "M-30-34Q-10-52 14-42Q42-44 38-20Q44 4 34 2Q28-14 20-12Q18 14 8-10Q-8-22-18-8Q-26 12-32-12Q-46-20-30-34Z"),
];
export const STAIN: Drawing = [flat("#77803a70", `${oval(0, 0, 26, 7)}${oval(30, 5, 6, 2.5)}${oval(-31, -3, 5, 2)}`)];

export const CRATE: Drawing = [
  inked(WOOD, "M-42-4H42L37 26H-37Z"),
  line("M-39 11H39M-27-3-25 25M27-3 25 25", BROWN, 2.5),
];

/** The height of the stalls' counters. */
export const COUNTER = 124;
const SPARE_STALLS = [-400, -240, -80, 560, 720, 880];
const AWNINGS = [RED, GREEN, BLUE];

export function street(stalls: readonly number[], isNight: boolean): Drawing {
  return [
    sky(isNight, 200, "#ffd9a0"),
    shaded(isNight, 0.65, hillside(16)),
    shaded(isNight, 0.35, inked("#b7aca6", band(6, 190)), inked("#b9b4bb", band(170, BOTTOM))),
    line(
      times(70, (index) => `M${LEFT + 1400 * scatter(index)} ${200 + 680 * scatter(index + 71)}q14-9 28 0`).join(""),
      "#a7a2aa",
      3,
    ),
    flat(
      YELLOW,
      row(LEFT, RIGHT, 130, (x) => rect(x, 530, 70, 9)),
    ),
    ...[-440, 0, 480].map((x) => bunting(x, x + 480, -98, [RED, YELLOW, GREEN, BLUE])),
    ...[...stalls, ...SPARE_STALLS].flatMap((x, index) => [
      flat("#a8948a", rect(x - 68, 10, 136, 120)),
      tube(WOOD, `M${x - 68} 10V176M${x + 68} 10V176`, 4),
      put(awning(AWNINGS[index % 3] ?? RED, 156), x, 10),
    ]),
    put(strayAsleep, -110, 400, 0.9),
    put(pigeon, 560, 400),
    put(pigeon, 620, 432, -1),
  ];
}

export function counters(stalls: readonly number[]): Drawing {
  const prices = ["3 POR 10", "4 POR 10", "LEVA LOGO"];
  return [...stalls, ...SPARE_STALLS].flatMap((x, index) => [
    inked("#c9a57a", box(x - 72, COUNTER, 144, 48)),
    inked(WOOD, box(x - 76, COUNTER - 6, 152, 12)),
    sign(prices[index] ?? "ACABOU", x, COUNTER + 27, 10, "#f3e6cc", BROWN, 0.06 * ((index % 3) - 1)),
  ]);
}

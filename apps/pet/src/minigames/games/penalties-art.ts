import { box, type Drawing, flat, inked, line, oval, put, tube } from "../../art/drawing.ts";
import { BLUE, BROWN, FUR, GREY, INK, ORANGE, PURPLE, RED, SLATE, WHITE, WOOD, YELLOW } from "../../art/palette.ts";
import { moon, sun } from "../../art/signs.ts";
import { slipper } from "../../art/things.ts";
import { pigeon } from "../../places/animals.ts";
import { ARMS_UP, extra } from "../../places/folk.ts";
import { rect, row, scatter, times } from "../../places/shapes.ts";
import { writing } from "../../places/writing.ts";
import { BOTTOM, band, clouds, hillside, LEFT, RIGHT, shaded, sky } from "./town.ts";

interface Goal {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function pitch({ left, right, top, bottom }: Goal, isNight: boolean): Drawing {
  const [netLeft, netRight, netTop, netBottom] = [left + 26, right - 26, top + 16, bottom - 24];
  return [
    sky(isNight, 200),
    put(isNight ? moon : sun, 350, -90, 1.5),
    shaded(isNight, 0.65, clouds(-70), hillside(130)),
    shaded(isNight, 0.25, inked("#d8cfc4", band(122, 250))),
    line(
      row(LEFT, RIGHT, 120, (x) => `M${x} 124V248`),
      "#b9ada0",
      3,
    ),
    writing("VENDE-SE|GELADINHO", -110, 168, 14, BLUE),
    writing("PROIBIDO|JOGAR BOLA", 580, 168, 14, RED),
    inked("#6cc04f", band(240, BOTTOM)),
    ...times(6, (index) => flat("#7ccd5c", band(290 + index * (70 + 8 * index), 320 + index * (76 + 9 * index)))),
    flat("#d9b273", oval(240, bottom + 2, 120, 17) + oval(240, 432, 56, 18)),
    line(`M${LEFT} ${bottom}H${RIGHT}M-40 ${bottom}-150 520H630L520 ${bottom}M110 520Q240 610 370 520`, WHITE, 5),
    flat(WHITE, oval(240, 436, 18, 6)),
    line(
      times(46, (index) => `M${LEFT + 1400 * scatter(index)} ${300 + 560 * scatter(index + 99)}l-3-8m6 8 3-9`).join(""),
      "#4b9c38",
      2.5,
    ),
    put(slipper, 420, 446, 0.6, 1.2),
    put(slipper, 448, 456, 0.6, 1.9),
    flat("#33407a55", `M${left} ${bottom}V${top}H${right}V${bottom}L${netRight} ${netBottom}H${netLeft}Z`),
    line(
      row(netLeft, netRight, 20, (x) => `M${x + (x - 240) * 0.15} ${top}L${x} ${netTop}V${netBottom}`) +
        row(
          netTop,
          netBottom,
          16,
          (y) =>
            `M${left} ${top + (y - netTop) * 1.31}L${netLeft} ${y}H${netRight}L${right} ${top + (y - netTop) * 1.31}`,
        ),
      "#ffffffb0",
      1.6,
    ),
    tube(WHITE, `M${left} ${bottom}V${top}H${right}V${bottom}`, 9),
    put(pigeon, 330, top - 7, 0.8),
  ];
}

const crowd = (cheers: boolean): Drawing =>
  (
    [
      ["frog", YELLOW, -170],
      ["sloth", RED, -105],
      ["monkey", BLUE, -40],
      ["sheep", PURPLE, 520],
      ["caiman", YELLOW, 588],
      ["mouse", ORANGE, 650],
    ] as const
  ).map(([animal, shirt, x]) => {
    const looks =
      cheers && animal !== "sloth"
        ? { ...ARMS_UP, face: "laughing" as const }
        : { face: "blank" as const, look: Math.sign(240 - x) };
    return put(extra(animal, shirt, looks), x, 274, 0.62);
  });
export const FANS = { waiting: crowd(false), cheering: crowd(true) };

const OWL: Drawing = [
  inked(BROWN, "M-20-24-10-16H10L20-24 21 4Q20 24 0 24T-21 4Z"),
  flat(WOOD, oval(0, 12, 12, 10)),
  inked(FUR, oval(-9, -5, 9) + oval(9, -5, 9)),
  inked(ORANGE, "M-4 1H4L0 9Z"),
];

export const TARGETS = {
  owl: [tube(WOOD, "M-20 25H20", 3), ...OWL, line("M-14-5q5 5 10 0M4-5q5 5 10 0", INK, 2.4)],
  can: [
    inked(RED, box(-13, -20, 26, 44, 5)),
    flat(WHITE, "M-11-2Q0-10 11-2V8Q0 0-11 8Z"),
    inked(GREY, oval(0, -19, 12, 4)),
  ],
  tyre: [tube(SLATE, oval(0, 0, 25), 9), line("M-22-12l-4-2M22-12l4-2M-22 12l-4 2M22 12l4 2M0 25v3", GREY, 2)],
} satisfies Record<string, Drawing>;

export const STARTLED_OWL: Drawing = [
  inked(BROWN, "M-18-4-46-22-40 0-20 14ZM18-4 46-22 40 0 20 14Z"),
  ...OWL,
  flat(INK, oval(-9, -5, 2) + oval(9, -5, 2)),
];

export const CROSSHAIR: Drawing = [tube(RED, "M-13 0H13M0-13V13", 3)];

/** One for each kick: still to come, and then by how it went. */
export const MARKS = {
  waiting: [inked("#ffffff90", oval(0, 0, 11))],
  goal: [inked("#8fdc6c", oval(0, 0, 12)), line("M-6 0-2 5 6-5")],
  missed: [inked(RED, oval(0, 0, 12)), line("M-5-5 5 5M5-5-5 5", WHITE, 3)],
} satisfies Record<string, Drawing>;

export const BOARD: Drawing = [inked(FUR, rect(-104, -19, 208, 38))];

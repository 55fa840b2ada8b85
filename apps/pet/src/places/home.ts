// His room as a comic panel sees it: closer than the game does, with the door at hand for whoever calls.
import { box, type Drawing, flat, inked, line, oval, put, tube } from "../art/drawing.ts";
import { AMBER, BROWN, FUR, GREEN, ORANGE, PINK, WHITE, WOOD, YELLOW } from "../art/palette.ts";
import { carrot } from "../art/pantry.ts";
import { FAR, HORIZON, type Place } from "./place.ts";
import { rect, row, stripe } from "./shapes.ts";
import { INDOORS, lit, mist, sky, wallWith } from "./sky.ts";

const WINDOW = { x: -204, y: -280, width: 128, height: 112 };
const CURTAIN: Drawing = [inked(ORANGE, "M48-66H84Q80-10 84 62Q72 68 64 60Q76 10 48-66Z")];

const ROOM: Drawing = [
  flat("#8fd0bd", wallWith([WINDOW], -FAR, HORIZON)),
  flat(
    "#9fdac8",
    row(-974, 974, 52, (x) =>
      x > WINDOW.x - 26 && x < WINDOW.x + WINDOW.width
        ? rect(x, -FAR, 26, FAR + WINDOW.y) + rect(x, -168, 26, 68)
        : rect(x, -FAR, 26, FAR + HORIZON),
    ),
  ),
  inked(FUR, stripe(HORIZON - 18, HORIZON)),
  inked("#dca768", stripe(HORIZON, FAR)),
  line(
    row(-960, 960, 48, (x) => `M${x} ${HORIZON + 2}L${x * 1.9} 300`),
    "#b9814a",
    2,
  ),
  put([tube(FUR, "M-64-56H64V56H-64ZM0-56V56", 4), inked(FUR, box(-76, 56, 152, 11))], -140, -224),
  put([put(CURTAIN), put(CURTAIN, 0, 0, -1), tube(BROWN, "M-86-68H86", 3)], -140, -224),
  put(
    [inked(AMBER, box(-26, -30, 52, 62)), inked(FUR, box(-18, -22, 36, 46, 1)), put(carrot, 0, 1, 0.62)],
    20,
    -256,
    1,
    -0.1,
  ),
  inked(FUR, rect(112, -286, 104, 186)),
  inked(WOOD, rect(122, -276, 84, 176)),
  line(box(136, -262, 56, 62) + box(136, -172, 56, 58), BROWN, 2.5),
  inked(YELLOW, oval(133, -184, 6)),
  inked("#d9605a", oval(0, -6, 138, 40)),
  line(oval(0, -6, 116, 30), "#f3b269", 5),
];

export const place: Place = {
  openings: [WINDOW],
  scenery: (ambience) => [
    sky(ambience, -160, -256),
    lit(ambience, [
      inked(ambience.weather === "snow" ? WHITE : GREEN, "M-210-188Q-174-208-138-190T-70-196V-160H-210Z"),
      inked(PINK, "M-122-184V-208L-109-219-96-208V-184Z"),
    ]),
    mist(ambience),
    lit(ambience, ROOM, INDOORS),
  ],
  motion: () => [],
};

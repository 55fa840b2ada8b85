import { FLOOR, type Spot } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { box, type Drawing, flat, inked, line, oval, paint, put, ready } from "../art/drawing.ts";
import { AMBER, BROWN, FUR, INK, LINE, RED, WHITE, WOOD, YELLOW } from "../art/palette.ts";
import { carrot } from "../art/pantry.ts";

export const ROOM = { width: 480, height: 430 };
/** Where the wall meets the floor. */
const HORIZON = 268;
export const DOORWAY = { x: 404, y: HORIZON + 6 };
const WALL_CLOCK = { x: 300, y: 106 };

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a spot of the engine's floor is in the picture. */
export function onScreen({ x, y }: Spot): Point {
  const near = y / FLOOR.depth;
  return { x: ROOM.width / 2 + (x - FLOOR.width / 2) * (0.88 + 0.12 * near), y: HORIZON + 30 + 112 * near };
}

/** Things nearer the viewer are larger. */
export function sizeAt(y: number): number {
  const floor = HORIZON + 30;
  // From the back of the floor to the doorway he shrinks fast, so as to fit through it.
  return y < floor ? 1 - 0.014 * (floor - y) : 1 + (0.13 * (y - floor)) / (ROOM.height - floor);
}

const series = (count: number, path: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => path(index)).join("");
const rug = onScreen(FLOOR.rug);

const WALL: Drawing = [
  flat("#8fd0bd", `M0 0H481V${HORIZON}H0Z`),
  flat(
    "#9fdac8",
    series(10, (index) => `M${index * 52 - 6} 0h26V${HORIZON}h-26Z`),
  ),
  // A crack, the skirting board, and a mouse at home.

  line("M452 0l-9 18 12 10-7 17M443 18l-12 4", INK, 2),
  inked(FUR, `M-4 ${HORIZON - 18}H484V${HORIZON}H-4Z`),
  inked(INK, `M24 ${HORIZON}v-12a13 13 0 0 1 26 0v12Z`),
  flat(YELLOW, oval(33, HORIZON - 11, 2, 2.5) + oval(41, HORIZON - 11, 2, 2.5)),
  put(
    [
      line("M-16-28 0-44 16-28"),
      inked(AMBER, box(-26, -30, 52, 62)),
      inked(FUR, box(-18, -22, 36, 46, 1)),
      put(carrot, 0, 1, 0.62),
    ],
    226,
    118,
    1,
    -0.1,
  ),
  inked(RED, oval(WALL_CLOCK.x, WALL_CLOCK.y, 25)),
  inked(WHITE, oval(WALL_CLOCK.x, WALL_CLOCK.y, 19)),
  inked(FUR, box(352, 82, 104, HORIZON - 82)),
  inked("#ffe9a8", box(362, 92, 84, HORIZON - 92, 1)),
];

const GROUND: Drawing = [
  inked("#dca768", `M-4 ${HORIZON}H484V436H-4Z`),
  line(
    series(13, (index) => `M${index * 48 - 48} ${HORIZON + 2}L${index * 66 - 156} 432`),
    "#b9814a",
    2,
  ),
  line("M52 300h50M292 290h48M-4 372h50M404 352h58M84 412h62M356 408h64", "#b9814a", 2),
  // The box that he came in.
  put(
    [
      inked(WOOD, "M-30-34-44-48-10-46 0-34ZM30-34 46-44 14-48 2-34Z"),
      inked(AMBER, box(-30, -34, 60, 38, 2)),
      line("M-14-8V-24m-5 5 5-5 5 5M2-22H20M2-14H16", BROWN, 2.5),
    ],
    98,
    HORIZON + 8,
  ),
  inked("#d9605a", oval(rug.x, rug.y - 2, 138, 40)),
  line(oval(rug.x, rug.y - 2, 116, 30), "#f3b269", 5),
  line(oval(rug.x, rug.y - 2, 88, 20), "#b64848", 4),
];

export const BACKDROP: Layer = new Layer({ x: 0, y: 0, ...ROOM, opaque: true }, (context) =>
  paint(ready(context), [...WALL, ...GROUND]),
);

const LEAF: Drawing = [
  inked(WOOD, box(-84, 0, 84, HORIZON - 92, 1)),
  line(`${box(-70, 14, 56, 62)}${box(-70, 104, 56, 58)}`, BROWN, 2.5),
  inked(YELLOW, oval(-73, 92, 6)),
];

/** `note` is what hangs on it while he is out. */
export function paintDoor(context: Context, openness: number, note?: Drawing): void {
  context.save();
  context.transform(1 - 0.86 * openness, 0, 0, 1, 446, 92);
  paint(context, LEAF);
  if (note)
    paint(context, [
      put([inked(WHITE, box(-32, -34, 64, 68)), put(note, 0, 2, 0.8), inked(RED, oval(0, -33, 4))], -42, 50, 1, 0.08),
    ]);
  context.restore();
}

export function paintClockHands(context: Context, secondOfDay: number): void {
  context.beginPath();
  for (const [period, length] of [
    [43_200, 10],
    [3600, 15],
  ] as const) {
    const angle = (2 * Math.PI * secondOfDay) / period;
    context.moveTo(WALL_CLOCK.x, WALL_CLOCK.y);
    context.lineTo(WALL_CLOCK.x + length * Math.sin(angle), WALL_CLOCK.y - length * Math.cos(angle));
  }
  context.strokeStyle = INK;
  context.lineWidth = LINE;
  context.stroke();
}

import { FLOOR, type Spot } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer, remembering } from "@core/shell/layer";
import type { Viewport } from "@core/shell/viewport";
import { box, type Drawing, flat, inked, line, oval, paint, put, ready } from "../art/drawing.ts";
import { AMBER, BLUE, BROWN, FUR, GREEN, INK, LINE, RED, WHITE, WOOD, YELLOW } from "../art/palette.ts";
import { bottle, carrot } from "../art/pantry.ts";
import { beginStamping } from "../art/stamps.ts";
import { currentStage, NARROW, type Stage, WIDE } from "./stage.ts";

/** What is in view on every screen. */
export const ROOM: Stage = NARROW;
/** Where the wall meets the floor. */
const HORIZON = 268;
const WALL_CLOCK = { x: 300, y: 106 };

/** How far the window and the door are moved toward the corners, and how much the engine's floor is spread out. */
const PLANS = {
  narrow: { window: 0, door: 0, spread: 1 },
  wide: { window: -70, door: 130, spread: 1.85 },
};

export function floorPlan(stage: Stage = currentStage()): typeof PLANS.narrow {
  return stage === WIDE ? PLANS.wide : PLANS.narrow;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function doorway(): Point {
  return { x: 404 + floorPlan().door, y: HORIZON + 6 };
}

/** Where a spot of the engine's floor is in the picture, which depends on the stage. */
export function onScreen({ x, y }: Spot): Point {
  const near = y / FLOOR.depth;
  const across = (x - FLOOR.width / 2) * (0.88 + 0.12 * near) * floorPlan().spread;
  return { x: ROOM.width / 2 + across, y: HORIZON + 30 + 112 * near };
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
  flat("#8fd0bd", `M-160 0H641V${HORIZON}H-160Z`),
  flat(
    "#9fdac8",
    series(16, (index) => `M${index * 52 - 162} 0h26V${HORIZON}h-26Z`),
  ),
  inked(FUR, `M-164 ${HORIZON - 18}H644V${HORIZON}H-164Z`),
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
];

const GROUND: Drawing = [
  inked("#dca768", `M-164 ${HORIZON}H644V436H-164Z`),
  line(
    series(19, (index) => `M${index * 48 - 192} ${HORIZON + 2}L${index * 66 - 354} 432`),
    "#b9814a",
    2,
  ),
  line(
    "M52 300h50M292 290h48M-4 372h50M404 352h58M84 412h62M356 408h64M-112 322h52M560 316h52M556 398h62",
    "#b9814a",
    2,
  ),
  inked("#d9605a", oval(rug.x, rug.y - 2, 138, 40)),
  line(oval(rug.x, rug.y - 2, 116, 30), "#f3b269", 5),
  line(oval(rug.x, rug.y - 2, 88, 20), "#b64848", 4),
];

/** A mouse at home, and the box that he came in. */
const UNDER_THE_WINDOW: Drawing = [
  inked(INK, `M24 ${HORIZON}v-12a13 13 0 0 1 26 0v12Z`),
  flat(YELLOW, oval(33, HORIZON - 11, 2, 2.5) + oval(41, HORIZON - 11, 2, 2.5)),
  put(
    [
      inked(WOOD, "M-30-34-44-48-10-46 0-34ZM30-34 46-44 14-48 2-34Z"),
      inked(AMBER, box(-30, -34, 60, 38, 2)),
      line("M-14-8V-24m-5 5 5-5 5 5M2-22H20M2-14H16", BROWN, 2.5),
    ],
    98,
    HORIZON + 8,
  ),
];

const DOOR_FRAME: Drawing = [
  line("M452 0l-9 18 12 10-7 17M443 18l-12 4", INK, 2),
  inked(FUR, box(352, 82, 104, HORIZON - 82)),
  inked("#ffe9a8", box(362, 92, 84, HORIZON - 92, 1)),
];

/** What only a wide room has space for: its corners, a bare bulb, a gas dealer's calendar, a shelf and a socket. */
const WIDE_EXTRAS: Drawing = [
  ...[1, -1].map((side) =>
    put(
      [
        inked("#79bba9", `M-404-4H-368V${HORIZON}L-404 ${HORIZON + 44}Z`),
        inked(FUR, `M-368 ${HORIZON}v-18l-36 40v22Z`),
      ],
      ROOM.width / 2,
      0,
      side,
    ),
  ),
  line("M150-4V34"),
  inked(YELLOW, oval(150, 56, 13)),
  inked(WOOD, box(143, 32, 14, 14)),
  put(
    [
      inked(WHITE, box(-20, 0, 40, 62, 1)),
      inked(BLUE, box(-20, 0, 40, 26, 1)),
      flat(WHITE, `${box(-7, 9, 14, 13)}M-4 4h8v6h-8Z`),
      line("M-12 35h24M-12 44h24M-12 53h14", BROWN, 2),
      line(oval(8, 53, 5), RED, 2),
    ],
    -96,
    108,
    1,
    0.05,
  ),
  inked(GREEN, "M386 128q-20-18-14-36 14 8 16 24 0-26 12-34 6 22-4 46Z"),
  inked(RED, "M376 126h28l-4 24h-20Z"),
  put(bottle, 430, 129, 0.68),
  inked(WOOD, `M372 156v14l14-14ZM446 156v14l-14-14Z${box(358, 150, 102, 8)}`),
  inked(FUR, box(422, 208, 22, 28)),
  flat(INK, oval(429, 222, 2) + oval(437, 222, 2)),
];

export const BACKDROPS: (stage: Stage) => Layer = remembering((stage: Stage) => {
  const { window, door } = floorPlan(stage);
  const room = [...WALL, ...GROUND, put(UNDER_THE_WINDOW, window), put(DOOR_FRAME, door)];
  return new Layer({ ...stage, opaque: true }, (context) =>
    paint(ready(context), stage === WIDE ? [...room, ...WIDE_EXTRAS] : room),
  );
});

/** Starts a frame in the coordinates of the stage in view. */
export function beginFrame(viewport: Viewport): Context {
  const { x, width } = currentStage();
  viewport.width = width;
  const context = ready(viewport.begin());
  context.translate(-x, 0);
  beginStamping(context);
  return context;
}

const LEAF: Drawing = [
  inked(WOOD, box(-84, 0, 84, HORIZON - 92, 1)),
  line(`${box(-70, 14, 56, 62)}${box(-70, 104, 56, 58)}`, BROWN, 2.5),
  inked(YELLOW, oval(-73, 92, 6)),
];

/** `note` is what hangs on it while he is out. */
export function paintDoor(context: Context, openness: number, note?: Drawing): void {
  context.save();
  context.transform(1 - 0.86 * openness, 0, 0, 1, 446 + floorPlan().door, 92);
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

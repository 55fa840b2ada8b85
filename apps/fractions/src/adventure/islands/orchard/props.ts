import { at, type Context, disc, rounded } from "@core/shell/brush";
import { shape, stroke } from "../../../scene/brush.ts";
import { COLOURS } from "../../../scene/palette.ts";
import { WOOD } from "../../art/signs.ts";
import { luckAt } from "../../art/stage.ts";

export const BARK = { face: "#8f5a34", lit: "#b57c4b", dark: "#6d4124", line: "#452812" };

interface Foliage {
  readonly face: string;
  readonly lit: string;
  readonly line?: string;
}

const GREEN: Foliage = { face: "#3fa552", lit: "#6cc95f", line: "#1f6436" };
const BLOSSOM: Foliage = { face: "#ff9fc4", lit: "#ffcfe0", line: "#b04a7a" };
/** The middle and radius of each tuft of a crown, as shares of its size. */
const TUFTS = [
  [-0.55, 0.15, 0.45],
  [0.55, 0.15, 0.45],
  [-0.28, -0.32, 0.48],
  [0.3, -0.3, 0.46],
  [0, 0.2, 0.48],
] as const;

export function paintCrown(context: Context, x: number, y: number, size: number, { face, lit, line }: Foliage): void {
  const tufts = TUFTS.map(([across, down, radius]) => disc(x + across * size, y + down * size, radius * size));
  if (line) for (const tuft of tufts) stroke(context, tuft, line, 4);
  for (const tuft of tufts) shape(context, tuft, face);
  for (const [across, down, radius] of TUFTS.slice(0, 4))
    shape(context, disc(x + (across - 0.06) * size, y + (down - 0.1) * size, radius * size * 0.62), lit);
}

export function paintOrange(context: Context, x: number, y: number, radius: number): void {
  shape(context, disc(x, y, radius), "#ff9a2e", "#9c4510");
  shape(context, `M${x} ${y - radius}q3-8 10-5-3 7-10 5Z`, "#6cc95f", COLOURS.leafLine);
}

function paintTrunk(context: Context, height: number): void {
  const top = -height;
  shape(
    context,
    `M-17 2Q-7-8-8 ${top * 0.6}L-30 ${top}h12L0 ${top * 0.76} 16 ${top}h12L8 ${top * 0.6}Q7-8 17 2Z`,
    BARK.face,
    BARK.line,
  );
}

function paintOrangeTree(context: Context, luck: number): void {
  const height = 104 + ((luck * 900) % 36);
  paintTrunk(context, height);
  paintCrown(context, 0, -height - 30, 76, GREEN);
  for (let i = 0; i < 7; i++)
    paintOrange(context, -56 + i * 18.5, -height - 12 - (i % 2) * 36 - luckAt(i, height) * 16, 8);
}

/** Its fruit grows on the trunk. */
function paintJabuticaba(context: Context): void {
  paintTrunk(context, 140);
  for (let i = 0; i < 12; i++)
    shape(context, disc((i % 2 ? 6 : -6) * (1 + luckAt(i) * 0.5), -18 - i * 7.5, 4.5), "#4a2466", "#22103a");
  paintCrown(context, 0, -166, 70, { ...GREEN, face: "#2f8f55", lit: "#52b56a" });
}

function paintBlossomTree(context: Context): void {
  paintTrunk(context, 110);
  paintCrown(context, 0, -138, 72, BLOSSOM);
  for (let i = 0; i < 9; i++) shape(context, disc(-52 + i * 13, -116 - luckAt(i, 5) * 54, 3), "#fff");
}

function paintCrates(context: Context): void {
  for (const [x, y] of [
    [-44, 0],
    [2, 0],
    [-20, -30],
  ] as const) {
    for (const along of [9, 22, 35]) paintOrange(context, x + along, y - 29, 7);
    shape(context, rounded(x, y - 27, 44, 28, 2), WOOD.lit, WOOD.line);
    stroke(context, `M${x} ${y - 18}h44M${x} ${y - 9}h44`, WOOD.dark);
  }
}

function paintScarecrow(context: Context): void {
  stroke(context, "M0 0V-80M-42-66H42", WOOD.line, 5);
  shape(context, "M-34-74H34v15H15l3 30h-36l3-30h-19Z", "#e2544f", COLOURS.ink);
  stroke(context, "M-6-73v43M7-73v43M-15-52h30M-16-40h32", "#ffd0b8");
  shape(context, disc(0, -88, 15), "#f7dc8a", WOOD.line);
  stroke(context, "M-6-90h.1M6-90h.1M-6-83q6 5 12 0", COLOURS.ink, 3);
  shape(context, "M-28-96Q-12-100-9-116H9Q12-100 28-96Z", "#f2c75c", WOOD.line);
}

function paintSunflowers(context: Context): void {
  for (const [x, height] of [
    [-24, 58],
    [2, 84],
    [26, 66],
  ] as const) {
    stroke(context, `M${x} 0V${-height}`, COLOURS.leafLine, 4);
    shape(context, `M${x} -22q6-16 18-12-4 14-18 12Z`, GREEN.lit, COLOURS.leafLine);
    at(context, x, -height, () => {
      for (let petal = 0; petal < 9; petal++) {
        context.rotate((2 * Math.PI) / 9);
        shape(context, "M0-6Q-7-14 0-20 7-14 0-6Z", COLOURS.yellow, "#b07d10");
      }
      shape(context, disc(0, 0, 8), BARK.dark, BARK.line);
    });
  }
}

export function paintProp(context: Context, luck: number, room: boolean): void {
  if (room) {
    const large = [paintJabuticaba, paintBlossomTree, paintBlossomTree, paintCrates, paintScarecrow, paintSunflowers];
    (large[Math.floor(luck * 9)] ?? paintOrangeTree)(context, luck);
  } else if (luck < 0.4) {
    paintCrown(context, 0, -8, 18, GREEN);
  } else if (luck < 0.6) {
    paintOrange(context, 0, -7, 7);
  } else {
    for (const x of [-9, 7]) {
      stroke(context, `M${x} 0v${x / 3 - 14}`, COLOURS.leafLine);
      shape(context, disc(x, x / 3 - 16, 5.5), luck < 0.8 ? "#fff" : BLOSSOM.face, COLOURS.leafLine);
      shape(context, disc(x, x / 3 - 16, 2), COLOURS.yellow);
    }
  }
}

import type { Box, Island } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import { shape, stroke } from "./brush.ts";
import { COLOURS } from "./palette.ts";

const SEA_LEVEL = 505;
/** The side of a grass block, in pixels, before it is stretched to fill a width exactly. */
const BLOCK = { ground: 75, platform: 37 };
const FLOWERS = [
  [170, "#ffffff"],
  [318, "#ff9d8a"],
  [530, "#ffffff"],
  [720, "#ff9d8a"],
  [925, "#ffffff"],
  [1095, "#ff9d8a"],
  [1165, "#ffffff"],
] as const;

/** The ground, the platforms and what grows on them, in world coordinates. Clear pixels cost as much to copy as any, so each has a layer of its own size. */
export function createIsland({ ground, platforms, height }: Island, grass: HTMLImageElement): Layer[] {
  const standing = (x: number, reach: number, top: number, paint: (context: Context) => void): Layer =>
    new Layer({ x: x - reach, y: ground.y - top, width: 2 * reach, height: top + 4 }, (context) =>
      at(context, x, ground.y, () => paint(context)),
    );
  // The ground runs past the view's left and bottom edges, so that it is outlined only where it ends.
  const paintGround = (context: Context): void =>
    paintBlocks(context, grass, ground, BLOCK.ground, rounded(-9, ground.y, ground.width + 9, 2 * ground.height, 9));
  const [inland, under] = [ground.width - 12, ground.y + 4];
  return [
    ...[42, 1002].map((x) => standing(x, 72, 160, paintPalm)),
    ...[245, 962, 1130].map((x) => standing(x, 38, 38, paintBush)),
    ...FLOWERS.map(([x, colour]) => standing(x, 9, 25, (context) => paintFlower(context, colour))),
    standing(ground.width - 38, 23, 63, paintWarning),
    ...[
      { x: 0, y: ground.y - 3, width: inland + 1, height: 9 },
      { x: inland, y: ground.y - 3, width: 16, height: height + 5 - ground.y },
      { x: 0, y: under, width: inland + 1, height: height + 2 - under, opaque: true },
    ].map((area) => new Layer(area, paintGround)),
    ...platforms.map((platform) => {
      const { x, y, width, height: depth } = platform;
      return new Layer({ x: x - 3, y: y - 3, width: width + 6, height: depth + 6 }, (context) =>
        paintBlocks(context, grass, platform, BLOCK.platform, rounded(x, y, width, depth, [7, 7, 11, 11])),
      );
    }),
  ];
}

/** The water in the pit. It is painted over the duck, who sinks into it. */
export function paintSea(context: Context, island: Island, seconds: number): void {
  const left = island.ground.width + 1;
  for (const [depth, colour, pace] of [
    [0, `${COLOURS.sea}dd`, 2],
    [14, COLOURS.deepSea, -1.4],
  ] as const) {
    const waves = new Path2D(`M${island.width + 5} ${island.height + 1}H${left}`);
    for (let x = left; x <= island.width + 5; x += 4)
      waves.lineTo(x, SEA_LEVEL + depth + 3 * Math.sin(x / 9 + seconds * pace));
    shape(context, waves, colour);
  }
}

function paintBlocks(context: Context, grass: HTMLImageElement, box: Box, size: number, outline: Path2D): void {
  const count = Math.round(box.width / size);
  const side = box.width / count;
  context.save();
  context.clip(outline);
  // Each block overlaps the next by a hair, or the sky would show through the joint.
  for (let i = 0; i < count; i++) context.drawImage(grass, box.x + i * side - 1, box.y, side + 2, side + 2);
  context.restore();
  stroke(context, outline, COLOURS.earthLine);
}

function paintPalm(context: Context): void {
  shape(context, "M-8 2Q-10-60 8-112l9 3Q4-60 9 2Z", COLOURS.bark, COLOURS.earthLine);
  stroke(context, new Path2D("M-7-22l8 2M-6-46l8 3M-2-70l7 3M3-92l6 3"), COLOURS.earthLine);
  for (const [side, turn] of [
    [-1, 0.5],
    [1, 0.45],
    [-1, -0.15],
    [1, -0.2],
    [-1, -0.85],
    [1, -0.9],
  ] as const) {
    at(context, 13, -113, () => {
      context.scale(side, 1);
      context.rotate(turn);
      shape(context, "M0 0Q28-26 54 8 28-2 0 0Z", COLOURS.leaf, COLOURS.leafLine);
    });
  }
  for (const x of [7, 19]) shape(context, disc(x, -108, 6), "#8a522c", COLOURS.earthLine);
}

function paintBush(context: Context): void {
  shape(context, "M-30 2a13 13 0 0 1 12-20 17 17 0 0 1 32-3 14 14 0 0 1 16 23Z", COLOURS.nearTree, COLOURS.leafLine);
}

function paintFlower(context: Context, colour: string): void {
  stroke(context, new Path2D("M0 0V-12M0-2l5-4"), COLOURS.leafLine);
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * 2 * Math.PI) / 5;
    shape(context, disc(4 * Math.sin(angle), -16 - 4 * Math.cos(angle), 3.2), colour);
  }
  shape(context, disc(0, -16, 2.6), COLOURS.yellow);
}

function paintWarning(context: Context): void {
  shape(context, rounded(-3, -26, 6, 30, 2), COLOURS.bark, COLOURS.earthLine);
  shape(context, "M-3-58q3-4 6 0l16 28q2 5-3 5h-32q-5 0-3-5Z", COLOURS.yellow, COLOURS.earthLine);
  stroke(context, new Path2D("M0-48v9M0-32v.1"), COLOURS.ink, 4);
}

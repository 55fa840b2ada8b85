import type { Island } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer, type Surface } from "@core/shell/layer";
import { shape } from "./brush.ts";
import { COLOURS } from "./palette.ts";

/** How far each distance moves for a pixel of the camera. */
const PARALLAX = { clouds: 0.08, far: 0.2, near: 0.5 };
const HORIZON = 385;
/** `speed` is in pixels a second. */
const CLOUDS = [
  { x: 60, y: 235, size: 1, speed: 7 },
  { x: 330, y: 178, size: 1.15, speed: 9 },
  { x: 450, y: 265, size: 0.7, speed: 5 },
  { x: 790, y: 232, size: 1.1, speed: 8 },
  { x: 1040, y: 250, size: 0.85, speed: 6 },
];
/** A cloud leaves the view by this many pixels before it comes back on the other side. */
const CLOUD_MARGIN = 110;

/** A ridge is one flat colour, which costs less to fill afresh than to copy with all the clear pixels around it. */
interface Hills {
  readonly ridge: Path2D;
  readonly colour: string;
  readonly tree: Layer;
  readonly trees: readonly { readonly x: number; readonly y: number }[];
}

const FAR_HILLS: Hills = {
  ridge: new Path2D(
    "M0 470V340C60 300 130 300 200 335S330 375 420 350 540 345 580 333 760 310 830 362 900 415 940 470Z",
  ),
  colour: COLOURS.farHill,
  tree: tree(0.6, COLOURS.farTree),
  trees: [
    { x: 52, y: 322 },
    { x: 76, y: 316 },
    { x: 560, y: 346 },
    { x: 586, y: 338 },
    { x: 772, y: 342 },
  ],
};

const NEAR_HILLS: Hills = {
  ridge: new Path2D("M0 470V395C70 365 150 380 230 410S390 375 500 385 640 430 760 400 960 375 1060 470Z"),
  colour: COLOURS.nearHill,
  tree: tree(1, COLOURS.nearTree),
  trees: [
    { x: 24, y: 394 },
    { x: 150, y: 392 },
    { x: 470, y: 390 },
    { x: 850, y: 392 },
    { x: 884, y: 396 },
  ],
};

const CASTLE = { x: 622, y: 218, width: 112, height: 112 };
/** No cloud comes lower than this, and only the castle stands higher. */
const CLOUD_BASE = 268;

/** The sky, the clouds, the sea on the horizon, and two ranges of hills with the castle. */
export class Backdrop {
  readonly #viewWidth: number;
  readonly #sky: Layer;
  readonly #walls: Layer;
  readonly #towers: Layer;
  readonly #clouds = CLOUDS.map((cloud) => {
    const area = { x: -70 * cloud.size, y: -50 * cloud.size, width: 140 * cloud.size, height: 52 * cloud.size };
    return { ...cloud, layer: new Layer(area, (context) => paintCloud(context, cloud.size)) };
  });

  constructor(island: Island, castle: HTMLImageElement) {
    const view = { x: 0, y: 0, width: island.viewWidth, height: island.height + 1, opaque: true };
    this.#viewWidth = island.viewWidth;
    this.#sky = new Layer(view, (context) => paintSky(context, island));
    const paintCastle = (context: Context): void =>
      context.drawImage(castle, CASTLE.x, CASTLE.y, CASTLE.width, CASTLE.height);
    this.#walls = new Layer(CASTLE, paintCastle);
    this.#towers = new Layer({ ...CASTLE, height: CLOUD_BASE - CASTLE.y }, paintCastle);
  }

  /** All that moves only with the camera. */
  paintStill(surface: Surface, cameraX: number): void {
    this.#sky.copy(surface);
    this.#walls.copy(surface, shiftOf(surface, cameraX, PARALLAX.far));
    paintHills(surface, FAR_HILLS, shiftOf(surface, cameraX, PARALLAX.far));
    paintHills(surface, NEAR_HILLS, shiftOf(surface, cameraX, PARALLAX.near));
  }

  paintClouds(surface: Surface, cameraX: number, seconds: number): void {
    for (const { x, y, speed, layer } of this.#clouds) {
      const drifted = (x + CLOUD_MARGIN + speed * seconds) % (this.#viewWidth + 3 * CLOUD_MARGIN);
      layer.copy(surface, drifted - CLOUD_MARGIN - cameraX * PARALLAX.clouds, y);
    }
    this.#towers.copy(surface, shiftOf(surface, cameraX, PARALLAX.far));
  }
}

/** Whole device pixels keep one thing from swimming against another at the same distance. */
export function shiftOf({ scale }: Surface, cameraX: number, parallax = 1): number {
  return -Math.round(cameraX * parallax * scale) / scale;
}

function paintSky(context: Context, { viewWidth, height }: Island): void {
  const sky = context.createLinearGradient(0, 0, 0, HORIZON);
  sky.addColorStop(0, COLOURS.skyTop);
  sky.addColorStop(1, COLOURS.skyBottom);
  context.fillStyle = sky;
  context.fillRect(0, 0, viewWidth + 1, HORIZON);
  shape(context, disc(120, 262, 58), `${COLOURS.sun}55`);
  shape(context, disc(120, 262, 40), COLOURS.sun);

  const sea = context.createLinearGradient(0, HORIZON, 0, height);
  sea.addColorStop(0, COLOURS.skyTop);
  sea.addColorStop(1, COLOURS.sea);
  context.fillStyle = sea;
  context.fillRect(0, HORIZON - 1, viewWidth + 1, height);
  for (let glint = 0; glint < 9; glint++) {
    shape(context, rounded(810 + ((glint * 53) % 130), HORIZON + 9 + glint * 12, 14 + glint * 2, 2.5, 2), "#ffffff88");
  }
}

function paintCloud(context: Context, size: number): void {
  context.scale(size, size);
  shape(
    context,
    "M-50 0a15 15 0 0 1 0-30 20 20 0 0 1 22-6 25 22 0 0 1 46 0 17 17 0 0 1 26 8 14 14 0 0 1 6 28Z",
    "#ffffffb8",
  );
}

function paintHills(surface: Surface, { ridge, colour, tree, trees }: Hills, x: number): void {
  at(surface.context, x, 0, () => {
    shape(surface.context, ridge, colour);
    tree.copyToEach(surface, trees);
  });
}

function tree(size: number, colour: string): Layer {
  return new Layer({ x: -14 * size, y: -47 * size, width: 28 * size, height: 52 * size }, (context) => {
    context.scale(size, size);
    shape(context, rounded(-2.5, -14, 5, 18, 2), colour);
    shape(context, rounded(-13, -46, 26, 37, 13), colour);
  });
}

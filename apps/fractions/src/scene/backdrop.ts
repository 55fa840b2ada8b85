import type { Island } from "@core/fractions";
import { at, type Context, disc, rounded } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import type { Viewport } from "@core/shell/viewport";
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

/** The sky, the clouds, the sea on the horizon, and two ranges of hills with the castle. */
export class Backdrop {
  readonly #viewWidth: number;
  readonly #sky: Layer;
  readonly #near = new Layer({ x: 0, y: 330, width: 1080, height: 140 }, paintNearHills);
  readonly #far: Layer;
  readonly #clouds = CLOUDS.map((cloud) => {
    const area = { x: -70 * cloud.size, y: -50 * cloud.size, width: 140 * cloud.size, height: 52 * cloud.size };
    return { ...cloud, layer: new Layer(area, (context) => paintCloud(context, cloud.size)) };
  });

  constructor(island: Island, castle: HTMLImageElement) {
    const view = { x: 0, y: 0, width: island.viewWidth, height: island.height + 1, opaque: true };
    this.#viewWidth = island.viewWidth;
    this.#sky = new Layer(view, (context) => paintSky(context, island));
    this.#far = new Layer({ x: 0, y: 200, width: 1000, height: 270 }, (context) => paintFarHills(context, castle));
  }

  paint(viewport: Viewport, cameraX: number, seconds: number): void {
    this.#sky.copy(viewport);
    for (const { x, y, speed, layer } of this.#clouds) {
      const drifted = (x + CLOUD_MARGIN + speed * seconds) % (this.#viewWidth + 3 * CLOUD_MARGIN);
      at(viewport.context, drifted - CLOUD_MARGIN - cameraX * PARALLAX.clouds, y, () => layer.draw(viewport));
    }
    this.#far.copy(viewport, -cameraX * PARALLAX.far);
    this.#near.copy(viewport, -cameraX * PARALLAX.near);
  }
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

function paintFarHills(context: Context, castle: HTMLImageElement): void {
  context.drawImage(castle, 622, 218, 112, 112);
  const ridge = "M0 470V340C60 300 130 300 200 335S330 375 420 350 540 345 580 333 760 310 830 362 900 415 940 470Z";
  shape(context, ridge, COLOURS.farHill);
  for (const [x, y] of [
    [52, 322],
    [76, 316],
    [560, 346],
    [586, 338],
    [772, 342],
  ] as const) {
    paintTree(context, x, y, 0.6, COLOURS.farTree);
  }
}

function paintNearHills(context: Context): void {
  const ridge = "M0 470V395C70 365 150 380 230 410S390 375 500 385 640 430 760 400 960 375 1060 470Z";
  shape(context, ridge, COLOURS.nearHill);
  for (const [x, y] of [
    [24, 394],
    [150, 392],
    [470, 390],
    [850, 392],
    [884, 396],
  ] as const) {
    paintTree(context, x, y, 1, COLOURS.nearTree);
  }
}

function paintTree(context: Context, x: number, y: number, size: number, colour: string): void {
  at(context, x, y, () => {
    context.scale(size, size);
    shape(context, rounded(-2.5, -14, 5, 18, 2), colour);
    shape(context, rounded(-13, -46, 26, 37, 13), colour);
  });
}

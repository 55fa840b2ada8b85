import type { Weather } from "@core/pet";
import { Layer } from "@core/shell/layer";
import { contextOf } from "@core/shell/viewport";
import { type Drawing, flat, paint, ready } from "../art/drawing.ts";
import { falling } from "../places/falling.ts";
import { loadPlace, placeIfLoaded } from "../places/load.ts";
import { type Area, FAR, HORIZON, type Place, timeOfDay } from "../places/place.ts";
import { stripe } from "../places/shapes.ts";
import type { Build } from "../rabbit/builds.ts";
import { AT_REST, type Pose } from "../rabbit/pose.ts";
import { paintRabbit } from "../rabbit/rig.ts";

/** Positions are from the middle of the floor, as a pose's are. With his ears, he is about 250 tall. */
export interface Panel {
  /** `home`, `school`, `park`, `street` or `bar`. */
  readonly place: string;
  /** From 0 to 24. */
  readonly hour: number;
  readonly weather: Weather;
  /** Without a build he is not in the picture. */
  readonly build?: Build;
  readonly pose?: Pose;
  readonly behind?: Drawing;
  readonly before?: Drawing;
  /** What must be in the picture. A canvas of another shape shows more around it. */
  readonly focus?: Area;
  /** Moves the rain, and whatever stirs in the place. */
  readonly seconds?: number;
}

const FOCUS: Area = { x: -190, y: -290, width: 380, height: 320 };
/** The share of any spare height that goes to the sky rather than the floor. */
const HEADROOM = 0.75;

/** A plain wall and floor, which stand in for a place until it has been downloaded. */
const BARE: Place = {
  scenery: () => [flat("#8fd0bd", stripe(-FAR, FAR)), flat("#dba76a", stripe(HORIZON, FAR))],
  motion: () => [],
  openings: [],
};

/** The scenery that each canvas last showed, so that an animated panel paints it only once. */
const BACKDROPS = new WeakMap<HTMLCanvasElement, { key: string; layer: Layer }>();
/** Of all the frames that wait for one download, only the last is painted again. */
const LATEST = new WeakMap<HTMLCanvasElement, Panel>();

/**
 * Fills the canvas at its present size in pixels, at once, and again when its place has come. It may be called for every
 * frame. Rejects if the place cannot be downloaded.
 */
export async function paintPanel(canvas: HTMLCanvasElement, panel: Panel): Promise<void> {
  const loaded = placeIfLoaded(panel.place);
  LATEST.set(canvas, panel);
  paintIn(loaded ?? BARE, canvas, panel);
  if (loaded) return;
  const place = await loadPlace(panel.place);
  if (LATEST.get(canvas) === panel) paintIn(place, canvas, panel);
}

function paintIn(place: Place, canvas: HTMLCanvasElement, panel: Panel): void {
  const { build, pose, behind = [], before = [], focus = FOCUS, seconds = 1 } = panel;
  if (canvas.width === 0 || canvas.height === 0) return;
  const ambience = { time: timeOfDay(panel.hour), weather: panel.weather };
  const scale = Math.min(canvas.width / focus.width, canvas.height / focus.height);
  const [width, height] = [canvas.width / scale, canvas.height / scale];
  const view = {
    x: focus.x - (width - focus.width) / 2,
    y: focus.y - (height - focus.height) * HEADROOM,
    width,
    height,
  };

  const key = JSON.stringify([place === BARE || panel.place, ambience, view]);
  const known = BACKDROPS.get(canvas);
  const layer = known?.key === key ? known.layer : new Layer(view, (own) => paint(ready(own), place.scenery(ambience)));
  BACKDROPS.set(canvas, { key, layer });

  const context = ready(contextOf(canvas));
  context.save();
  context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
  layer.copy({ context, scale });
  for (const opening of place.openings ?? []) paint(context, falling(ambience, opening, seconds));
  paint(context, [...place.motion(ambience, seconds), ...behind]);
  if (build) paintRabbit(context, build, { ...AT_REST, ...pose });
  paint(context, before);
  if (!place.openings) paint(context, falling(ambience, view, seconds));
  context.restore();
}

import type { Weather } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { Layer } from "@core/shell/layer";
import type { Viewport } from "@core/shell/viewport";
import { type Drawing, paint, ready } from "../art/drawing.ts";
import { BACKDROPS, floorPlan, paintClockHands, paintDoor } from "./room.ts";
import { currentStage, type Stage } from "./stage.ts";
import { lightAt, paintFalling, paintWindow } from "./window.ts";

/** Darkness is painted in this many steps, too small to be seen one by one. */
const SHADES = 100;

export interface RoomLook {
  readonly weather: Weather;
  /** The window and the clock go by this. */
  readonly secondOfDay: number;
  readonly darkness: number;
  /** How far the door is open, and what hangs on it. */
  readonly door: number;
  readonly note?: Drawing;
  readonly decor?: Drawing;
}

/** The empty room. All of it that stands still, the dark included, is one opaque layer: the cheapest thing to copy. */
export class Walls {
  #kept?: { readonly stage: Stage; readonly layer: Layer };
  #sources: readonly unknown[] = [];
  #paintStill?: (context: Context) => void;

  /** Rain falls by `seconds`. */
  paint(viewport: Viewport, { weather, secondOfDay, darkness, door, note, decor }: RoomLook, seconds: number): void {
    const [stage, light, shade] = [currentStage(), lightAt(secondOfDay), Math.round(darkness * SHADES) / SHADES];
    const { window } = floorPlan();
    if (this.#kept?.stage !== stage)
      this.#kept = { stage, layer: new Layer({ ...stage, opaque: true }, (own) => this.#paintStill?.(ready(own))) };
    const sources = [stage, weather, light, shade, door, note, decor];
    if (sources.some((source, index) => source !== this.#sources[index])) {
      this.#sources = sources;
      this.#kept.layer.discard();
      this.#paintStill = (context): void => {
        const surface = { context, scale: viewport.scale };
        BACKDROPS(stage).copy(surface);
        paintWindow(surface, window, weather, light);
        paint(context, decor ?? []);
        paintDoor(context, door, note);
        paintShade(context, shade);
      };
    }
    this.#kept.layer.copy(viewport);
    paintFalling(viewport.context, window, weather, seconds);
    paintClockHands(viewport.context, secondOfDay);
  }
}

/** Darkens the whole picture, which is dear without a graphics card. */
export function paintShade(context: Context, darkness: number): void {
  if (darkness < 0.01) return;
  const { x, width, height } = currentStage();
  context.fillStyle = `rgb(22 20 74 / ${darkness.toFixed(2)})`;
  context.fillRect(x, 0, width + 1, height + 1);
}

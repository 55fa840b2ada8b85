// The two logical sizes of the picture. They share their coordinates: the wide one adds a strip to each side.

/** The part of the picture that is in view, in logical pixels. */
export interface Stage {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What every screen shows. */
export const NARROW: Stage = { x: 0, y: 0, width: 480, height: 430 };
/** What a wide screen shows. A picture that fills this, with all that matters inside `NARROW`, suits both. */
export const WIDE: Stage = { x: -160, y: 0, width: 800, height: 430 };

/** The same condition brings in wide.css. */
const WIDE_SCREEN = globalThis.matchMedia?.("(min-width: 760px) and (min-height: 521px) and (min-aspect-ratio: 5 / 4)");

/** It changes when the window does, so ask again for each frame, and keep a layer for each. */
export function currentStage(): Stage {
  return WIDE_SCREEN?.matches ? WIDE : NARROW;
}

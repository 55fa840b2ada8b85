import type { Duck } from "@core/fractions";
import { at } from "@core/shell/brush";
import { Layer, type Surface } from "@core/shell/layer";
import { overshoot, prefersCalm, shareOf } from "@core/shell/motion";

/** In the order of the sprite sheet. */
const POSES = ["stand", "blink", "leftStep", "rightStep", "rise", "fall", "cheer", "dizzy"] as const;
type Pose = (typeof POSES)[number];

/** A frame's side, and where the feet are in it, in pixels. */
const FRAME = { size: 64, feetX: 32, feetY: 62 };
const STEP_MS = 130;
const BLINK = { everyMs: 3200, forMs: 130 };
const SQUASH_MS = 200;
const APPEAR_MS = 320;

type Gait = Pick<Duck, "grounded" | "vx" | "vy" | "facing">;

export interface Stance {
  readonly pose: Pose;
  /** Above 1 is tall and thin, below 1 is squashed. */
  readonly stretch?: number;
  /** Radians, toward the beak. */
  readonly lean?: number;
  readonly size?: number;
  readonly facing?: Duck["facing"];
}

/** Animates the duck: breathing, blinking, the waddle, and squash and stretch. */
export class DuckPainter {
  readonly #frames: Layer[];
  #landedAt = Number.NEGATIVE_INFINITY;
  #appearedAt = 0;

  constructor(sheet: HTMLImageElement) {
    // A sheet with a hat is taller, and its extra height is above the head.
    const height = sheet.naturalHeight;
    const area = { x: -FRAME.feetX, y: FRAME.size - FRAME.feetY - height, width: FRAME.size, height };
    this.#frames = POSES.map(
      (_, index) => new Layer(area, (context) => context.drawImage(sheet, area.x - index * FRAME.size, area.y)),
    );
  }

  react(event: { readonly type: string }, now: number): void {
    if (event.type === "landed") this.#landedAt = now;
    if (event.type === "respawned" || event.type === "restarted") this.#appearedAt = now;
  }

  /** Paints the playing duck with its feet at `x`, `y`. */
  paint(viewport: Surface, duck: Gait, x: number, y: number, now: number): void {
    const size = overshoot(shareOf(now - this.#appearedAt, 0, APPEAR_MS));
    this.pose(viewport, x, y, { ...this.#stance(duck, now), size, facing: duck.facing });
  }

  pose(viewport: Surface, x: number, y: number, { pose, stretch = 1, lean = 0, size = 1, facing }: Stance): void {
    const { context } = viewport;
    at(context, x, y, () => {
      context.scale(facing === "left" ? -size : size, size);
      context.rotate(lean);
      context.scale(1 / stretch, stretch);
      this.#frames[POSES.indexOf(pose)]?.draw(viewport);
    });
  }

  #stance({ grounded, vx, vy }: Gait, now: number): Stance {
    if (!grounded)
      return { pose: vy < 0 ? "rise" : "fall", stretch: 1 + Math.abs(vy) / 3200, lean: vx === 0 ? 0 : vy / 3500 };
    const squash = 1 - 0.24 * (1 - shareOf(now - this.#landedAt, 0, SQUASH_MS)) ** 2;
    if (vx !== 0) {
      const swing = Math.sin((Math.PI * now) / STEP_MS);
      return {
        pose: swing > 0 ? "leftStep" : "rightStep",
        lean: 0.04 + 0.11 * swing,
        stretch: squash + 0.04 * Math.abs(swing),
      };
    }
    const breath = prefersCalm() ? 0 : 0.018 * Math.sin(now / 380);
    return { pose: now % BLINK.everyMs > BLINK.everyMs - BLINK.forMs ? "blink" : "stand", stretch: squash + breath };
  }
}

import { mix, prefersCalm } from "./motion.ts";

export interface Burst {
  readonly count: number;
  readonly colours: readonly string[];
  readonly shape: "dot" | "star";
  /** The largest radius, in logical pixels. */
  readonly size: number;
  /** The top speed, in logical pixels a second. */
  readonly speed: number;
  /** The angle of the fan, in radians, around straight up. */
  readonly spread: number;
  /** Logical pixels a second, gained each second. */
  readonly gravity: number;
  readonly lifeMs: number;
}

interface Particle {
  readonly burst: Burst;
  readonly colour: string;
  readonly size: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  ageMs: number;
}

/** With reduced motion a burst still shows its colour, but barely travels. */
const CALM_SPEED = 0.2;

/** Sparks, dust and drops. They are decoration, so they may use `Math.random`. */
export class Particles {
  #live: Particle[] = [];

  emit(burst: Burst, x: number, y: number): void {
    for (let i = 0; i < burst.count; i++) {
      const angle = ((i + Math.random()) / burst.count - 0.5) * burst.spread;
      const speed = burst.speed * mix(0.35, 1, Math.random());
      const colour = burst.colours[i % burst.colours.length] ?? "white";
      const size = burst.size * mix(0.5, 1, Math.random());
      this.#live.push({
        burst,
        colour,
        size,
        x,
        y,
        vx: Math.sin(angle) * speed,
        vy: -Math.cos(angle) * speed,
        ageMs: 0,
      });
    }
  }

  paint(context: CanvasRenderingContext2D, elapsedMs: number): void {
    for (const particle of this.#live) particle.ageMs += elapsedMs;
    this.#live = this.#live.filter(({ ageMs, burst }) => ageMs < burst.lifeMs);
    const pace = prefersCalm() ? CALM_SPEED : 1;
    for (const { burst, colour, size, x, y, vx, vy, ageMs } of this.#live) {
      const seconds = (ageMs / 1000) * pace;
      const atX = x + vx * seconds;
      const atY = y + (vy + (burst.gravity * seconds) / 2) * seconds;
      const radius = size * (1 - (ageMs / burst.lifeMs) ** 3);
      context.beginPath();
      if (burst.shape === "dot") context.arc(atX, atY, radius, 0, 2 * Math.PI);
      else traceStar(context, atX, atY, radius, (vx * seconds) / 30);
      context.fillStyle = colour;
      context.fill();
    }
  }
}

function traceStar(context: CanvasRenderingContext2D, x: number, y: number, radius: number, turn: number): void {
  for (let point = 0; point < 10; point++) {
    const angle = turn + (point * Math.PI) / 5;
    const reach = point % 2 === 0 ? radius : radius / 2;
    context.lineTo(x + Math.sin(angle) * reach, y - Math.cos(angle) * reach);
  }
}

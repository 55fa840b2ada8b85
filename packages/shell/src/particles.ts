import { mix, prefersCalm } from "./motion.ts";

/** It has a radius of 1. */
const STAR = new Path2D("M0-1 .3-.4.95-.3.48.15.59.81 0 .5-.59.81-.48.15-.95-.3-.3-.4Z");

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

  /** The context may be moved and scaled, but not turned. */
  paint(context: CanvasRenderingContext2D, elapsedMs: number): void {
    for (const particle of this.#live) particle.ageMs += elapsedMs;
    this.#live = this.#live.filter(({ ageMs, burst }) => ageMs < burst.lifeMs);
    const { a: scale, e: left, f: top } = context.getTransform();
    const pace = prefersCalm() ? CALM_SPEED : 1;
    for (const { burst, colour, size, x, y, vx, vy, ageMs } of this.#live) {
      const seconds = (ageMs / 1000) * pace;
      const atX = x + vx * seconds;
      const atY = y + (vy + (burst.gravity * seconds) / 2) * seconds;
      const radius = size * (1 - (ageMs / burst.lifeMs) ** 3);
      context.fillStyle = colour;
      if (burst.shape === "dot") {
        context.beginPath();
        context.arc(atX, atY, radius, 0, 2 * Math.PI);
        context.fill();
        continue;
      }
      const turn = (vx * seconds) / 30;
      const [cos, sin] = [scale * radius * Math.cos(turn), scale * radius * Math.sin(turn)];
      context.setTransform(cos, sin, -sin, cos, left + atX * scale, top + atY * scale);
      context.fill(STAR);
      context.setTransform(scale, 0, 0, scale, left, top);
    }
  }
}

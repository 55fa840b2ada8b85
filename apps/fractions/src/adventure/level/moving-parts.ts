// The parts of a level's terrain that move, and so are painted every frame.
import type { Box } from "@core/fractions";
import { type Layout, type Point, platformsOf, type State } from "@core/fractions/adventure";
import { Layer, remembering } from "@core/shell/layer";
import { mix, prefersCalm, shareOf } from "@core/shell/motion";
import { paintBeltArrows, paintSpring, paintUpdraft } from "../art/fittings.ts";
import type { Look } from "../art/look.ts";
import type { Stage } from "../art/stage.ts";
import { grown, touches } from "./land.ts";

const SPRING_MS = 420;
const WAVE = { length: 60, height: 4 };

export class MovingParts {
  readonly #layout: Layout;
  readonly #look: Look;
  readonly #pits: readonly Box[];
  readonly #movers: (width: number) => Layer;
  readonly #crumblers: (width: number) => Layer;
  #bounce = { x: Number.NaN, at: 0 };

  constructor(layout: Layout, look: Look) {
    this.#layout = layout;
    this.#look = look;
    this.#pits = pitsOf(layout);
    const picture = (kind: "moving" | "crumbling"): ((width: number) => Layer) =>
      remembering((width: number) => {
        const box = { x: 0, y: 0, width, height: 20 };
        return new Layer(grown(box, 20, 90, 60), (context) => look.paintPlatform(context, box, kind));
      });
    this.#movers = picture("moving");
    this.#crumblers = picture("crumbling");
  }

  bounce({ x }: Point, now: number): void {
    this.#bounce = { x, at: now };
  }

  paint(stage: Stage, view: Box, frame: { previous: State; state: State; progress: number }, now: number): void {
    const { context } = stage;
    const { updrafts, belts, springs, crumblers } = this.#layout;
    const near = grown(view, 40, 100, 100);
    for (const updraft of updrafts) if (touches(updraft, near)) paintUpdraft(stage, updraft);
    for (const belt of belts) if (touches(belt, near)) paintBeltArrows(stage, belt, belt.direction);
    for (const spring of springs) {
      if (!touches(spring, near)) continue;
      const share =
        Math.abs(spring.x + spring.width / 2 - this.#bounce.x) < 44 ? shareOf(now - this.#bounce.at, 0, SPRING_MS) : 1;
      paintSpring(context, spring, 1 + 1.3 * Math.sin(share * 3 * Math.PI) * (1 - share));
    }
    const [before, { movers, wear }] = [platformsOf(frame.previous).movers, platformsOf(frame.state)];
    for (const [i, mover] of movers.entries()) {
      const from = before[i] ?? mover;
      if (touches(mover, near))
        stage.put(
          this.#movers(mover.width),
          mix(from.x, mover.x, frame.progress),
          mix(from.y, mover.y, frame.progress),
        );
    }
    for (const [i, crumbler] of crumblers.entries()) {
      if (!touches(crumbler, near)) continue;
      const worn = wear[i] ?? 0;
      const fallen = shareOf(worn, 1, 1.25);
      const shake = worn < 1 && !prefersCalm() ? 3 * worn * Math.sin(now / 18) : 0;
      // A faint one stays, to say that it will be back.
      context.globalAlpha = fallen < 1 ? 1 - fallen : 0.2;
      stage.put(
        this.#crumblers(crumbler.width),
        crumbler.x + shake,
        crumbler.y + (fallen < 1 ? 120 * fallen * fallen + 3 * Math.min(worn, 1) : 0),
      );
      context.globalAlpha = 1;
    }
  }

  /** Over the duck, which shows faintly through it. */
  paintPits({ context, seconds }: Stage, view: Box): void {
    const { surface, deep, foam } = this.#look.pit;
    const bottom = view.y + view.height;
    for (const pit of this.#pits) {
      if (!touches(pit, view)) continue;
      const [left, right] = [Math.max(pit.x + 1, view.x), Math.min(pit.x + pit.width - 1, view.x + view.width)];
      const heightAt = (x: number): number =>
        pit.y + WAVE.height * Math.sin((x / WAVE.length) * 2 * Math.PI + seconds * 2.5);
      const edge = new Path2D();
      for (let x = left; x < right; x = (Math.floor(x / 10) + 1) * 10) edge.lineTo(x, heightAt(x));
      edge.lineTo(right, heightAt(right));
      const body = new Path2D(edge);
      body.lineTo(right, Math.min(bottom, pit.y + 90));
      body.lineTo(left, Math.min(bottom, pit.y + 90));
      Object.assign(context, { fillStyle: surface, globalAlpha: 0.85 });
      context.fill(body);
      Object.assign(context, { fillStyle: deep, globalAlpha: 0.85 });
      if (bottom > pit.y + 90) context.fillRect(left, pit.y + 90, right - left, bottom - pit.y - 90);
      Object.assign(context, { strokeStyle: foam, lineWidth: 4, globalAlpha: 1, lineCap: "butt" });
      context.stroke(edge);
    }
  }
}

/** The gaps between grounds, from their water down. */
function pitsOf({ grounds, places }: Layout): Box[] {
  return grounds.flatMap((ground, index) => {
    const x = ground.x + ground.width;
    const width = (grounds[index + 1]?.x ?? x) - x;
    const y = places.findLast((place) => place.x <= x + width / 2)?.waterY ?? 0;
    return width > 0 ? { x, y: y - 12, width, height: 4000 } : [];
  });
}

import type { GameEvent, Island, PadIndex, State } from "@core/fractions";
import { Layer, type Surface } from "@core/shell/layer";
import { mix, prefersCalm, shareOf } from "@core/shell/motion";
import { Viewport } from "@core/shell/viewport";
import { questionAt } from "../words.ts";
import { Backdrop, shiftOf } from "./backdrop.ts";
import { paintBubble } from "./bubble.ts";
import { DuckPainter } from "./duck.ts";
import { Effects } from "./effects.ts";
import { createIsland, paintSea } from "./island.ts";
import { PadPainter } from "./pads.ts";
import type { Sprites } from "./sprites.ts";

/** The engine's camera jumps back with the duck. The view lingers on what happened, then glides after it. */
const GLIDE = { fromMs: 200, toMs: 500 };
/** Pixels from the top of the duck's body, which its tuft overtops, to the speech bubble. */
const BUBBLE_LIFT = 19;

interface Frame {
  readonly previous: State;
  readonly state: State;
  /** How far the picture is from `previous` to `state`, 0 to 1. */
  readonly progress: number;
  readonly elapsedMs: number;
  readonly aim: PadIndex | null;
}

/** Paints the world on the canvas, back to front. It knows no rule. */
export class Scene {
  readonly #viewport: Viewport;
  readonly #backdrop: Backdrop;
  readonly #island: Island;
  readonly #land: readonly Layer[];
  /** The scenery as it is seen from the start, where the duck waits while each question is read. It is one opaque copy. */
  readonly #home: Layer;
  readonly #duck: DuckPainter;
  readonly #effects: Effects;
  #pads: PadPainter;
  #stacked = false;
  /** Milliseconds of unpaused play. */
  #now = 0;
  #cameraX = 0;
  #glide = { from: 0, at: 0 };

  constructor(canvas: HTMLCanvasElement, sprites: Sprites, island: Island) {
    this.#island = island;
    this.#viewport = new Viewport(canvas, island.viewWidth);
    this.#backdrop = new Backdrop(island, sprites.castle);
    this.#land = createIsland(island, sprites.grass);
    this.#home = new Layer(
      { x: 0, y: 0, width: island.viewWidth, height: island.height + 1, opaque: true },
      (context, scale) => this.#paintScenery({ context, scale }),
    );
    this.#duck = new DuckPainter(sprites.duck);
    this.#effects = new Effects(island, this.#duck);
    this.#pads = new PadPainter(island, false);
  }

  /** For another game, whose fractions may be set differently. */
  begin(stacked: boolean): void {
    this.#stacked = stacked;
    this.#pads = new PadPainter(this.#island, stacked);
  }

  react(event: GameEvent, state: State): void {
    if (event.type === "respawned") this.#glide = { from: this.#cameraX, at: this.#now };
    this.#duck.react(event, this.#now);
    this.#pads.react(event, this.#now);
    this.#effects.react(event, state, this.#now);
  }

  /** Returns where the view's left edge is in the world. */
  paint({ previous, state, progress, elapsedMs, aim }: Frame): number {
    this.#now += elapsedMs;
    const now = this.#now;
    const seconds = prefersCalm() ? 0 : now / 1000;
    const viewport = this.#viewport;
    const context = viewport.begin();
    const from = state.events.some(({ type }) => type === "respawned" || type === "restarted") ? state : previous;
    this.#moveCamera(mix(from.cameraX, state.cameraX, progress));

    if (this.#cameraX === 0) this.#home.copy(viewport);
    else this.#paintScenery(viewport);
    this.#backdrop.paintClouds(viewport, this.#cameraX, seconds);
    context.translate(shiftOf(viewport, this.#cameraX), 0);
    this.#pads.paint(viewport, state, aim, now);
    if (state.status === "playing") {
      const { duck } = state;
      const x = mix(from.duck.x, duck.x, progress) + duck.width / 2;
      const y = mix(from.duck.y, duck.y, progress);
      this.#duck.paint(viewport, duck, x, y + duck.height, now);
      if (aim !== null && duck.grounded && duck.vx === 0) {
        paintBubble(context, questionAt(state, state.questionIndex).options[aim], this.#stacked, x, y - BUBBLE_LIFT);
      }
    }
    if (this.#cameraX + this.#island.viewWidth > this.#island.ground.width) paintSea(context, this.#island, seconds);
    this.#effects.paint(viewport, now, elapsedMs);
    return this.#cameraX;
  }

  #paintScenery(surface: Surface): void {
    this.#backdrop.paintStill(surface, this.#cameraX);
    for (const piece of this.#land) piece.copy(surface, shiftOf(surface, this.#cameraX));
  }

  #moveCamera(goal: number): void {
    const share = shareOf(this.#now - this.#glide.at, GLIDE.fromMs, GLIDE.toMs);
    const eased = prefersCalm() ? Math.floor(share) : (1 - Math.cos(Math.PI * share)) / 2;
    this.#cameraX = mix(this.#glide.from, goal, eased);
  }
}

import { disc } from "@core/shell/brush";
import { remembering } from "@core/shell/layer";
import { easeOut, prefersCalm, shareOf } from "@core/shell/motion";
import { type Burst, Particles } from "@core/shell/particles";
import type { Cell, GameEvent, State } from "@core/snake";
import { centreOf, type Frame, type Point } from "./frame.ts";
import { ITEM_COLOURS } from "./items.ts";
import { COLOURS, SKINS, type Skin, shape } from "./palette.ts";
import { GIRTH } from "./snake.ts";
import { roughly, sprite, stamp } from "./sprite.ts";

const SPARKS: Omit<Burst, "colours"> = {
  count: 12,
  shape: "dot",
  size: 0.16,
  speed: 6,
  spread: 2 * Math.PI,
  gravity: 0,
  lifeMs: 420,
};
const CAPTION_MS = 900;
/** The size of a caption's type, and the least that it may come to on a small screen. */
const CAPTION_SIZE = { cells: 0.9, leastCssPixels: 11 };
/** A severed tail comes apart from the cut onward, a segment every `rippleMs`, and each drifts for `driftMs`. */
const DEBRIS = { rippleMs: 22, driftMs: 520, most: 60 };
const SHAKE_MS = 320;

const captionOf = remembering((text: string) =>
  sprite(2, (context) => {
    // Browsers refuse very small fonts, so the text is drawn large and scaled down to cells.
    context.scale(1 / 40, 1 / 40);
    Object.assign(context, {
      font: `600 ${40 * CAPTION_SIZE.cells}px Fredoka, sans-serif`,
      textAlign: "center",
      lineJoin: "round",
      lineWidth: 8,
    });
    Object.assign(context, { strokeStyle: COLOURS.ink, fillStyle: COLOURS.gold });
    context.strokeText(text, 0, 12);
    context.fillText(text, 0, 12);
  }),
);

const segmentOf = remembering((skin: Skin) =>
  sprite(0.48, (context) => {
    shape(context, disc(0, 0, GIRTH / 2 + 0.06), skin.body, COLOURS.ink);
    shape(context, disc(0, 0, 0.15), skin.mark);
  }),
);

interface Timed extends Point {
  readonly from: number;
}

/** What events leave behind: sparks, points, pieces of snake, and a jolt. */
export class Effects {
  readonly #particles = new Particles();
  #captions: (Timed & { readonly text: string })[] = [];
  #debris: (Timed & { readonly skin: Skin; readonly angle: number })[] = [];
  #shake = { from: Number.NEGATIVE_INFINITY, cells: 0 };
  #now = 0;

  react(event: GameEvent, state: State): void {
    const place = (cell: Cell): Point => centreOf(state.board, cell);
    const head = place(state.snake.body[0]);
    switch (event.type) {
      case "ate":
        this.spark(place(event.cell), [ITEM_COLOURS[event.kind], COLOURS.white]);
        this.#caption(place(event.cell), event.points);
        break;
      case "cut":
        this.scatter(event.cells.map(place), SKINS[event.side]);
        break;
      case "rival-downed":
        if (state.status === "playing") this.scatter(event.cells.map(place), SKINS.opponent);
        this.#caption(place(event.cells[0] ?? 0), event.points);
        break;
      case "shielded":
        this.spark(
          event.side === "player" ? head : place(state.opponent?.body[0] ?? 0),
          [COLOURS.cyan, COLOURS.white],
          2,
        );
        this.jolt(0.15);
        break;
      case "teleported":
        for (const cell of [event.from, event.to]) this.spark(place(cell), [COLOURS.cyan, COLOURS.pink]);
        break;
      case "fired":
        if (event.element === "meteors") this.spark(place(event.cell), [COLOURS.orange, COLOURS.gold], 1.5);
        break;
      case "post-grew":
      case "beetle-burned":
      case "spectre-stunned":
        this.spark(place(event.cell), [COLOURS.gold], 0.7);
        break;
      case "expired":
        this.spark(place(event.cell), [COLOURS.slate], 0.5);
        break;
      case "portal-opened":
        if (state.mode === "journey") for (const cell of state.board.portal) this.spark(place(cell), [COLOURS.green]);
        break;
      case "stage-reached":
        this.#caption(head, event.points);
        break;
      case "ended":
        this.spark(head, state.status === "won" ? [COLOURS.gold, COLOURS.green] : [COLOURS.red, COLOURS.white], 2);
        if (state.status !== "won") this.jolt(0.3);
        break;
    }
  }

  /** Moves time on, and returns how far the board is jolted sideways, in cells. */
  advance(elapsedMs: number): number {
    this.#now += elapsedMs;
    const age = shareOf(this.#now - this.#shake.from, 0, SHAKE_MS);
    return prefersCalm() ? 0 : this.#shake.cells * (1 - age) * Math.sin(age * 22);
  }

  paint(frame: Frame, elapsedMs: number): void {
    const { context, state } = frame;
    const now = this.#now;
    const travel = prefersCalm() ? 0 : 1;
    this.#debris = this.#debris.filter(({ from }) => now < from + DEBRIS.driftMs);
    for (const { x, y, from, skin, angle } of this.#debris) {
      const age = shareOf(now - from, 0, DEBRIS.driftMs);
      const drift = 0.9 * travel * easeOut(age);
      const place = { x: x + drift * Math.cos(angle), y: y + drift * Math.sin(angle) };
      stamp(frame, segmentOf(skin), place, 0, roughly(1 - age * age));
    }
    this.#particles.paint(context, elapsedMs);
    this.#captions = this.#captions.filter(({ from }) => now < from + CAPTION_MS);
    const cssPixels = (CAPTION_SIZE.cells * frame.viewport.scale) / devicePixelRatio;
    const growth = Math.max(1, CAPTION_SIZE.leastCssPixels / cssPixels);
    for (const { x, y, from, text } of this.#captions) {
      const age = (now - from) / CAPTION_MS;
      const inside = {
        x: Math.max(1.4, Math.min(x, state.board.width - 1.4)),
        y: Math.max(2.6, y) - 0.9 - travel * easeOut(age),
      };
      stamp(frame, captionOf(text), inside, 0, growth, 1 - shareOf(age, 0.6, 1));
    }
  }

  spark({ x, y }: Point, colours: string[], power = 1): void {
    this.#particles.emit(
      { ...SPARKS, colours, count: Math.round(SPARKS.count * power), speed: SPARKS.speed * Math.sqrt(power) },
      x,
      y,
    );
  }

  #caption(place: Point, points: number): void {
    // To one side, where a snake on its way up will not run under it.
    const x = place.x + (place.x < 8 ? 1.5 : -1.5);
    if (points > 0) this.#captions.push({ x, y: place.y, from: this.#now, text: `+${points}` });
  }

  scatter(places: Point[], skin: Skin): void {
    if (places[0]) this.spark(places[0], [skin.light, COLOURS.white]);
    for (const [index, place] of places.slice(0, DEBRIS.most).entries()) {
      this.#debris.push({
        ...place,
        skin,
        from: this.#now + index * DEBRIS.rippleMs,
        angle: Math.random() * 2 * Math.PI,
      });
    }
  }

  jolt(cells: number): void {
    this.#shake = { from: this.#now, cells };
  }
}

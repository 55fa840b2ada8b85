import { at } from "@core/shell/brush";
import { html } from "@core/shell/dom";
import { overshoot, prefersCalm, shareOf } from "@core/shell/motion";
import { Resolution } from "@core/shell/resolution";
import { Viewport } from "@core/shell/viewport";
import type { Cell } from "@core/snake";
import type { MatchEvent, MatchSnake, State } from "@core/snake/match";
import { Effects } from "../../scene/effects.ts";
import { centreOf, type Frame, type Point, snapped } from "../../scene/frame.ts";
import { borderOf, Ground } from "../../scene/ground.ts";
import { ITEM_COLOURS } from "../../scene/items.ts";
import { COLOURS, shape } from "../../scene/palette.ts";
import { type Figure, paintSnake } from "../../scene/snake.ts";
import { paintWorld } from "../../scene/world.ts";
import type { Slot } from "../model/seats.ts";
import { asRoom, asScenery } from "./as-room.ts";
import { paintBorder } from "./border.ts";
import { LOOKS } from "./looks.ts";

/** How much nearer a close-up is. */
const ZOOM = 2;
/** How far into its last step a snake gets before it hits. */
const LUNGE = 0.42;
/** From the middle of a cell to the edge that a head has hit. */
const AHEAD = { up: [0, -0.5], right: [0.5, 0], down: [0, 0.5], left: [-0.5, 0] } as const;
const MEALS_SHOWN = 6;
/** The strength of the sparks from a meal. Four snakes eat often, so it is less than a lone one's. */
const MEAL_SPARKS = 0.7;
const STAR = new Path2D("M0-.62.15-.24.52-.42.3-.06.66.14.24.22.3.62 0 .3-.32.6-.25.2-.66.1-.28-.08-.48-.46-.13-.25Z");

/** The canvas of a match: it glides between the last two states, and can look closely at a crash. */
export class ArenaScene {
  readonly canvas = html("canvas", "arena-canvas");
  readonly #viewport = new Viewport(this.canvas, 1);
  readonly #resolution = new Resolution();
  #previous: State;
  #state: State;
  /** By seat. A seat with none is not drawn. */
  #slots: readonly (Slot | undefined)[] = [];
  /** The same two states, as the painters take them. */
  #rooms: Pick<Frame, "previous" | "state">;
  /** A ground keeps one scale, so the close-up has its own. */
  readonly #grounds: Record<"far" | "near", Ground>;
  #effects = new Effects();
  #meals: number[][] = [];
  /** The middle of a close-up. */
  #focus?: Point;
  #seconds = 0;

  constructor(state: State) {
    this.#previous = state;
    this.#state = state;
    this.#rooms = { previous: asRoom(state), state: asRoom(state) };
    this.#grounds = { far: new Ground(asScenery(state)), near: new Ground(asScenery(state)) };
  }

  /** The style of a frame that suits the arena. */
  get border(): Partial<CSSStyleDeclaration> {
    return borderOf(asScenery(this.#state));
  }

  /** Shows a state that does not follow from the last one. */
  cutTo(state: State, slots = this.#slots): void {
    this.#show(state, state);
    this.#slots = slots;
    this.#effects = new Effects();
    this.#meals = [];
    this.#focus = undefined;
  }

  stepTo(state: State): void {
    this.#show(this.#state, state);
    for (const event of state.events) this.#react(event);
  }

  /** Until the next cut. If the cells are too far apart for one close-up, the whole board stays in view. */
  closeInOn(cells: readonly Cell[]): void {
    const { board } = this.#state;
    const points = cells.map((cell) => centreOf(board, cell));
    const middle = (axis: keyof Point, size: number): number | undefined => {
      const [least, most] = [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis]))) as [
        number,
        number,
      ];
      const half = size / ZOOM / 2;
      return most - least > 2 * half - 3 ? undefined : Math.max(half, Math.min((least + most) / 2, size - half));
    };
    const [x, y] = [middle("x", board.width), middle("y", board.height)];
    this.#focus = x === undefined || y === undefined ? undefined : { x, y };
  }

  /** Where a cell is on the canvas, in shares of its width and height. */
  placeOf(cell: Cell): Point {
    const { board } = this.#state;
    const { x, y } = centreOf(board, cell);
    if (!this.#focus) return { x: x / board.width, y: y / board.height };
    return {
      x: 0.5 + ((x - this.#focus.x) * ZOOM) / board.width,
      y: 0.5 + ((y - this.#focus.y) * ZOOM) / board.height,
    };
  }

  paint(progress: number, elapsedMs: number): void {
    const [viewport, state, focus] = [this.#viewport, this.#state, this.#focus];
    const { width, height } = state.board;
    viewport.width = focus ? width / ZOOM : width;
    viewport.mostRatio = this.#resolution.after(elapsedMs, devicePixelRatio);
    const context = viewport.begin();
    if (!prefersCalm()) this.#seconds += elapsedMs / 1000;
    const frame = { viewport, context, ...this.#rooms, progress, seconds: this.#seconds };

    const snap = (cells: number): number => snapped(viewport, cells);
    const jolt = snap(this.#effects.advance(elapsedMs));
    const top = jolt === 0 && !focus ? height - 1 : 0;
    context.fillStyle = COLOURS.ink;
    context.fillRect(0, top, width, height + 1 - top);
    context.translate(jolt, 0);
    if (focus) context.translate(snap(width / ZOOM / 2 - focus.x), snap(height / ZOOM / 2 - focus.y));
    const living = state.snakes.flatMap((snake, seat) => (snake.crash ? [] : (this.#figureOf(seat, snake) ?? [])));
    paintWorld(frame, this.#grounds[focus ? "near" : "far"], living, () => paintBorder(frame, this.#previous, state));
    if (state.roundOver)
      for (const event of state.events) if (event.type === "crashed") this.#paintCrash(frame, event.seat);
    this.#effects.paint(frame, elapsedMs);
  }

  #show(previous: State, state: State): void {
    if (state.board !== this.#state.board)
      for (const ground of Object.values(this.#grounds)) ground.show(asScenery(state));
    this.#previous = previous;
    this.#state = state;
    this.#rooms = { previous: asRoom(previous), state: asRoom(state) };
  }

  #figureOf(seat: number, snake: MatchSnake, before = this.#previous.snakes[seat] ?? snake): Figure | undefined {
    const slot = this.#slots[seat];
    return slot === undefined
      ? undefined
      : { ...LOOKS[slot], snake, before, meals: this.#meals[seat] ?? [], dead: false };
  }

  /** The rules leave a snake where it was. The picture takes it on to what it hit. */
  #paintCrash(frame: Frame, seat: number): void {
    const { board, snakes } = this.#state;
    const snake = snakes[seat];
    if (!snake?.crash) return;
    const [head] = snake.body;
    const { cell } = snake.crash;
    const lunging: MatchSnake = cell === head ? snake : { ...snake, body: [cell, ...snake.body.slice(0, -1)] };
    const figure = this.#figureOf(seat, lunging, snake);
    const hasHit = frame.progress >= LUNGE;
    if (figure) paintSnake({ ...frame, progress: Math.min(frame.progress, LUNGE) }, { ...figure, dead: hasHit });
    if (!hasHit) return;
    const { x, y } = centreOf(board, cell);
    const [across, down] = cell === head ? AHEAD[snake.heading] : [0, 0];
    at(frame.context, x + across, y + down, () => {
      const size = 0.85 * overshoot(shareOf(frame.progress, LUNGE, 1));
      frame.context.scale(size, size);
      shape(frame.context, STAR, COLOURS.gold, COLOURS.ink);
    });
  }

  #react(event: MatchEvent): void {
    const [state, effects] = [this.#state, this.#effects];
    const place = (cell: Cell): Point => centreOf(state.board, cell);
    if (event.type === "expired") effects.spark(place(event.cell), [COLOURS.slate], 0.5);
    if (!("seat" in event) || event.seat === null) return;
    const { skin } = LOOKS[this.#slots[event.seat] ?? 0];
    const body = state.snakes[event.seat]?.body ?? [0];
    switch (event.type) {
      case "ate":
        effects.spark(place(event.cell), [ITEM_COLOURS[event.kind], COLOURS.white], MEAL_SPARKS);
        if (event.kind === "apple")
          this.#meals[event.seat] = [...(this.#meals[event.seat] ?? []).slice(-MEALS_SHOWN), state.steps];
        break;
      case "cut":
        effects.scatter(event.cells.map(place), skin);
        break;
      case "shielded":
        effects.spark(place(body[0]), [COLOURS.cyan, COLOURS.white], 2);
        break;
      case "teleported":
        for (const cell of [event.from, event.to]) effects.spark(place(cell), [COLOURS.cyan, COLOURS.pink]);
        break;
      case "crashed":
        if (!state.roundOver) effects.scatter(body.map(place), skin);
        effects.spark(place(event.cell), [skin.light, COLOURS.white], 2);
        // The others are still playing, and need a steady board.
        if (state.roundOver && !this.#focus) effects.jolt(0.3);
        break;
    }
  }
}

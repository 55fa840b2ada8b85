import { prefersCalm, shareOf } from "@core/shell/motion";
import { Viewport } from "@core/shell/viewport";
import type { State } from "@core/snake";
import { withFallenRival } from "../ending.ts";
import { Effects } from "./effects.ts";
import { type Frame, snapped } from "./frame.ts";
import { Ground } from "./ground.ts";
import { COLOURS } from "./palette.ts";
import type { Outfit } from "./snake.ts";
import { figuresOf, paintWorld } from "./world.ts";

/** The scroll to a new room takes this many steps, which is less than it takes to leave the clear ground at its entry. */
const SCROLL_STEPS = 5;
const MEALS_SHOWN = 12;

/** The canvas: it keeps the last two states, glides between them, and scrolls from one room to the next. */
export class Scene {
  /** Paints something that is no part of the game, on the floor. */
  underSnakes?: (frame: Frame) => void;
  /** Of the player's snake. */
  outfit?: Outfit;
  readonly #viewport: Viewport;
  #previous: State;
  #state: State;
  #ground: Ground;
  /** Of the room just left, which is in view if the snake has come straight from it. */
  #behind: Ground;
  #hasClimbed = false;
  #effects = new Effects();
  #meals: { player: number[]; opponent: number[] } = { player: [], opponent: [] };
  #seconds = 0;

  constructor(canvas: HTMLCanvasElement, state: State) {
    this.#viewport = new Viewport(canvas, state.board.width);
    this.#previous = state;
    this.#state = state;
    this.#ground = new Ground(state);
    this.#behind = new Ground(state);
  }

  /** Shows a state that does not follow from the last one. */
  cutTo(state: State): void {
    this.#ground.show(state);
    this.#state = withFallenRival(state);
    this.#previous = this.#state;
    this.#hasClimbed = false;
    this.#effects = new Effects();
    this.#meals = { player: [], opponent: [] };
  }

  /** Shows the state one step on from the last. */
  stepTo(state: State): void {
    if (state.board === this.#state.board) {
      const shown = withFallenRival(state);
      // Nothing glides in the last step: the picture stops on the moment of the crash.
      this.#previous = state.status === "playing" ? this.#state : shown;
      this.#state = shown;
    } else {
      this.#enter(state);
    }
    for (const event of state.events) {
      this.#effects.react(event, state);
      if (event.type === "ate" && event.kind === "apple") {
        this.#meals[event.side] = [...this.#meals[event.side].slice(-MEALS_SHOWN), state.steps];
      }
    }
  }

  paint(progress: number, elapsedMs: number): void {
    const state = this.#state;
    const viewport = this.#viewport;
    viewport.width = state.board.width;
    const context = viewport.begin();
    if (!prefersCalm()) this.#seconds += elapsedMs / 1000;
    const frame = { viewport, context, previous: this.#previous, state, progress, seconds: this.#seconds };

    const jolt = snapped(viewport, this.#effects.advance(elapsedMs));
    const scroll = snapped(viewport, this.#scrollLeft(progress));
    const { width, height } = state.board;
    // A canvas has whole pixels, so it can be a row of them taller than the ground, and that row must be wiped too.
    const top = jolt !== 0 ? 0 : height - 1;
    context.fillStyle = COLOURS.ink;
    context.fillRect(0, top, width, height + 1 - top);
    context.translate(jolt, -scroll);
    if (scroll > 0) this.#behind.copy(viewport, height);
    paintWorld(frame, this.#ground, figuresOf(frame, this.#meals, this.outfit), this.underSnakes);
    this.#effects.paint(frame, elapsedMs);
  }

  #enter(state: State): void {
    const [{ snake, timeMs }, meals] = [this.#state, this.#meals];
    [this.#ground, this.#behind] = [this.#behind, this.#ground];
    this.cutTo(state);
    if (state.mode !== "journey") return;
    // The snake glides on from where it was, which in the new room's cells is below the bottom row.
    const shift = state.board.width * state.board.height;
    const [head, ...rest] = snake.body;
    this.#previous = {
      ...state,
      timeMs,
      snake: { ...snake, body: [head + shift, ...rest.map((cell) => cell + shift)] },
    };
    this.#hasClimbed = true;
    this.#meals.player = meals.player;
  }

  /** How many rows the view still has to rise. */
  #scrollLeft(progress: number): number {
    const { board, room } = this.#state;
    if (!this.#hasClimbed || !room || prefersCalm()) return 0;
    return board.height * (1 - shareOf(room.step + progress, 0, SCROLL_STEPS)) ** 2.2;
  }
}

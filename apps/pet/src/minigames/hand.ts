import { Controls } from "@core/shell/controls";

export interface Point {
  readonly x: number;
  readonly y: number;
}

type Key = "left" | "right" | "up" | "down" | "act";
type Way = -1 | 0 | 1;

/** What the player did during one step, on whatever device. Points are in the arena. */
export interface Gesture {
  readonly across: Way;
  readonly down: Way;
  readonly pressed: readonly Key[];
  /** Where the newest finger, or the mouse with its button down, is held. It is still there in the step that lifts it. */
  readonly touch?: Point;
  /** The same, or where the mouse has just been moved to. */
  readonly pointer?: Point;
  readonly isLifted: boolean;
}

export const STILL: Gesture = { across: 0, down: 0, pressed: [], isLifted: false };

/** By physical position. */
const KEYS: Partial<Record<string, Key>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  Space: "act",
  Enter: "act",
};

interface Move {
  readonly type: "down" | "move" | "up" | "cancel";
  readonly id: number;
  readonly point: Point;
  readonly at: number;
}

/** Collects keys, fingers and the mouse, and deals them out to the steps in which they happened. */
export class Hand {
  readonly #controls = new Controls<Key>();
  readonly #fingers = new Map<number, Point>();
  #moves: Move[] = [];
  #hover?: Point;

  /**
   * Keys are heard only while `surface` has the focus, so that the rest of the page keeps them. With `hasPads`, each
   * half of the screen is the left or the right key.
   */
  constructor(surface: HTMLElement, toArena: (event: PointerEvent) => Point, hasPads: boolean) {
    surface.addEventListener("keydown", (event) => {
      const key = KEYS[event.code];
      if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) this.#controls.press(key, event.code);
    });
    surface.addEventListener("keyup", ({ code }) => this.#controls.release(code));
    surface.addEventListener("blur", () => this.#controls.releaseAll());
    const note = (type: Move["type"], event: PointerEvent): void => {
      const source = `pointer ${event.pointerId}`;
      if (!hasPads) this.#moves.push({ type, id: event.pointerId, point: toArena(event), at: performance.now() });
      else if (type === "down") this.#controls.press(event.clientX < innerWidth / 2 ? "left" : "right", source);
      else if (type !== "move") this.#controls.release(source);
    };
    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      surface.setPointerCapture(event.pointerId);
      note("down", event);
    });
    for (const type of ["move", "up", "cancel"] as const)
      surface.addEventListener(`pointer${type}`, (event) => note(type, event));
    // The click that follows a touch could land on a card that has appeared under the finger since.
    for (const type of ["touchend", "contextmenu"])
      surface.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }

  letGo(): void {
    this.#controls.releaseAll();
    this.#fingers.clear();
    this.#moves = [];
    this.#hover = undefined;
  }

  sample(time: number): Gesture {
    const { held, pressed } = this.#controls.sample(time);
    let lifted: Point | undefined;
    for (const { type, id, point } of this.#moves.filter(({ at }) => at <= time)) {
      const isDown = this.#fingers.has(id);
      this.#hover = type === "move" && !isDown ? point : undefined;
      if (type === "down" || (type === "move" && isDown)) this.#fingers.set(id, point);
      else this.#fingers.delete(id);
      if (type === "up" && isDown && this.#fingers.size === 0) lifted = point;
    }
    this.#moves = this.#moves.filter(({ at }) => at > time);
    // A mouse left lying on the game must not fight the keys.
    if (held.size > 0) this.#hover = undefined;
    const touch = [...this.#fingers.values()].pop() ?? lifted;
    const way = (less: Key, more: Key): Way => (Number(held.has(more)) - Number(held.has(less))) as Way;
    return {
      across: way("left", "right"),
      down: way("up", "down"),
      pressed,
      touch,
      pointer: touch ?? this.#hover,
      isLifted: lifted !== undefined,
    };
  }
}

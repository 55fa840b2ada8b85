import type { State } from "@core/pet";
import type { Context } from "@core/shell/brush";
import { mix, prefersCalm, shareOf } from "@core/shell/motion";
import { paint, put } from "../art/drawing.ts";
import { character } from "../cast/characters.ts";
import { bounce } from "../rabbit/pose.ts";
import { cardOf } from "../words/callers.ts";
import { doorway, type Point } from "./room.ts";

/** Seconds: the knock, during which the door stays shut, and the walk in or out. */
const [KNOCK, WALK] = [0.7, 0.9];
const STEPS = 3;
/** Where they wait, from the doorway, and their size there and in the doorway. */
const WAITS_AT = { x: -4, y: 36 };
const SIZE = { waiting: 0.76, doorway: 0.62 };
/** The part of the picture that they fill, from their feet. */
const REACH = { side: 62, up: 185 };

interface Visitor {
  readonly id: string;
  readonly who: string;
  readonly face: string;
  readonly prop?: string;
  /** When they start to walk in, and out. */
  readonly cameAt: number;
  leftAt?: number;
}

/** Whoever has brought the dilemma that is open. They come in by the door, and wait beside it. */
export class Caller {
  #visitor?: Visitor;
  #now = 0;

  constructor(state: State) {
    this.#admit(state, Number.NEGATIVE_INFINITY);
  }

  /** How far the door is open. */
  get door(): number {
    if (!this.#visitor || prefersCalm()) return 0;
    const share = (this.#now - (this.#visitor.leftAt ?? this.#visitor.cameAt)) / WALK;
    return Math.min(shareOf(share, -0.2, 0.1), shareOf(share, 1.3, 1));
  }

  follow(state: State): void {
    if (state.dilemma && state.dilemma.id !== this.#visitor?.id) this.#admit(state, this.#now + KNOCK);
    else if (!state.dilemma && this.#visitor) this.#visitor.leftAt ??= this.#now + 0.2 * WALK;
  }

  isAt({ x, y }: Point): boolean {
    const feet = feetAt(1);
    return this.#inside === 1 && Math.abs(x - feet.x) < REACH.side && y < feet.y && y > feet.y - REACH.up;
  }

  move(elapsedMs: number): void {
    this.#now += elapsedMs / 1000;
    if (this.#now > (this.#visitor?.leftAt ?? this.#now) + 1.3 * WALK) this.#visitor = undefined;
  }

  paint(context: Context, seconds: number): void {
    const inside = this.#inside;
    if (!this.#visitor || inside === 0) return;
    const { who, face, prop } = this.#visitor;
    const { x, y } = feetAt(inside);
    const size = mix(SIZE.doorway, SIZE.waiting, inside);
    context.save();
    context.globalAlpha = shareOf(inside, 0, 0.2);
    paint(context, [put(character(who, face, prop, seconds), x, y - 9 * bounce(inside, STEPS), size)]);
    context.restore();
  }

  /** From 0 behind the door to 1 where they wait. */
  get #inside(): number {
    if (!this.#visitor) return 0;
    const { cameAt, leftAt } = this.#visitor;
    if (prefersCalm()) return leftAt === undefined ? 1 : 0;
    const come = Math.max(0, Math.min((this.#now - cameAt) / WALK, 1));
    return leftAt === undefined ? come : Math.min(come, shareOf(this.#now, leftAt + WALK, leftAt));
  }

  #admit(state: State, cameAt: number): void {
    const card = state.status === "playing" ? cardOf(state, state.dilemma?.id) : undefined;
    if (card && state.dilemma)
      this.#visitor = { id: state.dilemma.id, who: card.character, face: card.face ?? "", prop: card.prop, cameAt };
  }
}

function feetAt(inside: number): Point {
  const { x, y } = doorway();
  return { x: x + WAITS_AT.x * inside, y: y + WAITS_AT.y * inside };
}

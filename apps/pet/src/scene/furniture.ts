import type { Dirt, State } from "@core/pet";
import type { Surface } from "@core/shell/layer";
import type { Actor } from "./actor.ts";

/** What else is on the floor, for the furniture to paint in its turn. */
export interface Company {
  readonly dirt: readonly Dirt[];
  /** Paints what lies from one depth in the picture up to another. */
  paintDirt(fromY: number, toY: number): void;
  paintCaller(): void;
  paintHim(): void;
}

/** What the scene asks of the furniture in it, once each for every frame. */
export interface Furniture {
  /** The room must then be in view, even if he is out. */
  readonly isBeingArranged: boolean;
  /** Sends him to the piece that he should be using, if there is one. */
  direct(state: State, actor: Actor, elapsedMs: number): void;
  /** Paints the pieces, the dirt, a caller and him, from back to front. */
  paint(surface: Surface, actor: Actor, company: Company): void;
}

import type { Player, Visit } from "@core/tooling/browser/player";

/** A walk through every screen and state of one page. */
export interface Route<State = unknown> {
  readonly path: string;
  readonly visit?: Visit;
  /** The picture that the README shows, as a desktop has it. */
  readonly cover?: string;
  /** The part of the cover that the home page shows, in pixels. */
  readonly homeCrop?: { x: number; y: number; width: number; height: number };
  walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void>;
}

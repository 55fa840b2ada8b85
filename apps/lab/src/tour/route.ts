import type { Player, Visit } from "@core/tooling/browser/player";

/** A walk through every screen and state of one page. */
export interface Route<State = unknown> {
  readonly path: string;
  readonly visit?: Visit;
  /** The picture that the README and the home page show, as a desktop has it. */
  readonly cover?: string;
  walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void>;
}

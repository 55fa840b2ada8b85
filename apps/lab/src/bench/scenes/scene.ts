import type { Device } from "@core/tooling/browser/devices";
import type { Player, Visit } from "@core/tooling/browser/player";
import type { Visitor } from "../../site.ts";

export const FRAME_MS: number = 1000 / 60;

/** Lets so many sixtieths of a second of game time pass, and measures them. */
export type Frames = (count: number) => Promise<void>;

export interface Game {
  /** Also its folder in the site. */
  readonly name: string;
  /** The way up that gives the game its larger canvas. */
  readonly phone: Device;
  readonly visit: Visit;
  /** What a first visitor presses before the game is under way. */
  start?(player: Player): Promise<void>;
  /** The first is the busiest of those that every release has. */
  readonly scenes: readonly Scene[];
}

/** A page hard at work. `round` plays a few seconds of it, through `frames`, and can be played again and again. */
export interface Scene {
  readonly name: string;
  /** What differs from the game's own visit. */
  visit?(): Promise<Visit>;
  setUp?(player: Player): Promise<void>;
  round(player: Player, frames: Frames): Promise<void>;
}

/** Opens a scene for `use`, after one round to warm up. */
export async function withScene<Result>(
  visitor: Visitor,
  game: Game,
  scene: Scene,
  screen: Pick<Visit, "device" | "context">,
  use: (player: Player) => Promise<Result>,
): Promise<Result> {
  const visit = { ...game.visit, ...(await scene.visit?.()) };
  const context = { ...visit.context, ...screen.context };
  return visitor(`${game.name}/`, { ...visit, ...screen, context }, async (player: Player) => {
    await scene.setUp?.(player);
    await scene.round(player, (count) => player.wait(count * FRAME_MS));
    return use(player);
  });
}

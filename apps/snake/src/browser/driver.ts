// Shorthand for the tests beside this file.
import type { State } from "@core/snake";
import type { Player, Visit } from "@core/tooling/browser/player";
import { testSite } from "@core/tooling/browser/test-site";

export const PHONE: Visit = { device: "phone-portrait", context: { deviceScaleFactor: 1 } };

export function snakeSite(): (visit?: Visit, path?: string) => Promise<Player<State>> {
  const open = testSite<State>(new URL("../../dist", import.meta.url));
  return (visit, path) => open({ ready: "#app[data-show]", ...visit }, path);
}

/** An address that opens a game with a known seed, waiting for its first input. */
export function seeded(mode: string, seed = 4): string {
  return `#challenge=1&score=5&mode=${mode}&difficulty=normal&seed=${seed}&stage=1&rules=1`;
}

export function click(player: Player, name: string): Promise<void> {
  return player.page.getByRole("button", { name }).first().click();
}

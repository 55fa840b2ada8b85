// Shorthand for the tests beside this file.
import type { State } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import type { Player, Visit } from "@core/tooling/browser/player";
import { testSite } from "@core/tooling/browser/test-site";

export const PHONE: Visit = { device: "phone-portrait", context: { deviceScaleFactor: 1 } };

export const SMALL: Visit = { context: { viewport: { width: 640, height: 360 } } };
const KEYS = { up: "ArrowUp", right: "KeyD", down: "KeyS", left: "ArrowLeft" };

export type Open = (visit?: Visit, path?: string) => Promise<Player<State>>;

export function snakeSite(): Open {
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

/** Starts one of the modes that are under More. */
export async function playMode(player: Player, name: string): Promise<void> {
  for (const button of ["More", name]) await click(player, button);
}

export function texts(player: Player, selector: string): Promise<string[]> {
  return player.page.locator(selector).allInnerTexts();
}

export async function reload(player: Player): Promise<void> {
  await player.page.reload();
  await player.page.waitForSelector("#app[data-show]");
}

/** Plays by real keys, one step at a time. The autopilot only says which key to press. */
export async function steer(player: Player<State>, isDone: (state: State) => boolean): Promise<void> {
  const autopilot = createAutopilot();
  for (let state = await player.state(); state.status === "playing" && !isDone(state); ) {
    const turn = autopilot(state);
    if (turn !== state.snake.heading || state.steps === 0) await player.page.keyboard.press(KEYS[turn]);
    const { steps, stepMs } = state;
    for (let wait = steps === 0 ? 17 : stepMs - 30; state.steps === steps; wait = 17) {
      await player.wait(wait);
      state = await player.state();
    }
  }
}

/** Heads up until something is in the way, and waits for the result. */
export async function crash(player: Player<State>): Promise<State> {
  await player.setRefreshRate(15);
  while ((await player.state()).status === "playing") await player.press("ArrowUp", 1000);
  await player.wait(1100);
  await player.setRefreshRate(60);
  return player.state();
}

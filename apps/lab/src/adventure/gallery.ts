// The level screen in a browser, alone on the game's own page.
import { fileURLToPath } from "node:url";
import { TICKS_PER_SECOND } from "@core/fractions";
import type { Input, State } from "@core/fractions/adventure";
import type { Device } from "@core/tooling/browser/devices";
import type { Point } from "@core/tooling/browser/fingers";
import type { Player, Visit } from "@core/tooling/browser/player";
import { bundleAsGlobal } from "@core/tooling/bundle";

const GALLERY = fileURLToPath(new URL("../../../fractions/src/adventure/gallery.ts", import.meta.url));
const TICK_MS = 1000 / TICKS_PER_SECOND;
export const BUTTONS = ["left", "right", "jump", "action"] as const;
export const KEYS = { left: "ArrowLeft", right: "ArrowRight", jump: "ArrowUp", action: "ArrowDown" };

export async function galleryVisit(device: Device): Promise<Visit> {
  const body = await bundleAsGlobal(GALLERY, "gallery");
  return {
    device,
    context: { deviceScaleFactor: device === "desktop" ? 1 : 1.5 },
    ready: "body",
    prepare: (page) => page.route("**/main.js", (route) => route.fulfill({ body, contentType: "text/javascript" })),
  };
}

export async function showState(player: Player, state: State): Promise<void> {
  await player.page.evaluate(`gallery.show(${JSON.stringify(state)}).then(() => display.settle())`);
}

/**
 * Gives inputs by real key presses or real touches, each halfway to the tick that it is meant for, and returns the
 * state that the page then has. The level must have begun at the page's present moment, with no frame since.
 */
export async function playInputs(player: Player, inputs: readonly Input[], byTouch: boolean): Promise<State> {
  const spots = new Map<string, Point>();
  const change = async (button: (typeof BUTTONS)[number], isDown: boolean): Promise<void> => {
    const finger = BUTTONS.indexOf(button);
    if (!byTouch) return player.page.keyboard[isDown ? "down" : "up"](KEYS[button]);
    if (!isDown) return player.fingers.up(finger);
    const spot = spots.get(button) ?? (await player.centreOf(`.level-hold.${button}`));
    spots.set(button, spot);
    return player.fingers.down(finger, spot);
  };
  let [held, now]: [Input, number] = [{}, 0];
  await player.setRefreshRate(15);
  for (const [tick, input] of [...inputs, {} as Input].entries()) {
    const changed = BUTTONS.filter((button) => Boolean(input[button]) !== Boolean(held[button]));
    if (changed.length === 0) continue;
    await player.wait((tick + 0.5) * TICK_MS - now);
    [held, now] = [input, (tick + 0.5) * TICK_MS];
    for (const button of changed) await change(button, Boolean(input[button]));
  }
  await player.wait(200);
  return player.page.evaluate<State>("adventureState");
}

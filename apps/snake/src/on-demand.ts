import { noteOnScreen } from "./notices.ts";
import type { Saves } from "./saves.ts";

/**
 * Uses a part of the game that is not in the first load, unless the player has left the menu that asked for it by the
 * time it comes. With no network and no offline copy, it says so.
 */
export async function onDemand<Part>(saves: Saves, loading: Promise<Part>, use: (part: Part) => void): Promise<void> {
  const menuNow = (): string | undefined => document.querySelector("#screen > *")?.className;
  const menu = menuNow();
  const part = await loading.catch(() => undefined);
  if (menuNow() !== menu) return;
  if (part) use(part);
  else noteOnScreen(saves.words.notLoaded);
}

import { byId } from "@core/shell/dom";
import { onTap } from "@core/shell/touch";
import type { Game } from "./play.ts";

const HASH = "#ilhas";

/** Opens the archipelago whenever the address asks for it. Call it before anything else listens to the address. */
export function bindIslands(game: Game, failed: () => void): void {
  /** The address that she came from, where the game that she left is still waiting. */
  let origin: string | undefined;
  const leave = (): void => (origin ? history.back() : location.replace("#"));
  const open = (): void => {
    if (!game.isUntouched()) game.pause();
    byId("game").hidden = true;
    import("./pupil/islands.ts")
      .then(({ openIslands }) => (location.hash === HASH ? openIslands(leave) : undefined))
      .catch(() => {
        leave();
        failed();
      });
  };
  addEventListener("hashchange", (event) => {
    const isIn = location.hash === HASH;
    if (isIn || (event.oldURL.endsWith(HASH) && event.newURL === origin)) event.stopImmediatePropagation();
    if (event.oldURL.endsWith(HASH)) byId("game").hidden = false;
    origin = isIn ? event.oldURL : undefined;
    if (isIn) open();
  });
  for (const door of document.querySelectorAll<HTMLElement>(".to-islands")) onTap(door, () => location.assign(HASH));
  if (location.hash === HASH) open();
}

import type { Show } from "./show.ts";
import type { MinigameId } from "./words/offers.ts";

/** Each game is a download of its own. */
export const SHOWS: Record<MinigameId, () => Promise<{ show: Show }>> = {
  penalties: () => import("./games/penalties.ts"),
  scrub: () => import("./games/scrub.ts"),
  market: () => import("./games/market.ts"),
  samba: () => import("./games/samba.ts"),
  "walk-home": () => import("./games/walk-home.ts"),
};

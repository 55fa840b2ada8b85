// Not part of the game: what a good player would do next, for the contact sheet, the tour and the browser tests.
import {
  type MarketState,
  type MinigameState,
  type PenaltiesState,
  penalties,
  type SambaState,
  type ScrubState,
  scrub,
  type WalkHomeState,
  walkHome,
} from "@core/pet/minigames";
import type { MinigameId } from "./words/offers.ts";

/** Where to point, which way to hold, and what to press. */
interface Wish {
  readonly at?: { readonly x: number; readonly y: number };
  readonly across?: -1 | 0 | 1;
  readonly press?: "left" | "right" | "act";
}

interface Demo {
  wish(state: MinigameState): Wish;
}

export const DEMOS: Record<MinigameId, Demo> = {
  penalties: {
    wish: ({ target, power }: PenaltiesState) => ({
      at: target,
      press: power >= penalties.layout.truePower ? "act" : undefined,
    }),
  },
  scrub: {
    wish({ head, smudges: [smudge] }: ScrubState): Wish {
      const spot = smudge && scrub.layout.spots[smudge.spot];
      return spot ? { at: { x: head.x + spot.x, y: head.y + spot.y }, press: "act" } : {};
    },
  },
  market: {
    wish: ({ tosses, tick }: MarketState) => ({
      at: { x: tosses.find(({ points, landsAt }) => points > 0 && landsAt > tick)?.toX ?? 240, y: 420 },
    }),
  },
  samba: {
    wish({ notes, tick }: SambaState): Wish {
      const due = notes.find(({ at }) => at === tick + 1);
      return { press: due && (due.stroke === "thumb" ? "left" : "right") };
    },
  },
  "walk-home": {
    wish({ hazards, tick, lean, spin }: WalkHomeState): Wish {
      const next = hazards.find(({ from, until }) => tick > from - 70 && tick < until);
      const gap = (next ? walkHome.layout.leans[next.kind] : 0) - lean - 8 * spin;
      return { across: Math.abs(gap) < 0.08 ? 0 : gap < 0 ? -1 : 1 };
    },
  },
};

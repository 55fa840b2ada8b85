import type { Player, Visit } from "@core/tooling/browser/player";
import { galleryVisit, showState } from "../../adventure/gallery.ts";
import type { Frames, Game, Scene } from "./scene.ts";
import { playStretch, stretchesOf } from "./stretches.ts";

/** A whole game with an answer as soon as one is allowed, so that two bursts of sparks are always in the air. */
export const FRACTIONS: Scene = {
  name: "fractions",
  async round({ page: { keyboard } }: Player, frames: Frames): Promise<void> {
    await keyboard.down("ArrowRight");
    for (const key of ["1", "1", "2", "3", "3", "2", "1", "r"]) {
      await keyboard.press(key);
      await keyboard.press("ArrowUp");
      await frames(32);
    }
  },
};

/** The dearest level by `bench adventure`. */
const LEVEL = "canyon-5";

/** Three stretches of it, of a second and a half each. */
const ADVENTURE: Scene = {
  name: "fractions-adventure",
  visit: async (): Promise<Visit> => ({ ...(await galleryVisit("desktop")), context: {} }),
  async round(player: Player, frames: Frames): Promise<void> {
    for (const stretch of stretchesOf(LEVEL, 3, 90)) {
      await showState(player, stretch.state);
      // The first frames paint a whole view's scenery, as happens once in a level.
      await player.timeFrames(2, true);
      await playStretch(player, stretch, frames);
    }
  },
};

export const FRACTIONS_GAME: Game = {
  name: "fractions",
  phone: "phone-landscape",
  visit: {},
  scenes: [FRACTIONS, ADVENTURE],
};

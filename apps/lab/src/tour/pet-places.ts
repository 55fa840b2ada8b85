import { createGame, type State, step } from "@core/pet";
import type { Player } from "@core/tooling/browser/player";
import { CARERS } from "../pet/carers.ts";
import { DAY, HOUR, Home } from "../pet/home.ts";
import { edited, keep, PET_VISIT } from "../pet/page.ts";
import type { Route } from "./route.ts";

/** Real time, in which a place comes from the lab's own server. */
const DOWNLOAD_MS = 1000;

export const PET_PLACES: Route<State> = {
  path: "pet/",
  visit: PET_VISIT,
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const goOut = async (state: State, action: string): Promise<void> => {
      await keep(player, step(state, { action }));
      await player.setRefreshRate(15);
      await player.wait(100);
      await player.page.waitForTimeout(DOWNLOAD_MS);
      await player.wait(3000);
      await shoot(action);
      while ((await player.state()).activity) await player.wait(1000);
      // The canvas is given its size once the incident's drawing has come.
      await player.page.waitForSelector(".incident-picture[width], .incident.brief");
      await shoot(`${action}-incident`);
    };
    await goOut(createGame(), "park");
    await goOut(raisedUntil(7, 8), "school");
    await goOut(raisedUntil(11, 18), "street");
    await goOut(raisedUntil(16, 18), "bar");
  },
};

/** A sensible carer's rabbit, who has been at home all day and is none the worse for it. */
export function raisedUntil(day: number, hour: number): State {
  const home = new Home(7);
  CARERS.sensible(home, day * DAY);
  const { secondOfDay, attributes } = home.state;
  const later = step(home.state, { seconds: (DAY + hour * HOUR - secondOfDay) % DAY });
  return edited(later, attributes);
}

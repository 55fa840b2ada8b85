import { createGame, type State, step } from "@core/pet";
import type { Player } from "@core/tooling/browser/player";
import { click, keep, PET_VISIT } from "../pet/page.ts";
import { raisedUntil } from "./pet-places.ts";
import type { Route } from "./route.ts";

export const PET_MINIGAMES: Route<State> = {
  path: "pet/",
  visit: PET_VISIT,
  async walk(player: Player<State>, shoot: (name: string) => Promise<void>): Promise<void> {
    const offer = async (state: State, action: string): Promise<void> => {
      await keep(player, step(state, { action }));
      await player.setRefreshRate(20);
      await player.page.waitForSelector(".offer");
      await player.wait(300);
    };
    const accept = async (): Promise<void> => {
      await player.page.locator(".offer").click();
      await player.page.waitForSelector(".minigame");
      await player.wait(100);
    };
    const play = async (name: string, state: State, action: string, ms: number): Promise<void> => {
      await offer(state, action);
      await accept();
      await click(player, "Bora");
      await player.wait(ms);
      await shoot(name);
    };
    const grown = raisedUntil(16, 15);
    await offer(createGame(), "bath");
    await shoot("offer");
    await accept();
    await shoot("how-to");
    await click(player, "Pular");
    await offer(createGame(), "bath");
    await shoot("later-offer");
    await play("scrub", createGame(), "bath", 7000);
    await play("market", grown, "street", 9500);
    await play("samba", grown, "party", 12_000);
    await play("walk-home", grown, "bar", 4600);
    await play("penalties", grown, "ball", 3150);
    await player.press("Space", 1100);
    await shoot("kicked");
    await player.wait(40_000);
    await shoot("result");
  },
};

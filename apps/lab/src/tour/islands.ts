import { ISLANDS as ISLAND_IDS, LEVELS } from "@core/fractions/adventure";
import { giveAna, MAP, nearlyWon, profileOf, rideToTheEnd } from "@core/fractions-client/browser/islands-driver";
import type { Player } from "@core/tooling/browser/player";
import type { Route } from "./route.ts";

/** The screens around the adventure's levels. */
export const ISLANDS: Route = {
  path: "fractions/#ilhas",
  visit: { ready: ".adventure > *:visible", context: { reducedMotion: "reduce" } },
  cover: "map",
  homeCrop: { x: 303, y: 322, width: 760, height: 304 },
  async walk(player: Player, shoot: (name: string) => Promise<void>): Promise<void> {
    const { page } = player;
    const click = (name: string): Promise<void> => page.getByRole("button", { name }).last().click();
    const shootLoaded = async (name: string): Promise<void> => {
      await page.waitForLoadState("networkidle");
      await shoot(name);
    };
    for (const name of ["story-lighthouse", "story-storm", "story-quest"]) {
      await shoot(name);
      await page.click(".story .go");
    }
    await shootLoaded("first-map");

    await giveAna(player, { profile: profileOf(5), unfinished: [nearlyWon("beach-6")] });
    await player.visit("#ilhas");
    await click("CONTINUAR");
    await rideToTheEnd(player);
    await shoot("result");
    await page.click(".result .go");
    await shootLoaded("a-sixth");

    await giveAna(player, { profile: profileOf(9, { hat: "pirate", colour: "green" }), told: ["opening", "beach"] });
    await player.visit("#ilhas");
    await page.waitForSelector(MAP);
    await shootLoaded("map");
    for (const [name, shot] of [
      ["Guarda-roupa", "wardrobe"],
      ["Menu", "menu"],
      ["trocar", "who-plays"],
    ] as const) {
      await click(name);
      await shoot(shot);
      await player.press("Escape");
    }

    const profile = profileOf(LEVELS.length, { hat: "wizard", colour: "night" });
    await giveAna(player, { profile, told: ["opening", ...ISLAND_IDS] });
    await player.visit("#ilhas");
    await page.waitForSelector(".island-map");
    for (let ending = 1; await page.isVisible(".story"); ending++) {
      await shootLoaded(`ending-${ending}`);
      await page.click(".story .go");
    }
    for (const island of ISLAND_IDS.slice(1)) {
      await click("Próxima ilha");
      await shootLoaded(`map-${island}`);
    }
  },
};

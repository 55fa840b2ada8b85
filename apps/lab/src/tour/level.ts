import { ISLANDS, LEVELS } from "@core/fractions/adventure";
import { giveAna, profileOf } from "@core/fractions-client/browser/islands-driver";
import type { Player } from "@core/tooling/browser/player";
import { momentsOf } from "../adventure/moments.ts";
import type { Route } from "./route.ts";

const SEED = 1;

/** A challenge of each island, in the real page. The lab's `levels` photographs them all. */
export const LEVEL: Route = {
  path: "fractions/#ilhas",
  visit: { ready: ".adventure > *:visible" },
  cover: "beach",
  async walk(player: Player, shoot: (name: string) => Promise<void>): Promise<void> {
    for (const island of ISLANDS) {
      const level = LEVELS.find((id) => id.startsWith(island)) ?? "";
      const moments = momentsOf(level, SEED);
      const moment =
        moments.find(({ name }) => /dive.*: right/.test(name)) ?? moments.find(({ name }) => name.endsWith(": wrong"));
      if (!moment) throw new Error(`The guesser made no miss in ${level}`);
      await giveAna(player, {
        profile: profileOf(LEVELS.indexOf(level)),
        unfinished: [moment.state],
        told: ["opening", ...ISLANDS],
      });
      await player.visit("#ilhas");
      await player.page.getByRole("button", { name: "CONTINUAR" }).last().click();
      await player.page.waitForSelector(".level");
      await player.page.evaluate("display.settle()");
      if (await player.page.isVisible(".level-pause")) await player.press("Escape");
      await player.wait(150);
      await shoot(island);
    }
    await player.press("Escape");
    await shoot("paused");
  },
};

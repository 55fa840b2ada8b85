import { readFile } from "node:fs/promises";
import { createGame, parseState, parseTables, step } from "@core/pet";
import type { Player, Visit } from "@core/tooling/browser/player";
import { click, edited, keep, PET_VISIT } from "../../pet/page.ts";
import type { Frames, Game, Scene } from "./scene.ts";

/** Every release can open a rabbit who lives by these. */
const FIRST_TABLES = new URL("../../../../../fixtures/pet/v1/tables.json", import.meta.url);

/** Party after party, the busiest action, in a storm, with a stinking host and as much dirt as the floor holds. */
const PARTY: Scene = {
  name: "pet",
  async setUp(player: Player): Promise<void> {
    const dirt = Array.from({ length: 100 }, (_, index) => ({
      kind: "dropping",
      x: (index * 97) % 361,
      y: (index * 53) % 151,
    }));
    // By these tables neither drink nor sickness stops the parties, and the storm lasts.
    const usual = parseTables(JSON.parse(await readFile(FIRST_TABLES, "utf8")));
    const party = {
      menu: "social",
      seconds: 3600,
      changes: { mood: 80, social: 60, hygiene: -60, health: 20 },
    } as const;
    const tables = {
      ...usual,
      actions: { ...usual.actions, party },
      conditions: {},
      life: { ...usual.life, weatherMinutes: 1440 },
    };
    const filthy = edited(parseState({ ...createGame({ tables, rules: 1 }), dirt }), { hygiene: -20 });
    await keep(player, step(filthy, { weather: "storm" }));
  },
  async round(player: Player, frames: Frames): Promise<void> {
    await click(player, "Social", "Festa");
    await frames(620);
  },
};

/** An outing to the park, in the rain. */
const PLACE: Scene = {
  name: "pet-place",
  async round(player: Player, frames: Frames): Promise<void> {
    await keep(player, step(step(createGame({ seed: 7 }), { weather: "rain" }), { action: "park" }));
    await player.wait(100);
    // The place is fetched on demand.
    await player.page.waitForLoadState("networkidle");
    await player.timeFrames(30, true);
    await frames(180);
  },
};

/** The bath's minigame, from its third second. */
const MINIGAME: Scene = {
  name: "pet-minigame",
  // Otherwise each round would carry on with the game that the last one left.
  visit: async (): Promise<Visit> => ({
    script: `if (origin !== "null") localStorage.removeItem("fliperama.pet.minigames")`,
  }),
  async round(player: Player, frames: Frames): Promise<void> {
    await keep(player, step(createGame({ seed: 7 }), { action: "bath" }));
    await player.page.waitForSelector(".offer");
    await player.wait(300);
    await player.page.locator(".offer").click();
    await player.page.waitForSelector(".minigame");
    await player.wait(100);
    await click(player, "Bora");
    await player.wait(3000);
    await player.timeFrames(2, true);
    await frames(300);
  },
};

export const PET_GAME: Game = {
  name: "pet",
  phone: "phone-portrait",
  visit: PET_VISIT,
  start: (player: Player): Promise<void> => click(player, "Sou adulto", "Adotar"),
  scenes: [PARTY, PLACE, MINIGAME],
};

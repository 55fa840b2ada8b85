import { readFile } from "node:fs/promises";
import {
  builtInTables,
  createGame,
  type Options,
  parseState,
  parseTables,
  type State,
  step,
  type Tables,
  type Weather,
} from "@core/pet";
import type { Player, Visit } from "@core/tooling/browser/player";
import { click, edited, keep, PET_VISIT } from "../../pet/page.ts";
import type { Frames, Game, Scene } from "./scene.ts";

/** Every release can open a rabbit who lives by these. */
const FIRST_TABLES = new URL("../../../../../fixtures/pet/v1/tables.json", import.meta.url);

const DAY_SECONDS = 86_400;

const DIRT = Array.from({ length: 100 }, (_, index) => ({
  kind: "dropping",
  x: (index * 97) % 361,
  y: (index * 53) % 151,
}));

const FURNITURE = {
  bookshelf: { x: 0, y: 0 },
  hammock: { x: 150, y: 0 },
  fridge: { x: 360, y: 40 },
  fern: { x: 0, y: 150 },
  "paddling-pool": { x: 250, y: 150 },
};

/** A page drops weather that was given, and every first day is fine. So this is the second day of a seed that brings it. */
function under(weather: Weather, options: Options): State {
  for (let seed = 0; ; seed++) {
    const born = createGame({ ...options, seed });
    const state = step(born, { seconds: DAY_SECONDS });
    if (state.weather === weather) return step(edited(state, born.attributes), { action: "decline-school" });
  }
}

/** A stinking host in a storm, with as much dirt as the floor holds. Neither drink nor sickness stops his parties. */
function filthyHost(usual: Tables, options: Options = {}): State {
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
  return edited(parseState({ ...under("storm", { ...options, tables }), dirt: DIRT }), { hygiene: -20 });
}

/** Party after party, the busiest action. */
const PARTY: Scene = {
  name: "pet",
  async setUp(player: Player): Promise<void> {
    await keep(player, filthyHost(parseTables(JSON.parse(await readFile(FIRST_TABLES, "utf8"))), { rules: 1 }));
  },
  async round(player: Player, frames: Frames): Promise<void> {
    await click(player, "Social", "Festa");
    await frames(620);
  },
};

/** The same among five pieces of furniture. */
const FURNISHED: Scene = {
  name: "pet-furnished",
  async round(player: Player, frames: Frames): Promise<void> {
    const host = filthyHost(builtInTables());
    const story = { ...host.story, things: Object.keys(FURNITURE), placed: FURNITURE };
    await keep(player, step(parseState({ ...host, story }), { action: "party" }));
    // Furniture is fetched on demand.
    await player.wait(100);
    await player.page.waitForLoadState("networkidle");
    await player.timeFrames(2, true);
    await frames(300);
  },
};

/** What an owner sees most: a clean room, and a rabbit with nothing to do. */
const ROOM: Scene = {
  name: "pet-room",
  setUp: (player: Player): Promise<void> => keep(player, createGame({ seed: 7 })),
  round: (_: Player, frames: Frames): Promise<void> => frames(300),
};

/** An outing to the park, in the rain. */
const PLACE: Scene = {
  name: "pet-place",
  async round(player: Player, frames: Frames): Promise<void> {
    await keep(player, step(under("rain", {}), { action: "park" }));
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
  scenes: [PARTY, FURNISHED, ROOM, PLACE, MINIGAME],
};

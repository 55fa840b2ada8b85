import { HOUR, MINUTE } from "../state/clock.ts";
import type { Action, Entries } from "../tables/tables.ts";

/** What the story adds to the first version's actions. */
export const ADDITIONS: Entries<Partial<Action>> = {
  ball: { minigame: "penalties", leans: { footballer: 1 } },
  tv: { leans: { singer: 1 } },
  book: { leans: { scientist: 1 } },
  anime: { leans: { courier: 1 } },
  "social-network": { leans: { influencer: 1 } },
  "call-friend": { leans: { politician: 1 } },
  "invite-friend": { leans: { singer: 1 } },
  party: { minigame: "samba", leans: { singer: 2 } },
  rpg: { leans: { scientist: 2 } },
  date: { place: "park" },
  bath: { minigame: "scrub" },
  "brush-teeth": { leans: { influencer: 1 } },
  perfume: { leans: { influencer: 1 } },
  school: { place: "school" },
  study: { leans: { "civil-servant": 2 } },
  "liqueur-bonbon": { leans: { barfly: 1 } },
  cachaca: { leans: { barfly: 2 } },
  park: { place: "park" },
  slipper: { marks: ["beaten"] },
  whip: { marks: ["beaten"] },
};

// biome-ignore format: a table reads best with one row to a line
export const OUTINGS: Entries<Action> = {
  street: {
    menu: "leisure", seconds: 45 * MINUTE, away: true, place: "street", minigame: "market", leans: { courier: 1 },
    changes: { nutrition: 10, mood: 20, social: 20, hygiene: -30, discipline: -5 },
  },
  bar: {
    menu: "leisure", seconds: 2 * HOUR, away: true, place: "bar", minigame: "walk-home", price: 10, cause: "alcohol",
    needs: { reason: "too-young", anyOf: ["age.adult", "age.old"] },
    changes: { nutrition: 5, mood: 50, social: 50, hygiene: -20, health: -5, discipline: -5, alcohol: 45 },
  },
};

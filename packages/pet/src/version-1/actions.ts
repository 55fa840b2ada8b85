import { HOUR, MINUTE } from "../state/clock.ts";
import type { Action, Tables } from "../tables/tables.ts";

const ENROLLED: Action["needs"] = { reason: "not-enrolled", anyOf: ["enrolled"] };

// biome-ignore format: a table reads best with one row to a line
export const actions: Tables["actions"] = {
  "carrot-soup": { menu: "food", kind: "meal", seconds: 3, changes: { nutrition: 15, hygiene: -10, lifespan: 3 }, droppings: 3 },
  "bacon-soup": { menu: "food", kind: "meal", seconds: 3, changes: { nutrition: 20, mood: 5, hygiene: -15, health: -5, lifespan: 2 }, droppings: 5, upsets: 50 },
  milk: { menu: "food", kind: "meal", seconds: 3, changes: { nutrition: 10, hygiene: -5, lifespan: 1 }, droppings: 1 },
  water: { menu: "food", kind: "meal", seconds: 3, changes: {}, cures: ["thirsty"], eases: { hangover: 90 } },

  ball: { menu: "fun", seconds: MINUTE, changes: { nutrition: -10, mood: 40, hygiene: -10, health: 10 } },
  tv: { menu: "fun", seconds: 5 * MINUTE, changes: { nutrition: -5, mood: 30, study: -5 } },
  book: { menu: "fun", seconds: MINUTE, changes: { mood: 15, study: 5, discipline: 10 } },
  anime: { menu: "fun", seconds: 5 * MINUTE, changes: { nutrition: -7, mood: 40, study: -5, discipline: -5 } },

  "social-network": { menu: "social", seconds: 5, changes: { mood: 20, social: 20, discipline: -10 } },
  "call-friend": { menu: "social", seconds: 10, changes: { mood: 20, social: 20 } },
  "invite-friend": { menu: "social", seconds: 50 * MINUTE, changes: { nutrition: -10, mood: 40, social: 40, hygiene: -30 } },
  party: {
    menu: "social", seconds: 2 * HOUR, upsets: 50, leaves: { litter: 5, vomit: 1 }, cause: "alcohol",
    changes: { nutrition: -60, mood: 80, social: 60, hygiene: -60, study: -20, health: 20, discipline: -10, alcohol: 60 },
  },
  rpg: { menu: "social", seconds: HOUR, changes: { nutrition: -20, mood: 60, social: 40, study: 5 } },
  date: {
    menu: "social", seconds: 30 * MINUTE, away: true, needs: { reason: "too-young", anyOf: ["age.adult", "age.old"] },
    changes: { nutrition: -40, mood: 60, social: 40, hygiene: -40, study: -5, health: 10 },
  },

  "brush-teeth": { menu: "hygiene", seconds: 5, changes: { mood: -5, social: 5, hygiene: 20, health: 10 } },
  bath: { menu: "hygiene", seconds: 10, changes: { mood: 10, hygiene: 80, discipline: 10 } },
  sweep: { menu: "hygiene", kind: "sweep", seconds: 1, changes: { mood: -20, hygiene: -10, discipline: 5 } },
  perfume: { menu: "hygiene", seconds: 5, changes: { social: 5, hygiene: 10 } },

  school: {
    menu: "duties", seconds: 4 * HOUR, away: true, needs: ENROLLED, oncePerDay: "school-done",
    changes: { nutrition: -15, mood: -40, social: 60, hygiene: -20, study: 30, discipline: 30 },
  },
  study: { menu: "duties", seconds: 30 * MINUTE, needs: ENROLLED, changes: { nutrition: -10, mood: -20, hygiene: -5, study: 20, discipline: 10 } },

  glucose: {
    menu: "health", seconds: 5, needs: { reason: "no-coma", anyOf: ["coma"] }, oncePerDay: "once-a-day",
    changes: { mood: -30, health: -10 }, sets: { alcohol: 80 }, cures: ["coma"], cause: "alcohol",
  },
  medicine: {
    menu: "health", seconds: 5, needs: { reason: "not-ill", anyOf: ["sick", "health.frail", "health.sick", "health.terminal"] },
    changes: { mood: -10, health: 20 }, cures: ["sick", "diarrhoea"],
  },

  "liqueur-bonbon": {
    menu: "leisure", kind: "drink", seconds: 3, upsets: 50, cause: "alcohol",
    changes: { nutrition: 5, mood: 5, hygiene: -5, health: -2, discipline: -2, alcohol: 10 },
  },
  cachaca: {
    menu: "leisure", kind: "drink", seconds: 3, upsets: 100, cause: "alcohol",
    changes: { nutrition: 5, mood: 10, health: -3, discipline: -2, alcohol: 25, lifespan: -1 },
  },
  park: { menu: "leisure", seconds: 30 * MINUTE, away: true, changes: { nutrition: -15, mood: 40, social: 30, hygiene: -40, study: -5, health: 10 } },

  shout: { menu: "discipline", seconds: 10, changes: { mood: -30, discipline: 20 } },
  ground: { menu: "discipline", seconds: 5 * MINUTE, changes: { nutrition: -10, mood: -40, hygiene: -10, discipline: 40 } },
  slipper: {
    menu: "discipline", seconds: 10, cause: "beating",
    changes: { nutrition: -5, mood: -60, hygiene: -10, health: -10, discipline: 30, lifespan: -24 },
  },
  whip: {
    menu: "discipline", seconds: 10, cause: "beating",
    changes: { nutrition: -20, mood: -80, social: -60, hygiene: -20, health: -20, discipline: 60, lifespan: -48 },
  },
};

import type { Tables } from "../tables/tables.ts";
import { actions } from "./actions.ts";
import { attributes } from "./attributes.ts";
import { messages, overlays, poses } from "./cues.ts";
import { park, school } from "./outings.ts";

/** The tables of rules version 1. Saves refer to them by that number, so they never change. */
export const TABLES_1: Tables = {
  version: 1,
  attributes,
  actions,
  outings: { school, park },
  conditions: {
    coma: { perDay: { health: -96, lifespan: -96 }, holds: ["alcohol"], cause: "alcohol" },
    sick: {
      perDay: { health: -36, mood: -24 },
      cause: "sickness",
      forbids: { reason: "too-sick", actions: ["ball", "party", "date", "park"] },
    },
    hangover: { perDay: { mood: -48 }, urges: { vomit: [40, 150], thirst: [10, 25] } },
    diarrhoea: { perDay: { hygiene: -24 } },
    thirsty: { perDay: { mood: -24, health: -4 } },
    "dirty-room": { perDay: { hygiene: -48 } },
    enrolled: { perDay: { study: -4 } },
    expelled: { forbids: { reason: "expelled", actions: ["school"] } },
  },
  ages: {
    baby: { fromDay: 1 },
    child: { fromDay: 4 },
    teenager: { fromDay: 9, perDay: { mood: -12 } },
    adult: { fromDay: 15 },
    old: { fromDay: 25, perDay: { health: -8 } },
  },
  weather: {
    clear: { weight: 36 },
    cloud: { weight: 22 },
    fog: { weight: 5, alters: { park: { social: -15 } } },
    rain: { weight: 16, alters: { park: { mood: -35, social: -20, hygiene: -15, health: -15 } } },
    storm: {
      weight: 6,
      perDay: { mood: -24 },
      alters: { park: { mood: -50, social: -30, hygiene: -20, health: -25 } },
    },
    snow: { weight: 1, perDay: { nutrition: -24 }, alters: { park: { mood: 20, health: -15 } } },
    heat: { weight: 14, perDay: { hygiene: -24 }, urges: { thirst: [45, 120] } },
  },
  life: { lastDay: 30, startHours: 480, fadingHours: 48, invitationDay: 2, repeatMinutes: 60, weatherMinutes: 360 },
  body: {
    droppingMinutes: 15,
    dirtyRoom: 3,
    sickness: { droppings: 10, minutes: 360 },
    minutes: { hangover: 480, diarrhoea: 240 },
    vomit: { nutrition: -10, hygiene: -5, mood: -5 },
  },
  poses,
  overlays,
  messages,
};

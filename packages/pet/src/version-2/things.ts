import type { Entries, Thing } from "../tables/tables.ts";

const CRUMBS = { nutrition: 10, mood: 20, health: -3 };

/**
 * Each helps in its own way, and most have a catch. The cheapest can be had on his first day, the middling take a child
 * a week, and the dearest need a wage. He is awake for 14 hours, so a drift of 12 comes to 7 points a day.
 */
// biome-ignore format: a table reads best with one row to a line
export const things: Entries<Thing> = {
  "party-hat": { kind: "hat", price: 6, alters: { party: { social: 15 }, school: { mood: 15, study: -10 } } },
  "traffic-cone": { kind: "hat", price: 9, alters: { street: { health: 10 }, deliver: { health: 10 }, date: { mood: -25 } } },
  colander: { kind: "hat", price: 14, alters: { study: { study: 10 } }, perDay: { social: -12 } },
  "straw-hat": { kind: "hat", price: 20, alters: { park: { hygiene: 15, health: 5 }, corn: { mood: 20 } } },
  "propeller-cap": { kind: "hat", price: 30, alters: { ball: { nutrition: 5, mood: 15 }, book: { study: -5 } } },
  "viking-helmet": { kind: "hat", price: 55, alters: { rpg: { social: 20, health: 10 }, bath: { mood: -20 } } },
  "cangaceiro-hat": { kind: "hat", price: 80, perDay: { mood: 24, discipline: -7 } },
  "fruit-hat": { kind: "hat", price: 100, perDay: { nutrition: 24, hygiene: -12 } },
  "top-hat": { kind: "hat", price: 140, perDay: { social: 24 }, alters: { sweep: { mood: -15 } } },
  crown: { kind: "hat", price: 400, holds: ["mood"], perDay: { social: -24 } },

  fern: { kind: "furniture", price: 10, perDay: { nutrition: 7, mood: 5 } },
  "clay-filter": { kind: "furniture", price: 25, usedFor: ["water"], perDay: { health: 5 } },
  fan: { kind: "furniture", price: 35, perDay: { hygiene: 24 }, night: { health: -2 } },
  hammock: { kind: "furniture", price: 45, usedFor: ["asleep"], night: { mood: 20, discipline: -3 } },
  goalpost: { kind: "furniture", price: 50, usedFor: ["ball"], alters: { ball: { social: 15, discipline: -5 } } },
  bookshelf: { kind: "furniture", price: 70, usedFor: ["book", "study"], alters: { book: { study: 10 }, study: { study: 10 }, sweep: { hygiene: -10 } } },
  "paddling-pool": { kind: "furniture", price: 85, usedFor: ["bath"], alters: { bath: { mood: 25, hygiene: -20 } } },
  "drinks-cart": { kind: "furniture", price: 90, usedFor: ["cachaca", "liqueur-bonbon"], alters: { cachaca: { social: 15, alcohol: 5 }, "liqueur-bonbon": { social: 5 } } },
  sofa: { kind: "furniture", price: 110, usedFor: ["tv", "anime"], alters: { tv: CRUMBS, anime: CRUMBS } },
  speaker: { kind: "furniture", price: 130, usedFor: ["party"], alters: { party: { social: 20 } }, perDay: { mood: 24 }, night: { social: -8 } },
  barbecue: { kind: "furniture", price: 150, usedFor: ["invite-friend"], alters: { "invite-friend": { nutrition: 50, hygiene: -15 } } },
  fridge: { kind: "furniture", price: 220, usedFor: ["carrot-soup", "bacon-soup", "milk"], alters: { milk: { mood: 5 } }, night: { nutrition: 25, discipline: -2 } },
  computer: {
    kind: "furniture", price: 260, usedFor: ["social-network", "rpg"], night: { mood: -5 },
    alters: { "social-network": { social: 20 }, rpg: { study: 15 }, study: { mood: 20 } },
  },
};

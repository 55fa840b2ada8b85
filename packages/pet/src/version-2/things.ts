import type { Entries, Thing } from "../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const things: Entries<Thing> = {
  "straw-hat": { kind: "hat", price: 10, alters: { park: { health: 5 } } },
  "party-hat": { kind: "hat", price: 6, alters: { party: { social: 10 } } },
  "top-hat": { kind: "hat", price: 60, perDay: { social: 12 } },
  "cangaceiro-hat": { kind: "hat", price: 40, perDay: { mood: 12, discipline: -4 } },
  "fruit-hat": { kind: "hat", price: 45, perDay: { nutrition: 12 } },
  "traffic-cone": { kind: "hat", price: 8, alters: { street: { social: 10 } } },
  colander: { kind: "hat", price: 12, alters: { study: { study: 5 } } },
  crown: { kind: "hat", price: 150, perDay: { mood: 24, social: -6 } },
  "propeller-cap": { kind: "hat", price: 15, alters: { ball: { mood: 10 } } },
  "viking-helmet": { kind: "hat", price: 35, alters: { rpg: { mood: 15 } } },

  hammock: { kind: "furniture", price: 30, usedFor: ["asleep"], night: { mood: 15, discipline: -2 } },
  sofa: { kind: "furniture", price: 60, usedFor: ["tv", "anime"], alters: { tv: { mood: 15 }, anime: { mood: 15 } } },
  bookshelf: { kind: "furniture", price: 45, usedFor: ["book", "study"], alters: { book: { study: 5 }, study: { study: 10 } } },
  "clay-filter": { kind: "furniture", price: 20, usedFor: ["water"], alters: { water: { health: 2 } } },
  fan: { kind: "furniture", price: 25, perDay: { hygiene: 12 } },
  fridge: { kind: "furniture", price: 110, usedFor: ["carrot-soup", "bacon-soup", "milk"], night: { nutrition: 10 } },
  goalpost: { kind: "furniture", price: 35, usedFor: ["ball"], alters: { ball: { mood: 10, social: 10 } } },
  speaker: { kind: "furniture", price: 70, usedFor: ["party"], alters: { party: { social: 20 } } },
  computer: { kind: "furniture", price: 120, usedFor: ["social-network", "rpg"], alters: { "social-network": { social: 15 }, rpg: { study: 10 } } },
  "paddling-pool": { kind: "furniture", price: 50, usedFor: ["bath"], alters: { bath: { mood: 20 } } },
  fern: { kind: "furniture", price: 10, perDay: { mood: 6 } },
  "drinks-cart": { kind: "furniture", price: 55, usedFor: ["cachaca", "liqueur-bonbon"], alters: { cachaca: { social: 10 } } },
  barbecue: { kind: "furniture", price: 80, usedFor: ["invite-friend"], alters: { "invite-friend": { nutrition: 35 } } },
};

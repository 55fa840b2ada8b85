import type { Tables } from "../tables/tables.ts";

const RANGE = { min: -20, max: 100 };
const EXERTIONS = ["ball", "party", "date", "park"];
const BRAINWORK = ["book", "school", "study"];

export const attributes: Tables["attributes"] = {
  nutrition: {
    ...RANGE,
    start: 35,
    perDay: -96,
    night: -20,
    bands: {
      starving: {
        from: -20,
        perDay: { health: -48, mood: -24, lifespan: -30 },
        cause: "hunger",
        forbids: { reason: "too-hungry", actions: ["ball", "study"] },
      },
      "very-hungry": { from: 0, perDay: { lifespan: -18 } },
      hungry: { from: 21, perDay: { lifespan: -6 } },
      fed: { from: 41 },
      full: { from: 61 },
      stuffed: {
        from: 81,
        urges: { vomit: [45, 360] },
        // Food forced on a stuffed rabbit adds nothing to his life.
        alters: { "carrot-soup": { lifespan: -3 }, "bacon-soup": { lifespan: -2 }, milk: { lifespan: -1 } },
      },
    },
  },
  mood: {
    ...RANGE,
    start: 40,
    perDay: -72,
    night: 10,
    bands: {
      angry: { from: -20, perDay: { social: -18 }, forbids: { reason: "too-angry", actions: ["study"] } },
      irritated: { from: 0, perDay: { social: -6 } },
      bored: { from: 21 },
      amused: { from: 41 },
      happy: { from: 61 },
      delighted: { from: 81, perDay: { health: 4 } },
    },
  },
  social: {
    ...RANGE,
    start: 45,
    perDay: -36,
    night: 0,
    bands: {
      depressed: { from: -20, perDay: { mood: -24, health: -4 } },
      lonely: { from: 0, perDay: { mood: -12 } },
      "few-friends": { from: 21 },
      normal: { from: 41 },
      popular: { from: 61 },
      superstar: { from: 81, perDay: { mood: 12 } },
    },
  },
  hygiene: {
    ...RANGE,
    start: 70,
    perDay: -96,
    night: -20,
    bands: {
      filthy: {
        from: -20,
        perDay: { health: -24, social: -24 },
        cause: "filth",
        forbids: { reason: "too-smelly", actions: ["invite-friend", "date"] },
      },
      "very-dirty": { from: 0, perDay: { social: -12 }, forbids: { reason: "too-smelly", actions: ["date"] } },
      dirty: { from: 21 },
      clean: { from: 41 },
      spotless: { from: 81 },
    },
  },
  study: {
    ...RANGE,
    start: 45,
    perDay: 0,
    night: 0,
    bands: {
      expelled: { from: -20, starts: "expelled" },
      failing: { from: 0, alters: { school: { mood: -10 } } },
      remedial: { from: 21, ends: "expelled" },
      average: { from: 41, ends: "expelled" },
      good: { from: 61, ends: "expelled", alters: { school: { mood: 10 } } },
      "top-of-the-class": { from: 81, ends: "expelled", alters: { school: { mood: 20 } } },
    },
  },
  health: {
    ...RANGE,
    start: 100,
    perDay: -4,
    night: 0,
    bands: {
      terminal: {
        from: -20,
        perDay: { lifespan: -24 },
        forbids: { reason: "too-sick", actions: [...EXERTIONS, "invite-friend", "rpg", "school", "study"] },
      },
      sick: { from: 0, perDay: { mood: -12 }, forbids: { reason: "too-sick", actions: EXERTIONS } },
      frail: { from: 21, alters: { ball: { mood: -10 } } },
      stable: { from: 41 },
      healthy: { from: 61 },
      athlete: { from: 81 },
    },
  },
  discipline: {
    ...RANGE,
    start: 50,
    perDay: 0,
    night: 0,
    // Reading is never refused, so there is always a gentle way back from a life of crime.
    bands: {
      criminal: {
        from: -20,
        forbids: { reason: "disobedient", actions: ["brush-teeth", "study", "sweep", "bath", "school"] },
      },
      rebel: { from: 0, forbids: { reason: "disobedient", actions: ["brush-teeth", "study", "sweep"] } },
      stubborn: { from: 21, forbids: { reason: "disobedient", actions: ["brush-teeth"] } },
      obedient: { from: 41 },
      responsible: { from: 61 },
      machine: { from: 81, alters: { sweep: { mood: 10 } } },
    },
  },
  alcohol: {
    min: 0,
    max: 100,
    start: 0,
    perDay: -144,
    night: -5,
    bands: {
      sober: { from: 0 },
      tipsy: { from: 21, perDay: { lifespan: -12 } },
      drunk: {
        from: 41,
        perDay: { lifespan: -48 },
        urges: { hiccup: [3, 9] },
        forbids: { reason: "too-drunk", actions: BRAINWORK },
      },
      "very-drunk": {
        from: 61,
        binge: true,
        perDay: { lifespan: -96, health: -12 },
        cause: "alcohol",
        urges: { hiccup: [2, 6] },
        forbids: { reason: "too-drunk", actions: [...BRAINWORK, "ball", "rpg", "date"] },
      },
      coma: { from: 95, binge: true, starts: "coma" },
    },
  },
};

import type { Outing } from "../tables/tables.ts";

// biome-ignore format: a table reads best with one row to a line
export const street: Outing = {
  closed: "closed",
  windows: {
    morning: {
      from: "08:00",
      until: "12:00",
      incidents: {
        "free-samples": { luck: "good", changes: { nutrition: 20, discipline: -5 } },
        "filled-pastel": { luck: "good", changes: { nutrition: 10, mood: 20 } },
        "carried-shopping": { luck: "good", changes: { discipline: 10, nutrition: -5 }, money: 5 },
        "sold-his-place": { luck: "good", changes: { mood: 10 }, money: 10 },
        "bus-puddle": { luck: "bad", changes: { hygiene: -30, mood: -10 } },
        "egg-car": { luck: "bad", changes: { hygiene: -25, nutrition: 5 } },
        "sold-by-the-kilo": { luck: "bad", changes: { mood: -15 }, money: -8 },
        jackfruit: { luck: "bad", changes: { health: -15, study: 5 } },
      },
    },
    afternoon: {
      from: "12:01",
      until: "17:00",
      incidents: {
        "living-statue": { luck: "good", changes: { health: -5, social: 10 }, money: 12 },
        eyewitness: { luck: "good", changes: { social: 25, mood: 10 } },
        "hosed-down": { luck: "good", changes: { hygiene: 45, mood: -5 } },
        "animal-lottery": { luck: "good", changes: { mood: 15, discipline: -5 }, money: 20 },
        "brick-phone": { luck: "bad", changes: { mood: -15 }, money: -12 },
        "wet-cement": { luck: "bad", changes: { hygiene: -30, mood: -10 } },
        "hot-asphalt": { luck: "bad", changes: { health: -10 }, starts: "thirsty" },
        "parking-minder": { luck: "bad", changes: { mood: -10 }, money: -5 },
      },
    },
    evening: {
      from: "17:01",
      until: "21:15",
      incidents: {
        "rooftop-barbecue": { luck: "good", changes: { nutrition: 25, social: 15 } },
        "carnival-block": { luck: "good", changes: { mood: 20, social: 20 } },
        "soap-opera": { luck: "good", changes: { nutrition: 15, mood: 10 } },
        "pitied-by-thief": { luck: "good", changes: { social: 5 }, money: 5 },
        "live-wire": { luck: "bad", changes: { health: -20, mood: -5 } },
        "mystery-skewer": { luck: "bad", changes: { nutrition: 10, mood: -25 }, money: -3 },
        "pothole-birthday": { luck: "bad", changes: { health: -15, nutrition: 5 } },
        "carrot-possession": { luck: "bad", changes: { mood: -15, discipline: 5 }, money: -6 },
      },
    },
  },
};

// biome-ignore format: a table reads best with one row to a line
export const bar: Outing = {
  closed: "closed",
  windows: {
    morning: {
      from: "10:00",
      until: "13:00",
      incidents: {
        "mountain-lunch": { luck: "good", changes: { nutrition: 35 } },
        "miracle-broth": { luck: "good", changes: { health: 15, nutrition: 10 } },
        "table-wedge": { luck: "good", changes: { discipline: 10 }, money: 8 },
        "saints-sip": { luck: "good", changes: { mood: 15 }, money: 10 },
        "pickled-egg": { luck: "bad", changes: { health: -10 }, starts: "diarrhoea" },
        "house-pepper": { luck: "bad", changes: { health: -5, mood: -10 }, starts: "thirsty" },
        "old-tab": { luck: "bad", changes: { mood: -10 }, money: -15 },
        "pork-crackling": { luck: "bad", changes: { health: -10, mood: -10 } },
      },
    },
    afternoon: {
      from: "13:01",
      until: "17:00",
      incidents: {
        "won-at-cards": { luck: "good", changes: { mood: 15 }, money: 15 },
        "fixed-the-country": { luck: "good", changes: { study: 10, social: 10 } },
        "living-aerial": { luck: "good", changes: { social: 20, alcohol: 5 }, money: 10 },
        "lucky-break": { luck: "good", changes: { mood: 15, social: 5 }, money: 12 },
        "plastic-chair": { luck: "bad", changes: { health: -10, mood: -10 } },
        "wrong-team": { luck: "bad", changes: { health: -10, social: -20 } },
        "bar-toilet": { luck: "bad", changes: { hygiene: -30, mood: -10 } },
        "slot-machine": { luck: "bad", changes: { study: -5 }, money: -12 },
      },
    },
    evening: {
      from: "17:01",
      until: "20:00",
      incidents: {
        karaoke: { luck: "good", changes: { mood: 15, social: -5 }, money: 10 },
        "best-friend": { luck: "good", changes: { social: 20, mood: 10 } },
        "chicken-raffle": { luck: "good", changes: { mood: 20, hygiene: -5 } },
        "stolen-birthday": { luck: "good", changes: { nutrition: 20, mood: 10 } },
        "walked-home": { luck: "good", changes: { health: 10, discipline: 5 } },
        "split-bill": { luck: "bad", changes: { mood: -15 }, money: -15 },
        "one-for-the-road": { luck: "bad", changes: { alcohol: 15, health: -5 }, money: -5 },
        "voice-message": { luck: "bad", changes: { social: -25, mood: -10 } },
        "mopped-up": { luck: "bad", changes: { hygiene: -35 } },
        "measured-up": { luck: "bad", changes: { alcohol: 10, lifespan: -3 } },
      },
    },
  },
};

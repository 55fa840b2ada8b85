import type { Outing } from "../tables/tables.ts";

export const street: Outing = {
  closed: "closed",
  windows: {
    day: {
      from: "08:00",
      until: "21:15",
      incidents: {
        "free-samples": { luck: "good", changes: { nutrition: 20 } },
        "bus-puddle": { luck: "bad", changes: { hygiene: -30, mood: -10 } },
      },
    },
  },
};

export const bar: Outing = {
  closed: "closed",
  windows: {
    day: {
      from: "10:00",
      until: "20:00",
      incidents: {
        "won-at-cards": { luck: "good", changes: { mood: 15 }, money: 15 },
        "pickled-egg": { luck: "bad", changes: { health: -10 }, starts: "diarrhoea" },
      },
    },
  },
};

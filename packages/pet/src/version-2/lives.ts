// What he can become, what he does then, how he ends, and what he hands down.
import { HOUR, MINUTE } from "../state/clock.ts";
import type { Action, Ending, Entries, StoryTables } from "../tables/tables.ts";

export const teens: StoryTables["teens"] = {
  nerd: {
    leadsTo: ["civil-servant", "scientist"],
    perDay: { social: -12 },
    alters: { study: { mood: 20 }, book: { mood: 10 } },
  },
  jock: {
    leadsTo: ["footballer", "courier"],
    perDay: { nutrition: -12 },
    alters: { ball: { social: 15 }, park: { health: 10 } },
  },
  "show-off": {
    leadsTo: ["influencer", "singer"],
    perDay: { study: -4 },
    alters: { perfume: { mood: 15 }, school: { mood: 20 } },
  },
  rebel: {
    leadsTo: ["politician", "barfly"],
    perDay: { discipline: -8 },
    alters: { street: { mood: 20 }, shout: { discipline: -10 } },
  },
};

export const destinies: StoryTables["destinies"] = {
  "civil-servant": { perDay: { mood: -12, health: 4 } },
  scientist: { perDay: { social: -12, study: 8 } },
  footballer: { perDay: { nutrition: -12, health: 8 } },
  courier: { perDay: { hygiene: -24, mood: 12 } },
  influencer: { perDay: { social: 24, study: -8 } },
  singer: { perDay: { mood: 24, discipline: -4 } },
  politician: { perDay: { social: 12, discipline: -8 } },
  barfly: { perDay: { mood: 24, lifespan: -2 }, alters: { bar: { study: 10 } } },
};

type Row = Omit<Action, "menu">;

/** His work, which pays once a day, and his pastime. In any other life he has never heard of them. */
function trade(destiny: string, rows: Entries<Row>): Entries<Action> {
  const needs = { reason: "unknown-action", anyOf: [`destiny.${destiny}`] } as const;
  return Object.fromEntries(
    Object.entries(rows).map(([id, row]) => [
      id,
      { menu: row.pays ? "duties" : "fun", needs, oncePerDay: "once-a-day", ...row },
    ]),
  );
}

// biome-ignore format: a table reads best with one row to a line
export const trades: Entries<Action> = {
  ...trade("civil-servant", {
    "stamp-papers": { seconds: HOUR, pays: 35, changes: { nutrition: -5, mood: -35, discipline: 15 } },
    "coffee-break": { seconds: 2 * HOUR, changes: { nutrition: 10, mood: 45, social: 25, discipline: -10 } },
  }),
  ...trade("scientist", {
    experiment: { seconds: HOUR, pays: 20, changes: { mood: 10, hygiene: -40, study: 20, health: -5 }, leaves: { litter: 2 } },
    "test-potion": { seconds: 5, upsets: 50, changes: { mood: 25, health: -15, lifespan: 6 }, cause: "accident" },
  }),
  ...trade("footballer", {
    "play-match": { seconds: 90 * MINUTE, away: true, place: "park", minigame: "penalties", pays: 30, changes: { nutrition: -30, mood: 20, social: 20, hygiene: -50 } },
    "fake-injury": { seconds: 5 * MINUTE, changes: { mood: 35, social: 10, hygiene: -10, discipline: -10 } },
  }),
  ...trade("courier", {
    deliver: { seconds: 2 * HOUR, away: true, place: "street", pays: 40, changes: { nutrition: 5, mood: -10, hygiene: -40, health: -10 }, cause: "accident" },
    "tune-bike": { seconds: 20 * MINUTE, changes: { mood: 50, social: -15, hygiene: -25 } },
  }),
  ...trade("influencer", {
    livestream: { seconds: HOUR, pays: 25, changes: { nutrition: -15, mood: -20, social: 40, study: -10 } },
    unboxing: { seconds: 5 * MINUTE, changes: { mood: 45, social: 15 }, leaves: { litter: 3 } },
  }),
  ...trade("singer", {
    gig: { seconds: 2 * HOUR, away: true, place: "bar", minigame: "samba", pays: 25, changes: { nutrition: -15, mood: 30, social: 40, hygiene: -30, alcohol: 20 } },
    serenade: { seconds: 10 * MINUTE, changes: { mood: 40, social: -10, hygiene: 15 } },
  }),
  ...trade("politician", {
    campaign: { seconds: 2 * HOUR, away: true, place: "street", pays: 50, changes: { nutrition: 20, mood: -20, social: 20, hygiene: -35, discipline: -15 } },
    "cut-ribbon": { seconds: 5 * MINUTE, changes: { mood: 30, social: 25 }, leaves: { litter: 1 } },
  }),
  ...trade("barfly", {
    snooker: { seconds: 90 * MINUTE, away: true, place: "bar", minigame: "walk-home", pays: 25, changes: { mood: 25, social: 25, hygiene: -20, alcohol: 30 }, cause: "alcohol" },
    philosophise: { seconds: 30 * MINUTE, changes: { mood: 35, social: -5, study: 15 } },
  }),
};

const IN_HIS_TIME: Ending["causes"] = ["old-age", "worn-out"];
/** Cruelty unlocks nothing. */
const UNBEATEN = { noneOf: ["mark.beaten"] };

const earnedBy = (id: string, fact: string): Ending => ({
  id,
  causes: IN_HIS_TIME,
  needs: { allOf: [fact], ...UNBEATEN },
});

export const endings: Ending[] = [
  ...["fugitive", "sweetheart", "photo-finish", "tycoon"].map((id) => earnedBy(id, `mark.${id}`)),
  ...Object.keys(destinies).map((id) => earnedBy(id, `destiny.${id}`)),
  { id: "last-round", causes: ["alcohol"], needs: UNBEATEN },
  { id: "freak-accident", causes: ["accident"], needs: UNBEATEN },
];

/** Every vice costs him this many hours in each 24 that he is awake. */
const TOLL = { lifespan: -3 };

// biome-ignore format: a table reads best with one row to a line
export const vices: StoryTables["vices"] = {
  booze: { actions: ["liqueur-bonbon", "cachaca", "party", "bar"], perDay: TOLL, alters: { "liqueur-bonbon": { mood: 15 }, cachaca: { mood: 15 }, water: { mood: -5 } } },
  screens: { actions: ["tv", "anime", "social-network"], perDay: TOLL, alters: { tv: { mood: 15 }, anime: { mood: 15 }, book: { mood: -10 } } },
  grease: { actions: ["bacon-soup", "coxinha", "pastel", "feijoada", "hot-dog"], perDay: TOLL, alters: { "bacon-soup": { mood: 15 }, "carrot-soup": { mood: -5 } } },
  gossip: { actions: ["call-friend", "invite-friend"], perDay: { ...TOLL, social: -12 }, alters: { "call-friend": { mood: 15 }, "invite-friend": { mood: 15 } } },
  roaming: { actions: ["park", "street"], perDay: { ...TOLL, mood: -12 }, alters: { park: { mood: 20 }, street: { mood: 20 } } },
  sloth: { actions: [], perDay: { ...TOLL, nutrition: 12 }, alters: { sweep: { mood: -10 }, ball: { mood: -10 } } },
};

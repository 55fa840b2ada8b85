import { ATTRIBUTES, byName } from "../tables/names.ts";
import type { Effect, Entries, Tables } from "../tables/tables.ts";
import { TABLES_1 } from "../version-1/tables.ts";
import { ADDITIONS, OUTINGS } from "./actions.ts";
import { cards } from "./cards.ts";
import { foods, WASTED_WHEN_STUFFED } from "./foods.ts";
import { destinies, endings, teens, trades, vices } from "./lives.ts";
import { bar, street } from "./outings.ts";
import { things } from "./things.ts";

/** Whatever forbids one of the first version's actions also forbids the new ones that are like it. */
const ALIKE: Entries<readonly string[]> = {
  park: ["street", "bar"],
  ball: ["play-match", "deliver"],
  book: ["stamp-papers", "experiment"],
  party: ["gig", "snooker", "campaign", "livestream"],
};

const { actions, attributes, conditions, weather } = TABLES_1;
const SOAKED = { mood: -20, hygiene: -15, health: -10 };

/** The tables of rules version 2. Saves refer to them by that number, so once released they never change. */
export const TABLES_2: Tables = {
  ...TABLES_1,
  attributes: byName(ATTRIBUTES, (name) => ({
    ...attributes[name],
    bands: mapEntries(attributes[name].bands, (band, id) =>
      widened(id === "stuffed" ? { ...band, alters: { ...band.alters, ...WASTED_WHEN_STUFFED } } : band),
    ),
  })),
  conditions: mapEntries(conditions, widened),
  actions: {
    ...mapEntries(actions, (action, id) => ({ ...action, ...ADDITIONS[id] })),
    ...OUTINGS,
    ...trades,
    ...foods,
  },
  outings: { ...TABLES_1.outings, street, bar },
  weather: {
    ...weather,
    rain: { ...weather.rain, alters: { ...weather.rain.alters, street: SOAKED, deliver: SOAKED } },
    storm: { ...weather.storm, alters: { ...weather.storm.alters, street: SOAKED, deliver: SOAKED } },
  },
  story: {
    cards,
    // A whole day, so that someone who visits twice in one sees every caller, however the visits fall.
    calls: { gapMinutes: 45, patienceMinutes: 24 * 60, secondChance: 25 },
    teens,
    teenPoints: 6,
    destinies,
    hintDays: [6, 11, 13],
    endings,
    vices,
    things,
    roomFor: 5,
    startMoney: 10,
    pocketMoney: { baby: 5, child: 8, teenager: 12, adult: 0, old: 10 },
  },
};

function widened<Own extends Effect>(effect: Own): Own {
  const { forbids } = effect;
  if (!forbids) return effect;
  return { ...effect, forbids: { ...forbids, actions: forbids.actions.flatMap((id) => [id, ...(ALIKE[id] ?? [])]) } };
}

function mapEntries<Entry>(entries: Entries<Entry>, map: (entry: Entry, id: string) => Entry): Entries<Entry> {
  return Object.fromEntries(Object.entries(entries).map(([id, entry]) => [id, map(entry, id)]));
}

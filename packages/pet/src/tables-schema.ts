import { entries, integer, list, newestVersion } from "@core/kit";
import * as v from "valibot";
import {
  AGES,
  AILMENTS,
  ATTRIBUTES,
  CAUSES,
  type Changes,
  CONDITIONS,
  DIRT_KINDS,
  GAUGES,
  MENUS,
  PASSING,
  REASONS,
  URGES,
  WEATHERS,
} from "./tables/names.ts";
import type { Tables } from "./tables/tables.ts";
import { TABLES_UPGRADES } from "./upgrades.ts";

type Schema<T> = v.GenericSchema<unknown, T>;

export const MAX_DAYS = 120;
export const MAX_ENTRIES = 200;
const MAX_POINTS = 1000;
const MAX_BANDS = 20;
const MAX_WINDOWS = 8;

export const ID: Schema<string> = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z\d-]{0,39}$/,
    "must be an id: up to 40 lower-case letters, digits and hyphens, starting with a letter",
  ),
);

/** An object with exactly these keys. */
export function each<const Key extends string, T>(keys: readonly Key[], value: Schema<T>): Schema<Record<Key, T>> {
  return v.strictObject(v.entriesFromList(keys, value)) as Schema<Record<Key, T>>;
}

/** An object with any of these keys. */
export function some<const Key extends string, T>(
  keys: readonly Key[],
  value: Schema<T>,
): Schema<Partial<Record<Key, T>>> {
  return v.strictObject(v.entriesFromList(keys, v.exactOptional(value))) as Schema<Partial<Record<Key, T>>>;
}

const maybe = v.exactOptional;
const POINTS = integer(-MAX_POINTS, MAX_POINTS);
const MINUTES = integer(1, 7 * 24 * 60);
const DAY = integer(1, MAX_DAYS);
const REASON = v.picklist(REASONS);
const CAUSE = maybe(v.picklist(CAUSES));
const FACTS = list(v.string(), 1, 50);
const TIME = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time of day such as "08:00"'));
const TABLE_CHANGES = some(GAUGES, POINTS);

/** What was really applied, which several entries of the tables may have added up to. */
export const CHANGES: Schema<Changes> = some(GAUGES, integer(-100 * MAX_POINTS, 100 * MAX_POINTS));

const EFFECT = {
  perDay: maybe(TABLE_CHANGES),
  holds: maybe(list(v.picklist(ATTRIBUTES), 0, ATTRIBUTES.length)),
  cause: CAUSE,
  forbids: maybe(v.strictObject({ reason: REASON, actions: list(ID, 0, MAX_ENTRIES) })),
  alters: maybe(entries(ID, TABLE_CHANGES, 0, MAX_ENTRIES)),
  urges: maybe(some(URGES, v.strictTuple([MINUTES, MINUTES]))),
};

const BAND = v.strictObject({
  from: POINTS,
  starts: maybe(v.picklist(["coma", "expelled"])),
  ends: maybe(v.literal("expelled")),
  binge: maybe(v.boolean()),
  ...EFFECT,
});

const ACTION = v.strictObject({
  menu: v.picklist(MENUS),
  kind: maybe(v.picklist(["meal", "drink", "sweep"])),
  seconds: integer(1, 14 * 3600),
  changes: TABLE_CHANGES,
  away: maybe(v.boolean()),
  needs: maybe(v.strictObject({ reason: REASON, anyOf: FACTS })),
  oncePerDay: maybe(REASON),
  droppings: maybe(integer(0, 50)),
  upsets: maybe(integer(0, 100)),
  leaves: maybe(some(DIRT_KINDS, integer(0, 50))),
  cures: maybe(list(v.picklist(AILMENTS), 0, AILMENTS.length)),
  eases: maybe(some(PASSING, MINUTES)),
  sets: maybe(some(ATTRIBUTES, POINTS)),
  cause: CAUSE,
});

const INCIDENT = v.strictObject({
  luck: v.picklist(["good", "bad"]),
  changes: TABLE_CHANGES,
  starts: maybe(v.picklist(AILMENTS)),
});
const WINDOW = v.strictObject({ from: TIME, until: TIME, incidents: entries(ID, INCIDENT, 1, MAX_ENTRIES) });
const CUE = { id: ID, when: FACTS };

/** The shape of the tables. What one entry says of another is checked in `parse-tables.ts`. */
export const TABLES: Schema<Tables> = v.strictObject({
  version: v.literal(newestVersion(TABLES_UPGRADES) as Tables["version"]),
  attributes: each(
    ATTRIBUTES,
    v.strictObject({
      min: POINTS,
      max: POINTS,
      start: POINTS,
      perDay: POINTS,
      night: POINTS,
      bands: entries(ID, BAND, 1, MAX_BANDS),
    }),
  ),
  actions: entries(ID, ACTION, 1, MAX_ENTRIES),
  outings: entries(
    ID,
    v.strictObject({ closed: REASON, windows: entries(ID, WINDOW, 1, MAX_WINDOWS) }),
    0,
    MAX_WINDOWS,
  ),
  conditions: some(CONDITIONS, v.strictObject(EFFECT)),
  ages: each(AGES, v.strictObject({ fromDay: DAY, ...EFFECT })),
  weather: each(WEATHERS, v.strictObject({ weight: integer(0, 1000), ...EFFECT })),
  life: v.strictObject({
    lastDay: integer(2, MAX_DAYS),
    startHours: integer(24, MAX_DAYS * 24),
    fadingHours: integer(0, MAX_DAYS * 24),
    invitationDay: DAY,
    repeatMinutes: MINUTES,
    weatherMinutes: integer(10, 7 * 24 * 60),
  }),
  body: v.strictObject({
    droppingMinutes: MINUTES,
    dirtyRoom: integer(1, 100),
    sickness: v.strictObject({ droppings: integer(1, 100), minutes: MINUTES }),
    minutes: each(PASSING, MINUTES),
    vomit: TABLE_CHANGES,
  }),
  poses: list(v.strictObject(CUE), 0, MAX_ENTRIES),
  overlays: list(v.strictObject(CUE), 0, MAX_ENTRIES),
  messages: list(
    v.strictObject({ ...CUE, menu: maybe(v.picklist(MENUS)), urgent: maybe(v.boolean()) }),
    0,
    MAX_ENTRIES,
  ),
});

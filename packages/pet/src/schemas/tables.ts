import { entries, integer, list, newestVersion } from "@core/kit";
import * as v from "valibot";
import { AGES, AILMENTS, ATTRIBUTES, CONDITIONS, DIRT_KINDS, MENUS, PASSING, WEATHERS } from "../tables/names.ts";
import type { Tables } from "../tables/tables.ts";
import { TABLES_UPGRADES } from "../upgrades.ts";
import {
  CAUSE,
  DAY,
  EFFECT,
  each,
  FACTS,
  ID,
  IDS,
  LEANS,
  MAX_DAYS,
  MAX_ENTRIES,
  MINUTES,
  MONEY,
  maybe,
  POINTS,
  PRICE,
  REASON,
  type Schema,
  some,
  TABLE_CHANGES,
} from "./parts.ts";
import { STORY_TABLES } from "./story-tables.ts";

const MAX_BANDS = 20;
const MAX_WINDOWS = 8;
const MAX_OUTINGS = 16;
const CLOCK_TIME = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time of day such as "08:00"'));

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
  place: maybe(ID),
  minigame: maybe(v.pipe(ID, v.notValue("constructor", "is a reserved word"))),
  price: maybe(PRICE),
  pays: maybe(PRICE),
  leans: maybe(LEANS),
  marks: maybe(IDS),
});

const INCIDENT = v.strictObject({
  luck: v.picklist(["good", "bad"]),
  changes: TABLE_CHANGES,
  starts: maybe(v.picklist(AILMENTS)),
  money: maybe(MONEY),
});
const WINDOW = v.strictObject({
  from: CLOCK_TIME,
  until: CLOCK_TIME,
  incidents: entries(ID, INCIDENT, 1, MAX_ENTRIES),
});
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
    MAX_OUTINGS,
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
  story: maybe(STORY_TABLES),
});

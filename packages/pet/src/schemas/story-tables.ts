import { entries, integer, list } from "@core/kit";
import * as v from "valibot";
import { AGES, AILMENTS, ATTRIBUTES, CAUSES } from "../tables/names.ts";
import type { StoryTables } from "../tables/tables.ts";
import {
  DAY,
  EFFECT,
  each,
  FACTS,
  ID,
  IDS,
  LEANS,
  MAX_CARDS,
  MAX_DAYS,
  MAX_ENTRIES,
  MINUTES,
  MONEY,
  maybe,
  PRICE,
  type Schema,
  some,
  TABLE_CHANGES,
} from "./parts.ts";

const LEVELS = maybe(some([...ATTRIBUTES, "money"], MONEY));
const NEEDS = maybe(
  v.strictObject({ anyOf: maybe(FACTS), allOf: maybe(FACTS), noneOf: maybe(FACTS), atLeast: LEVELS, atMost: LEVELS }),
);

const OUTCOME = {
  changes: maybe(TABLE_CHANGES),
  money: maybe(MONEY),
  leans: maybe(LEANS),
  marks: maybe(IDS),
  gives: maybe(ID),
  starts: maybe(v.picklist(AILMENTS)),
  next: maybe(v.strictObject({ card: ID, days: DAY })),
  pose: maybe(ID),
};

const CARD = v.strictObject({
  chain: ID,
  character: ID,
  face: maybe(ID),
  prop: maybe(ID),
  place: maybe(ID),
  opens: maybe(
    v.strictObject({ ages: list(v.picklist(AGES), 1, AGES.length), needs: NEEDS, urgent: maybe(v.boolean()) }),
  ),
  choices: list(v.strictObject({ id: ID, needs: NEEDS, ...OUTCOME }), 2, 3),
  lapse: v.strictObject(OUTCOME),
});

const THING = v.strictObject({
  kind: v.picklist(["hat", "furniture"]),
  price: PRICE,
  night: maybe(TABLE_CHANGES),
  usedFor: maybe(IDS),
  ...EFFECT,
});

export const STORY_TABLES: Schema<StoryTables> = v.strictObject({
  cards: entries(ID, CARD, 0, MAX_CARDS),
  calls: v.strictObject({ gapMinutes: MINUTES, patienceMinutes: MINUTES, secondChance: integer(0, 100) }),
  teens: entries(ID, v.strictObject({ leadsTo: IDS, ...EFFECT }), 0, MAX_ENTRIES),
  teenPoints: integer(0, 1000),
  destinies: entries(ID, v.strictObject(EFFECT), 0, MAX_ENTRIES),
  hintDays: list(DAY, 0, MAX_DAYS),
  endings: list(
    v.strictObject({ id: ID, causes: list(v.picklist(CAUSES), 1, CAUSES.length), needs: NEEDS }),
    0,
    MAX_ENTRIES,
  ),
  vices: entries(ID, v.strictObject({ actions: IDS, ...EFFECT }), 0, MAX_ENTRIES),
  things: entries(ID, THING, 0, MAX_ENTRIES),
  roomFor: integer(1, MAX_ENTRIES),
  startMoney: MONEY,
  pocketMoney: each(AGES, PRICE),
});

import { ensure, integer, list, parse, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { NAME } from "../create-game.ts";
import { MOD_TEXTS } from "../parse-mod.ts";
import { DAY, ID, MAX_CARDS, MAX_ENTRIES, maybe, type Schema, TIME } from "../schemas/parts.ts";
import { AGES, CAUSES } from "../tables/names.ts";
import { HOUSEHOLD_UPGRADES } from "../upgrades.ts";
import { ACHIEVEMENT_IDS } from "./achievement-ids.ts";
import {
  type Grave,
  type Household,
  MAX_GENERATION,
  MAX_GRAVES,
  MOMENT_KINDS,
  type Moment,
  PANELS,
} from "./household.ts";

const MOMENT: Schema<Moment> = v.strictObject({
  kind: v.picklist(MOMENT_KINDS),
  id: ID,
  time: TIME,
  age: v.picklist(AGES),
  ...v.entriesFromList(["hat", "place", "choice", "chain", "character", "face", "prop", "pose"], maybe(ID)),
  luck: maybe(v.picklist(["good", "bad"])),
  times: maybe(integer(1)),
});

const GRAVE: Schema<Grave> = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/, "must be the id that the grave was given")),
  name: NAME,
  generation: integer(1, MAX_GENERATION),
  day: DAY,
  cause: v.picklist(CAUSES),
  ending: v.nullable(ID),
  teen: v.nullable(ID),
  destiny: v.nullable(ID),
  moments: list(MOMENT, PANELS.fewest, PANELS.most),
  mod: maybe(v.strictObject(MOD_TEXTS)),
});

const HOUSEHOLD: Schema<Household> = v.strictObject({
  version: v.literal(1),
  graves: list(GRAVE, 0, MAX_GRAVES),
  endings: list(ID, 0, MAX_ENTRIES),
  cards: list(ID, 0, MAX_CARDS),
  achievements: list(v.picklist(ACHIEVEMENT_IDS), 0, ACHIEVEMENT_IDS.length),
});

/** Validates a stored household into a trusted copy, or throws an `InputError` that names the field at fault. */
export function parseHousehold(value: unknown): Household {
  const household = parse(HOUSEHOLD, upgradeVersioned(value, HOUSEHOLD_UPGRADES, "household"), "household");
  const { graves, endings, cards, achievements } = household;
  for (const [name, ids] of Object.entries({ graves: graves.map(({ id }) => id), endings, cards, achievements }))
    ensure(new Set(ids).size === ids.length, `household.${name}`, "must not repeat");
  return household;
}

import { integer } from "@core/kit";
import * as v from "valibot";
import { TOP_SCORE } from "../rules/score.ts";
import type { GameEvent } from "../state/event.ts";
import type { Dirt } from "../state/floor.ts";
import { AGES, ATTRIBUTES, CAUSES, CONDITIONS, DETAILS, DIRT_KINDS, REASONS, WEATHERS } from "../tables/names.ts";
import { CHANGES, ID, MONEY, maybe, type Schema, SPOT, TIME } from "./parts.ts";

export const DIRT: Schema<Dirt> = v.strictObject({ kind: v.picklist(DIRT_KINDS), ...SPOT });
export const SCORE: Schema<number> = integer(0, TOP_SCORE);

export const EVENT: v.GenericSchema<unknown, GameEvent> = v.variant("type", [
  event(["refused"], { action: v.string(), reason: v.picklist(REASONS), detail: maybe(v.picklist(DETAILS)) }),
  event(["started"], { action: ID }),
  event(["finished", "interrupted"], { action: ID, changes: CHANGES }),
  event(["incident"], { id: ID, luck: v.picklist(["good", "bad"]), changes: CHANGES }),
  event(["condition-started", "condition-ended"], { condition: v.picklist(CONDITIONS) }),
  event(["band-changed"], { attribute: v.picklist(ATTRIBUTES), band: ID, rose: v.boolean() }),
  event(["woke", "vomited"], { changes: CHANGES }),
  event(["dirtied", "swept"], { dirt: DIRT }),
  event(["burped", "farted", "hiccuped", "asked-for-water", "declined-school"], {}),
  event(["grew"], { age: v.picklist(AGES) }),
  event(["weather-changed"], { weather: v.picklist(WEATHERS) }),
  event(["ended"], { cause: v.picklist(CAUSES) }),
  event(["dilemma-opened"], { id: ID }),
  event(["dilemma-answered"], { id: ID, choice: ID, changes: CHANGES, money: MONEY }),
  event(["dilemma-lapsed"], { id: ID, changes: CHANGES, money: MONEY }),
  event(["hinted"], { destiny: ID }),
  event(["became"], { stage: v.picklist(["teen", "destiny"]), id: ID }),
  event(["paid"], { money: MONEY }),
  event(["gained"], { thing: ID }),
  event(["scored"], { minigame: ID, score: SCORE }),
]);

function event<const Type extends string, Fields extends v.ObjectEntries>(
  types: Type[],
  fields: Fields,
): v.StrictObjectSchema<{ type: v.PicklistSchema<Type[], undefined>; time: typeof TIME } & Fields, undefined> {
  return v.strictObject({ type: v.picklist(types), time: TIME, ...fields });
}

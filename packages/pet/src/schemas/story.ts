import { entries, integer, list, RANDOM_STATE } from "@core/kit";
import * as v from "valibot";
import type { Dilemma, Story } from "../state/story.ts";
import { SCORE } from "./event.ts";
import { ID, IDS, MAX_CARDS, MAX_DAYS, MAX_ENTRIES, MONEY, type Schema, SPOT, TIME } from "./parts.ts";

export const DILEMMA: Schema<Dilemma> = v.strictObject({ id: ID, choices: list(ID, 2, 3) });

export const STORY: Schema<Story> = v.strictObject({
  money: MONEY,
  teen: v.nullable(ID),
  vice: v.nullable(ID),
  ending: v.nullable(ID),
  things: IDS,
  hat: v.nullable(ID),
  placed: entries(ID, v.strictObject(SPOT), 0, MAX_ENTRIES),
  worn: list(v.strictObject({ time: TIME, hat: v.nullable(ID) }), 0, 24 * MAX_DAYS + 1),
  // As many as every action and every answer could leave.
  marks: list(ID, 0, 2 * MAX_ENTRIES * MAX_ENTRIES),
  leanings: entries(ID, integer(0), 0, MAX_ENTRIES),
  answers: list(v.strictObject({ time: TIME, card: ID, choice: v.nullable(ID) }), 0, MAX_CARDS),
  coming: list(v.strictObject({ card: ID, at: TIME }), 0, MAX_CARDS),
  lapsesAt: v.nullable(TIME),
  nextCallAt: TIME,
  lastCallDay: integer(0, MAX_DAYS),
  paidDay: integer(0, MAX_DAYS),
  bests: entries(ID, SCORE, 0, MAX_ENTRIES),
  random: RANDOM_STATE,
});

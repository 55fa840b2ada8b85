import {
  ensure,
  entries,
  integer,
  list,
  parse,
  RANDOM_STATE,
  rulesOption,
  SEED,
  storedRules,
  upgradeState,
} from "@core/kit";
import * as v from "valibot";
import { checkStory } from "./check-story.ts";
import { NAME } from "./create-game.ts";
import { rulebookOf, tablesOf } from "./look-up.ts";
import { ensureModFits, parseModAt } from "./parse-mod.ts";
import { parseTablesAt } from "./parse-tables.ts";
import { has } from "./rules/condition.ts";
import { MAX_DIRT } from "./rules/dirt.ts";
import { MAX_RETURNS } from "./rules/flipping.ts";
import { levelOf } from "./rules/gauge.ts";
import { MAX_REPEATS } from "./rules/habit.ts";
import { ageOn } from "./rules/life.ts";
import { RULESETS } from "./rulesets.ts";
import { DIRT, EVENT, SCORE } from "./schemas/event.ts";
import { CHANGES, each, ID, LAST_TIME, MAX_DAYS, MAX_ENTRIES, maybe, SPOT, some, TIME } from "./schemas/parts.ts";
import { DILEMMA, STORY } from "./schemas/story.ts";
import { DAY, setClock } from "./state/clock.ts";
import type { State } from "./state/state.ts";
import { TIMERS } from "./state/timers.ts";
import { AGES, ATTRIBUTES, CAUSES, CONDITIONS, GAUGES, PASSING, WEATHERS } from "./tables/names.ts";
import { bandsAt } from "./tables/rulebook.ts";
import { STATE_UPGRADES } from "./upgrades.ts";

const LEVELS = each(ATTRIBUTES, integer(-1000, 1000));
const SPAN = { startedAt: TIME, endsAt: TIME };

const STATE = v.strictObject({
  rules: rulesOption(RULESETS),
  seed: SEED,
  name: NAME,
  tables: v.unknown(),
  mod: maybe(v.unknown()),
  status: v.picklist(["playing", "won", "lost"]),
  cause: v.nullable(v.picklist(CAUSES)),
  time: TIME,
  day: integer(1, MAX_DAYS),
  secondOfDay: integer(0, DAY - 1),
  age: v.picklist(AGES),
  weather: v.picklist(WEATHERS),
  attributes: LEVELS,
  bands: each(ATTRIBUTES, ID),
  lifespan: integer(0),
  wear: each(GAUGES, integer(0, DAY - 1)),
  rises: v.exactOptional(
    v.strictObject({
      until: TIME,
      peaks: some(GAUGES, integer(-1000, MAX_DAYS * 24)),
      returns: some(GAUGES, integer(1, MAX_RETURNS)),
    }),
  ),
  conditions: list(v.picklist(CONDITIONS), 0, CONDITIONS.length),
  activity: v.nullable(
    v.strictObject({
      action: ID,
      ...SPAN,
      changes: CHANGES,
      leg: v.nullable(v.strictObject({ from: v.strictObject(SPOT), ...SPAN })),
      score: maybe(SCORE),
    }),
  ),
  dirt: list(DIRT, 0, MAX_DIRT),
  pending: integer(0, MAX_DIRT),
  // A remedy can ease an ailment to before time began, and if it also kills him the timer is never cleared.
  due: each(TIMERS, v.nullable(integer(-7 * DAY, LAST_TIME))),
  bingeDay: v.nullable(integer(1, MAX_DAYS)),
  invitedDay: integer(0, MAX_DAYS),
  habits: entries(
    ID,
    v.strictObject({ times: integer(1), lastDay: integer(0, MAX_DAYS), recent: list(TIME, 0, MAX_REPEATS) }),
    0,
    MAX_ENTRIES,
  ),
  messes: integer(0),
  memories: list(v.strictObject({ time: TIME, kind: v.picklist(["age", "condition", "incident"]), id: ID }), 0, 20_000),
  history: list(v.strictObject({ time: TIME, attributes: LEVELS }), 1, 1000),
  dilemma: maybe(v.nullable(DILEMMA)),
  destiny: maybe(v.nullable(ID)),
  story: maybe(STORY),
  random: RANDOM_STATE,
  events: list(EVENT, 0, 2_000_000),
});

/** Validates a saved state into a trusted copy, or throws an `InputError` that names the field at fault. */
export function parseState(value: unknown): State {
  storedRules(RULESETS, value, "state");
  const { mod, ...fields } = parse(STATE, upgradeState(value, STATE_UPGRADES), "state");
  const state: State = {
    ...fields,
    tables: fields.tables === null ? null : parseTablesAt(fields.tables, "state.tables"),
    ...(mod !== undefined && { mod: parseModAt(mod, "state.mod") }),
  };
  ensureModFits(state, "state");
  for (const check of [checkCalendar, checkGauges, checkConditions, checkActivity, checkStory]) check(state);
  // The bands follow from the attributes, so whoever edits a save need change only those.
  return { ...state, bands: bandsAt(rulebookOf(state), state.attributes) };
}

function checkCalendar(state: State): void {
  const { day, secondOfDay } = setClock({ ...state }, state.time);
  const { status, cause } = state;
  ensure(state.day === day, "state.day", `must be ${day} at this time`);
  ensure(day <= tablesOf(state).life.lastDay, "state.day", "is after the last day of any life");
  ensure(state.secondOfDay === secondOfDay, "state.secondOfDay", `must be ${secondOfDay} at this time`);
  ensure(status !== "playing" || state.age === ageOn(tablesOf(state), day), "state.age", `does not go with day ${day}`);
  ensure(
    status === (cause === null ? "playing" : cause === "old-age" ? "won" : "lost"),
    "state.cause",
    `does not go with the status "${status}"`,
  );
}

function checkGauges(state: State): void {
  for (const { gauge, min, max } of rulebookOf(state).scales) {
    const level = levelOf(state, gauge);
    ensure(
      level >= min && level <= max,
      gauge === "lifespan" ? "state.lifespan" : `state.attributes.${gauge}`,
      `must be from ${min} to ${max}, not ${level}`,
    );
  }
}

function checkConditions(state: State): void {
  ensure(new Set(state.conditions).size === state.conditions.length, "state.conditions", "must not repeat");
  for (const ailment of PASSING)
    ensure(
      has(state, ailment) === (state.due[ailment] !== null),
      `state.due.${ailment}`,
      "must be set just while he has it",
    );
}

function checkActivity(state: State): void {
  const { activity, time } = state;
  const action = activity && rulebookOf(state).actions.get(activity.action);
  ensure(action !== undefined, "state.activity.action", "is not in the tables");
  ensure(has(state, "away") === (action?.away === true), "state.conditions", 'must hold "away" just while he is out');
  if (!activity) return;
  ensure(activity.startedAt <= time, "state.activity.startedAt", "is in the future");
  ensure(activity.endsAt > time, "state.activity.endsAt", "has passed");
}

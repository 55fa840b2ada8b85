export { InputError } from "@core/kit";
export { advance, cloneState, type Input, step } from "./advance.ts";
export { createGame, MAX_NAME_LENGTH, type Options } from "./create-game.ts";
export { forecast, type Outlook, outlook } from "./foresight.ts";
export { createIdle, type Idle, type IdleInput, stepIdle, type Trip } from "./idle.ts";
export { tablesOf } from "./look-up.ts";
export { parseMod } from "./parse-mod.ts";
export { parseState } from "./parse-state.ts";
export { builtInTables, parseTables } from "./parse-tables.ts";
export { BEDTIME, WAKING } from "./state/clock.ts";
export type { GameEvent } from "./state/event.ts";
export { type Dirt, FLOOR, type Spot } from "./state/floor.ts";
export type { Activity, Habit, Leg, Memory, Rules, Sample, State } from "./state/state.ts";
export type { Answer, Dilemma, Story } from "./state/story.ts";
export type { Mod } from "./tables/mod.ts";
export {
  AGES,
  type Age,
  type Ailment,
  ATTRIBUTES,
  type Attribute,
  type Cause,
  type Changes,
  type Condition,
  type Detail,
  type DirtKind,
  type Gauge,
  MENUS,
  type Menu,
  type Reason,
  type Urge,
  WEATHERS,
  type Weather,
} from "./tables/names.ts";
export type {
  Action,
  AttributeTable,
  Band,
  Card,
  Choice,
  Cue,
  Effect,
  Ending,
  Incident,
  Message,
  Outcome,
  Outing,
  OutingWindow,
  Requirement,
  StoryTables,
  Tables,
  Thing,
} from "./tables/tables.ts";
export {
  type Appearance,
  type Availability,
  appearance,
  availability,
  messages,
  type Prospect,
  prospects,
  viceOf,
} from "./views.ts";

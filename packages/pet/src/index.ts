export { InputError } from "@core/kit";
export { advance, type Input, step } from "./advance.ts";
export { type Availability, availability } from "./availability.ts";
export { BEDTIME, WAKING } from "./clock.ts";
export { createGame, MAX_NAME_LENGTH, type Options } from "./create-game.ts";
export type { GameEvent } from "./event.ts";
export { FLOOR, type Spot } from "./floor.ts";
export { forecast } from "./habit.ts";
export { createIdle, type Idle, type IdleInput, stepIdle } from "./idle.ts";
export { type Appearance, appearance, messages } from "./looks.ts";
export { parseState } from "./parse-state.ts";
export { type Activity, cloneState, type Dirt, type Memory, type State } from "./state.ts";
export {
  AGES,
  type Age,
  ATTRIBUTES,
  type Attribute,
  type Cause,
  type Changes,
  type Condition,
  MENUS,
  type Menu,
  type Reason,
  WEATHERS,
  type Weather,
} from "./tables/names.ts";
export { builtInTables, parseTables } from "./tables/parse-tables.ts";
export { tablesOf } from "./tables/rulebook.ts";
export type { Action, Effect, Message, Tables } from "./tables/tables.ts";

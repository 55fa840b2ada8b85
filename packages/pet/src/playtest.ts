// Shorthand for the tests beside this file.

import {
  type Attribute,
  builtInTables,
  type Card,
  createGame,
  type GameEvent,
  type Options,
  parseState,
  parseTables,
  type State,
  step,
  type Tables,
} from "./index.ts";
import { DAY, HOUR, MINUTE, minuteOf } from "./state/clock.ts";

export { DAY, HOUR, MINUTE };

type Edits = Partial<Record<Attribute, number>> & Partial<State>;

/** The same rabbit with some attributes or fields changed, as if his save had been edited. */
export function edit(state: State, edits: Edits): State {
  const [attributes, fields] = [true, false].map((wanted) =>
    Object.fromEntries(Object.entries(edits).filter(([key]) => key in state.attributes === wanted)),
  );
  return parseState({ ...state, ...fields, attributes: { ...state.attributes, ...attributes } });
}

/** A rabbit at 10:00 on day 1. */
export function pingo(edits: Edits = {}, seed = 1): State {
  return edit(createGame({ seed }), edits);
}

export function wait(state: State, seconds: number): State {
  return step(state, { seconds });
}

export function until(state: State, day: number, clock: string): State {
  return wait(state, (day - 1) * DAY + minuteOf(clock) * MINUTE - state.time);
}

/** Sees each action through. The events are those of the last. */
export function does(state: State, ...actions: string[]): State {
  return actions.reduce((before, action) => {
    const { activity, time } = step(before, { action });
    if (!activity) throw new Error(`He would not start ${action}`);
    return step(before, { action, seconds: activity.endsAt - time });
  }, state);
}

export function eventsOf<Type extends GameEvent["type"]>(state: State, type: Type): (GameEvent & { type: Type })[] {
  return state.events.filter((event): event is GameEvent & { type: Type } => event.type === type);
}

/** The built-in tables with no drift, night, bad weather or wear and tear, so that a test sees one rule at a time. */
function stillTables(): Tables {
  const tables = JSON.parse(
    JSON.stringify(builtInTables(), (key, value) => {
      if (key === "perDay" || key === "night") return typeof value === "number" ? 0 : undefined;
      return key === "weight" ? 0 : value;
    }),
  );
  tables.weather.clear.weight = 1;
  tables.life.startHours = 719;
  return tables;
}

export function stillPingo(edits: Edits = {}, seed = 1): State {
  return edit(createGame({ seed, tables: stillTables() }), edits);
}

/** A rabbit with no drift, whose story has only these cards, and whatever else is given. */
export function pingoWith(cards: Record<string, Partial<Card>>, story: object = {}, options: Options = {}): State {
  const tables = stillTables();
  const blank = { character: "hen", choices: [{ id: "yes" }, { id: "no" }], lapse: {} };
  const whole = Object.fromEntries(Object.entries(cards).map(([id, card]) => [id, { chain: id, ...blank, ...card }]));
  const own = parseTables({ ...tables, story: { ...tables.story, cards: whole, ...story } });
  return createGame({ seed: 1, ...options, tables: own });
}

/** Enrolled, at this time on day 2. */
export function pupil(clock: string, edits: Edits = {}, seed = 1): State {
  return until(step(until(stillPingo(edits, seed), 2, "08:00"), { action: "accept-school" }), 2, clock);
}

export function droppings(count: number): State["dirt"] {
  return Array.from({ length: count }, (_, index) => ({
    kind: "dropping",
    x: (index * 97) % 361,
    y: (index * 53) % 151,
  }));
}

export const SEEDS: number[] = Array.from({ length: 40 }, (_, index) => Math.imul(index, 0x9e37_79b1) >>> 0);

// What a thing or a food really does, read from the engine's tables.

import { BEDTIME, type Changes, forecast, type State, tablesOf, WAKING } from "@core/pet";
import type { Words } from "@core/pet/text";
import { DAY } from "../life/days.ts";
import { spanText } from "../words/figures.ts";
import { thingOf } from "./thing.ts";
import type { ShopLabels } from "./words/labels.ts";

/** The tables give drift over 24 waking hours, and he is awake for this share of a day. */
const AWAKE = (BEDTIME - WAKING) / DAY;

/** One line of a label: when or what, and by how much. */
export interface Clause {
  readonly text: string;
  readonly changes?: Changes;
  readonly isCatch?: boolean;
}

export function effectsOfThing(state: State, id: string, words: Words, labels: ShopLabels): Clause[] {
  const { perDay, night, alters = {}, holds = [], forbids, urges = {} } = thingOf(state, id) ?? {};
  const titles = (actions: readonly string[]): string =>
    actions.map((action) => words.actions[action]?.title ?? action).join(", ");
  const alike = new Map<string, string[]>();
  for (const [action, changes] of Object.entries(alters))
    alike.set(JSON.stringify(changes), [...(alike.get(JSON.stringify(changes)) ?? []), action]);
  const clauses = [
    ...[...alike.values()].map((actions) => ({
      text: labels.addedTo(titles(actions)),
      changes: alters[actions[0] ?? ""],
    })),
    ...(perDay ? [{ text: labels.eachDay, changes: overOneDay(perDay) }] : []),
    ...(night ? [{ text: labels.eachNight, changes: night }] : []),
    ...holds.map((attribute) => ({ text: labels.holds(words.attributes[attribute]) })),
    ...(forbids ? [{ text: labels.forbids(titles(forbids.actions)), isCatch: true }] : []),
    ...(["thirst", "hiccup", "vomit"] as const)
      .filter((urge) => urges[urge])
      .map((urge) => ({ text: labels.urges[urge], isCatch: true })),
  ].filter(isOfUse);
  return clauses.length > 0 ? clauses : [{ text: labels.nothing }];
}

export function effectsOfFood(state: State, id: string, words: Words, labels: ShopLabels): Clause[] {
  const {
    droppings = 0,
    upsets = 0,
    cures = [],
    eases = {},
    leaves = {},
    seconds = 0,
    oncePerDay,
  } = tablesOf(state).actions[id] ?? {};
  const eased = (["hangover", "diarrhoea"] as const).filter((ailment) => eases[ailment]);
  const mess = Object.values(leaves).reduce((sum, count) => sum + count, 0);
  return [
    { text: labels.onTheSpot, changes: forecast(state, id) },
    ...cures.map((ailment) => ({ text: labels.cures(words.conditions[ailment].title) })),
    ...eased.map((ailment) => ({
      text: labels.eases(words.conditions[ailment].title, spanText(60 * (eases[ailment] ?? 0))),
    })),
    ...[
      seconds >= 60 && labels.takes(spanText(seconds)),
      droppings > 0 && labels.droppings(droppings),
      mess > 0 && labels.mess(mess),
      upsets > 0 && labels.upsets(upsets),
      oncePerDay && labels.oncePerDay,
    ].flatMap((text) => (text ? [{ text, isCatch: true }] : [])),
  ].filter(isOfUse);
}

function isOfUse({ changes }: Clause): boolean {
  return !changes || Object.values(changes).some((amount) => amount !== 0);
}

/** To the nearest point, but a drift that there is never shows as none. */
function overOneDay(perDay: Changes): Changes {
  const points = (drift: number): number => Math.sign(drift) * Math.max(1, Math.round(Math.abs(drift) * AWAKE));
  return Object.fromEntries(Object.entries(perDay).map(([gauge, drift]) => [gauge, points(drift)]));
}

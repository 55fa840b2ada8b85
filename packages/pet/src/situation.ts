import type { State } from "./state.ts";
import { ATTRIBUTES, GAUGES, URGES, type Urge } from "./tables/names.ts";
import { type Influence, type Rates, rulebookOf, type Stretch, stretchAt } from "./tables/rulebook.ts";
import type { Fact } from "./tables/tables.ts";

type Source = Pick<State, "tables" | "bands" | "conditions" | "age" | "weather">;
type Pace = readonly [fewest: number, most: number];

/** Everything that is acting on him, added up. */
export interface Situation extends Source {
  /** In the order of `ATTRIBUTES`. */
  readonly stretches: readonly Stretch[];
  /** Those of his conditions, his bands, his age and the weather, in that order. */
  readonly influences: readonly Influence[];
  /** His drift while awake. */
  readonly rates: Rates;
  /** Where several things give him the same urge, the most pressing sets its pace. */
  readonly urges: Readonly<Record<Urge, Pace | undefined>>;
}

/** The rules ask many times for each time that the answer changes. Its sources are replaced and never changed, so `===` tells. */
let latest: Situation | undefined;

export function situationOf(state: State): Situation {
  const { tables, bands, conditions, age, weather } = state;
  const isCurrent =
    latest?.bands === bands &&
    latest.conditions === conditions &&
    latest.age === age &&
    latest.weather === weather &&
    latest.tables === tables;
  if (!latest || !isCurrent) latest = assess(state);
  return latest;
}

export function anyHolds(state: State, facts: readonly Fact[]): boolean {
  return facts.some((fact) => {
    const [subject, id] = fact.split(".");
    if (subject === "age" || subject === "weather") return state[subject] === id;
    return id === undefined
      ? state.conditions.some((name) => name === fact)
      : ATTRIBUTES.some((name) => name === subject && state.bands[name] === id);
  });
}

function assess(state: State): Situation {
  const { tables, bands, conditions, age, weather, attributes } = state;
  const rulebook = rulebookOf(state);
  const stretches = ATTRIBUTES.map((name) => stretchAt(rulebook.scaleOf[name], attributes[name]));
  const influences = conditions.map((name) => rulebook.conditions[name]);
  for (const { influence } of stretches) influences.push(influence);
  influences.push(rulebook.ages[age], rulebook.weather[weather]);

  const rates = rulebook.rates.slice();
  const urges: Record<Urge, Pace | undefined> = { vomit: undefined, hiccup: undefined, thirst: undefined };
  for (const { rates: more, urges: own } of influences) {
    if (more) for (let index = 0; index < more.length; index++) rates[index] = (rates[index] ?? 0) + (more[index] ?? 0);
    if (own)
      for (const urge of URGES)
        if (own[urge] && own[urge][1] < (urges[urge]?.[1] ?? Number.POSITIVE_INFINITY)) urges[urge] = own[urge];
  }
  for (const { holds } of influences) if (holds) for (const name of holds) rates[GAUGES.indexOf(name)] = 0;
  return { tables, bands, conditions, age, weather, stretches, influences, rates, urges };
}

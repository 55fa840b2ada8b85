import { derived } from "@core/kit";
import type { State } from "../state/state.ts";
import { ATTRIBUTES, GAUGES, URGES, type Urge } from "../tables/names.ts";
import { type BandRange, bandAt, type CompiledEffect, type Rates, type Rulebook } from "../tables/rulebook.ts";
import type { Fact } from "../tables/tables.ts";

type Source = Pick<State, "conditions" | "age" | "weather">;
type Pace = readonly [fewest: number, most: number];

/** Everything that is acting on him, added up. */
export interface Situation extends Source {
  readonly book: Rulebook;
  /** In the order of `ATTRIBUTES`. */
  readonly ranges: readonly BandRange[];
  /** Those of his conditions, his bands, his age and the weather, in that order. */
  readonly effects: readonly CompiledEffect[];
  /** His drift while awake. */
  readonly rates: Rates;
  /** Where several things give him the same urge, the most pressing sets its pace. */
  readonly urges: Readonly<Record<Urge, Pace | undefined>>;
}

/** The rules ask many times for each time that the answer changes. Its sources are replaced and never changed, so `===` tells. */
const memoFor = derived((_bands: State["bands"]): { situation?: Situation } => ({}));

export function situationOf(state: State, book: Rulebook): Situation {
  const memo = memoFor(state.bands);
  const known = memo.situation;
  const isCurrent =
    known?.book === book &&
    known.conditions === state.conditions &&
    known.age === state.age &&
    known.weather === state.weather;
  if (isCurrent) return known;
  memo.situation = assess(state, book);
  return memo.situation;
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

function assess(state: State, book: Rulebook): Situation {
  const { conditions, age, weather, attributes } = state;
  const ranges = ATTRIBUTES.map((name) => bandAt(book.scaleOf[name], attributes[name]));
  const effects = conditions.map((name) => book.conditions[name]);
  for (const { effect } of ranges) effects.push(effect);
  effects.push(book.ages[age], book.weather[weather]);

  const rates = book.rates.slice();
  const urges: Record<Urge, Pace | undefined> = { vomit: undefined, hiccup: undefined, thirst: undefined };
  for (const { rates: more, urges: own } of effects) {
    if (more) for (let index = 0; index < more.length; index++) rates[index] = (rates[index] ?? 0) + (more[index] ?? 0);
    if (own)
      for (const urge of URGES)
        if (own[urge] && own[urge][1] < (urges[urge]?.[1] ?? Number.POSITIVE_INFINITY)) urges[urge] = own[urge];
  }
  for (const { holds } of effects) if (holds) for (const name of holds) rates[GAUGES.indexOf(name)] = 0;
  return { book, conditions, age, weather, ranges, effects, rates, urges };
}

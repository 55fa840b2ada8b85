import { derived } from "@core/kit";
import type { State } from "../state/state.ts";
import { thingsInUse } from "../state/story.ts";
import { ATTRIBUTES, GAUGES, URGES, type Urge } from "../tables/names.ts";
import { type BandRange, bandAt, type CompiledEffect, type Rates, type Rulebook } from "../tables/rulebook.ts";

type Source = Pick<State, "conditions" | "age" | "weather" | "story" | "destiny">;
type Pace = readonly [fewest: number, most: number];

/** Everything that is acting on him, added up. */
export interface Situation extends Source {
  readonly book: Rulebook;
  /** In the order of `ATTRIBUTES`. */
  readonly ranges: readonly BandRange[];
  /** Those of his conditions, his bands, his age, the weather and his story, in that order. */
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
    known.weather === state.weather &&
    known.story === state.story &&
    known.destiny === state.destiny;
  if (isCurrent) return known;
  memo.situation = assess(state, book);
  return memo.situation;
}

function assess(state: State, book: Rulebook): Situation {
  const { conditions, age, weather, attributes, story, destiny } = state;
  const ranges = ATTRIBUTES.map((name) => bandAt(book.scaleOf[name], attributes[name]));
  const effects = conditions.map((name) => book.conditions[name]);
  for (const { effect } of ranges) effects.push(effect);
  effects.push(book.ages[age], book.weather[weather], ...storyEffects(state, book));

  const rates = book.rates.slice();
  const urges: Record<Urge, Pace | undefined> = { vomit: undefined, hiccup: undefined, thirst: undefined };
  for (const { rates: more, urges: own } of effects) {
    if (more) for (let index = 0; index < more.length; index++) rates[index] = (rates[index] ?? 0) + (more[index] ?? 0);
    if (own)
      for (const urge of URGES)
        if (own[urge] && own[urge][1] < (urges[urge]?.[1] ?? Number.POSITIVE_INFINITY)) urges[urge] = own[urge];
  }
  for (const { holds } of effects) if (holds) for (const name of holds) rates[GAUGES.indexOf(name)] = 0;
  return { book, conditions, age, weather, story, destiny, ranges, effects, rates, urges };
}

/** An adult life takes the place of the teenager that he was. */
function storyEffects({ story, destiny }: State, book: Rulebook): CompiledEffect[] {
  if (!story) return [];
  const facts = [
    destiny ? `destiny.${destiny}` : `teen.${story.teen ?? ""}`,
    `vice.${story.vice ?? ""}`,
    ...thingsInUse(story).map((thing) => `owns.${thing}`),
  ];
  return facts.flatMap((fact) => book.storyEffects.get(fact) ?? []);
}

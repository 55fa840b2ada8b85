// The names that the rules depend on. Everything else in the tables is named by whoever writes them.

export const ATTRIBUTES = [
  "nutrition",
  "mood",
  "social",
  "hygiene",
  "study",
  "health",
  "discipline",
  "alcohol",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Everything that a modifier can change. */
export const GAUGES: readonly [...typeof ATTRIBUTES, "lifespan"] = [...ATTRIBUTES, "lifespan"];
export type Gauge = (typeof GAUGES)[number];

/** Points to add to each attribute, and hours to add to the lifespan. */
export type Changes = { readonly [Name in Gauge]?: number };

/** Conditions that an action or an incident can bring on, ease or cure. */
export const AILMENTS = ["coma", "sick", "hangover", "diarrhoea", "thirsty"] as const;
export type Ailment = (typeof AILMENTS)[number];

export const CONDITIONS = [
  "asleep",
  "away",
  "coma",
  "sick",
  "hangover",
  "diarrhoea",
  "thirsty",
  "fading",
  "dirty-room",
  "invited",
  "enrolled",
  "expelled",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Ailments that pass by themselves. */
export const PASSING = ["hangover", "diarrhoea"] as const;
export type Passing = (typeof PASSING)[number];

export const URGES = ["vomit", "hiccup", "thirst"] as const;
export type Urge = (typeof URGES)[number];

export const AGES = ["baby", "child", "teenager", "adult", "old"] as const;
export type Age = (typeof AGES)[number];

export const WEATHERS = ["clear", "cloud", "fog", "rain", "storm", "snow", "heat"] as const;
export type Weather = (typeof WEATHERS)[number];

export const MENUS = ["food", "fun", "social", "hygiene", "duties", "health", "leisure", "discipline"] as const;
export type Menu = (typeof MENUS)[number];

export const DIRT_KINDS = ["dropping", "runny", "vomit", "litter"] as const;
export type DirtKind = (typeof DIRT_KINDS)[number];

/** The inputs that are not actions of the tables. */
export const COMMANDS = ["interrupt", "accept-school", "decline-school"] as const;

export const CAUSES = [
  "old-age",
  "worn-out",
  "hunger",
  "filth",
  "sickness",
  "alcohol",
  "beating",
  "accident",
  "poor-health",
] as const;
export type Cause = (typeof CAUSES)[number];

export const REASONS = [
  "ended",
  "unknown-action",
  "asleep",
  "coma",
  "away",
  "busy",
  "idle",
  "not-invited",
  "not-enrolled",
  "expelled",
  "school-done",
  "gates-closed",
  "closed",
  "once-a-day",
  "floor-clean",
  "no-coma",
  "not-ill",
  "too-young",
  "too-hungry",
  "too-sick",
  "too-drunk",
  "too-smelly",
  "too-angry",
  "disobedient",
] as const;
export type Reason = (typeof REASONS)[number];

/** What a story adds to a refusal, whose `reason` stays one that every program knows. */
export const DETAILS = [
  "no-money",
  "no-dilemma",
  "not-a-choice",
  "no-minigame",
  "not-for-sale",
  "not-his",
  "no-room",
] as const;
export type Detail = (typeof DETAILS)[number];

export function byName<Name extends string, Value>(
  names: readonly Name[],
  valueFor: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueFor(name)])) as Record<Name, Value>;
}

/** The keys of `state.due`. A new one needs an upgrade, in `upgrades.ts`, for the saves that lack it. */
export const TIMERS = [
  "dropping",
  "sickness",
  "vomit",
  "hiccup",
  "thirst",
  "hangover",
  "diarrhoea",
  "weather",
] as const;
export type Timer = (typeof TIMERS)[number];

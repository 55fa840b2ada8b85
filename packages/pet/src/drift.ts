// The passive modifiers. A gauge is exactly `level * DAY - wear`, so a drift of one point a day moves it by one each
// second, and any stretch of time is a single multiplication with nothing to round.
import { DAY, NEVER } from "./clock.ts";
import { has } from "./condition.ts";
import { checkHealth, isSpent, levelOf, setLevel } from "./gauge.ts";
import { situationOf } from "./situation.ts";
import type { State } from "./state.ts";
import { GAUGES } from "./tables/names.ts";
import { type Influence, rulebookOf } from "./tables/rulebook.ts";

/** When drift next takes an attribute out of its band or to its lowest, or moves the lifespan. Until then the rates hold. */
export function nextCrossing(state: State): number {
  if (has(state, "asleep")) return NEVER;
  const { rates, stretches } = situationOf(state);
  let seconds = NEVER;
  rulebookOf(state).scales.forEach(({ gauge, min, max }, index) => {
    const rate = rates[index];
    if (!rate) return;
    const level = levelOf(state, gauge);
    const exact = level * DAY - state.wear[gauge];
    const below = Math.max(min, (stretches[index]?.from ?? level) - 1);
    const top = stretches[index]?.to ?? level;
    if (rate < 0 && level > min) seconds = Math.min(seconds, Math.ceil((exact - below * DAY) / -rate));
    if (rate > 0 && top < max) seconds = Math.min(seconds, Math.floor((top * DAY - exact) / rate) + 1);
  });
  return state.time + seconds;
}

/** `seconds` must not reach past `nextCrossing`. */
export function drift(state: State, seconds: number): void {
  if (has(state, "asleep")) return;
  const { rates } = situationOf(state);
  rulebookOf(state).scales.forEach((scale, index) => {
    const rate = rates[index];
    if (!rate) return;
    const { gauge, min, max } = scale;
    const before = levelOf(state, gauge);
    const exact = Math.max(min * DAY, Math.min(before * DAY - state.wear[gauge] + rate * seconds, max * DAY));
    // `| 0` turns the negative zero that `ceil` can give into the zero that JSON would.
    const level = Math.ceil(exact / DAY) | 0;
    state.wear[gauge] = (level * DAY - exact) | 0;
    if (level !== before) setLevel(state, scale, level);
  });
}

/** If drift has taken the last of his health, he dies of whatever was taking it fastest. */
export function wasteAway(state: State): void {
  if (!isSpent(state)) return;
  const drain = ({ rates }: Influence): number => -(rates?.[GAUGES.indexOf("health")] ?? 0);
  const culprits = situationOf(state).influences.filter((influence) => influence.cause && drain(influence) > 0);
  checkHealth(state, culprits.sort((a, b) => drain(b) - drain(a))[0]?.cause);
}

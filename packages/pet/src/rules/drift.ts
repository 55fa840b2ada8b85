// The passive modifiers. A gauge is exactly `level * DAY - wear`, so a drift of one point a day moves it by one each
// second, and any stretch of time is a single multiplication with nothing to round.
import { DAY, NEVER } from "../state/clock.ts";
import type { State } from "../state/state.ts";
import { GAUGES } from "../tables/names.ts";
import type { CompiledEffect, Rulebook } from "../tables/rulebook.ts";
import { has } from "./condition.ts";
import { isHeld, watchForFlipping } from "./flipping.ts";
import { checkHealth, isOutOfHealth, levelOf, setLevel } from "./gauge.ts";
import { situationOf } from "./situation.ts";

/** When drift next takes an attribute out of its band or to its lowest, or moves the lifespan. Until then the rates hold. */
export function nextCrossing(state: State, book: Rulebook): number {
  if (has(state, "asleep")) return NEVER;
  const { rates, ranges } = situationOf(state, book);
  const { rises } = state;
  let seconds = NEVER;
  book.scales.forEach(({ gauge, min, max }, index) => {
    const rate = rates[index];
    if (!rate || isHeld(rises, gauge)) return;
    const level = levelOf(state, gauge);
    const exact = level * DAY - state.wear[gauge];
    const below = Math.max(min, (ranges[index]?.from ?? level) - 1);
    const top = ranges[index]?.to ?? level;
    if (rate < 0 && level > min) seconds = Math.min(seconds, Math.ceil((exact - below * DAY) / -rate));
    if (rate > 0 && top < max) seconds = Math.min(seconds, Math.floor((top * DAY - exact) / rate) + 1);
  });
  return state.time + seconds;
}

/** `seconds` must not reach past `nextCrossing`. */
export function drift(state: State, book: Rulebook, seconds: number): void {
  if (has(state, "asleep")) return;
  const { rates } = situationOf(state, book);
  const { rises } = state;
  book.scales.forEach((scale, index) => {
    const rate = rates[index];
    const { gauge, min, max } = scale;
    if (!rate || isHeld(rises, gauge)) return;
    const before = levelOf(state, gauge);
    const exact = Math.max(min * DAY, Math.min(before * DAY - state.wear[gauge] + rate * seconds, max * DAY));
    // `| 0` turns the negative zero that `ceil` can give into the zero that JSON would.
    const level = Math.ceil(exact / DAY) | 0;
    state.wear[gauge] = (level * DAY - exact) | 0;
    if (level === before) return;
    setLevel(state, scale, level);
    watchForFlipping(state, scale, before, level);
  });
}

/** If drift has taken the last of his health, he dies of whatever was taking it fastest. */
export function dieOfDrift(state: State, book: Rulebook): void {
  if (!isOutOfHealth(state, book)) return;
  const drain = ({ rates }: CompiledEffect): number => -(rates?.[GAUGES.indexOf("health")] ?? 0);
  const culprits = situationOf(state, book).effects.filter((effect) => effect.cause && drain(effect) > 0);
  checkHealth(state, book, culprits.sort((a, b) => drain(b) - drain(a))[0]?.cause);
}

// Tables can push a gauge up on one side of a band's edge and down on the other, directly or by way of other gauges,
// urges and conditions. It would then cross that edge every few seconds for ever. Every such circle includes a rise,
// so limiting how often a gauge rises to the same place stops them all.
// Nothing in the tables of rules 1 rises by itself.
import { HOUR, NEVER } from "../state/clock.ts";
import type { Rises, State } from "../state/state.ts";
import { GAUGES, type Gauge } from "../tables/names.ts";
import { bandAt, type Scale } from "../tables/rulebook.ts";

const WATCH_SECONDS = HOUR;
/** A vomit or a change of weather can undo a rise once or twice within a watch, and that is not flipping. */
export const MAX_RETURNS = 3;

/** Call it when a gauge has moved with no action to cause it. */
export function watchForFlipping(state: State, scale: Scale, before: number, after: number): void {
  const { gauge } = scale;
  // The lifespan has no bands, but any hour of it can end `fading`.
  const edge = gauge === "lifespan" ? after : bandAt(scale, after).from;
  if (edge <= before) return;
  const { rises, time } = state;
  const watch: Rises = rises && time < rises.until ? rises : { until: time + WATCH_SECONDS, peaks: {}, returns: {} };
  if (edge > (watch.peaks[gauge] ?? Number.NEGATIVE_INFINITY))
    state.rises = { ...watch, peaks: { ...watch.peaks, [gauge]: edge } };
  else if (!isHeld(watch, gauge))
    state.rises = { ...watch, returns: { ...watch.returns, [gauge]: (watch.returns[gauge] ?? 0) + 1 } };
}

/** A gauge that is held does not drift, until the watch ends. */
export function isHeld(rises: Rises | undefined, gauge: Gauge): boolean {
  return rises?.returns[gauge] === MAX_RETURNS;
}

export function nextRelease({ rises }: State): number {
  return rises && GAUGES.some((gauge) => isHeld(rises, gauge)) ? rises.until : NEVER;
}

export function releaseGauges(state: State): void {
  if (state.time >= nextRelease(state)) forgetRises(state);
}

export function forgetRises(state: State): void {
  if (state.rises) delete state.rises;
}

import { emit, type State } from "../state/state.ts";
import type { Cause, Changes, Gauge } from "../tables/names.ts";
import { bandAt, type Rulebook, type Scale } from "../tables/rulebook.ts";
import { die } from "./life.ts";

export function levelOf(state: State, gauge: Gauge): number {
  return gauge === "lifespan" ? state.lifespan : state.attributes[gauge];
}

/** `level` must be within the scale. */
export function setLevel(state: State, scale: Scale, level: number): void {
  const { gauge } = scale;
  if (gauge === "lifespan") {
    state.lifespan = level;
    return;
  }
  const rose = level > state.attributes[gauge];
  const { id } = bandAt(scale, level);
  state.attributes[gauge] = level;
  if (id === state.bands[gauge]) return;
  const bands = { ...state.bands };
  bands[gauge] = id;
  state.bands = bands;
  emit(state, { type: "band-changed", attribute: gauge, band: id, rose });
}

/** Applies modifiers within each gauge's range, and returns the difference that they really made. */
export function applyChanges(state: State, book: Rulebook, changes: Changes): Changes {
  const applied: Partial<Record<Gauge, number>> = {};
  for (const scale of book.scales) {
    const { gauge, min, max } = scale;
    const change = changes[gauge];
    if (!change) continue;
    const before = levelOf(state, gauge);
    const after = Math.max(min, Math.min(before + change, max));
    if (after === min) state.wear[gauge] = 0;
    if (after !== before) applied[gauge] = after - before;
    setLevel(state, scale, after);
    if (gauge === "alcohol" && change > 0 && bandAt(scale, after).binge) state.bingeDay ??= state.day;
  }
  return applied;
}

export function isOutOfHealth(state: State, book: Rulebook): boolean {
  return state.attributes.health === book.scaleOf.health.min;
}

/** Ends his life if his health has run out. */
export function checkHealth(state: State, book: Rulebook, cause: Cause = "poor-health"): void {
  if (isOutOfHealth(state, book)) die(state, book, cause);
}

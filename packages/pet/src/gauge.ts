import { emit } from "./event.ts";
import { die } from "./life.ts";
import type { State } from "./state.ts";
import type { Cause, Changes, Gauge } from "./tables/names.ts";
import { rulebookOf, type Scale, stretchAt } from "./tables/rulebook.ts";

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
  const { id } = stretchAt(scale, level);
  state.attributes[gauge] = level;
  if (id === state.bands[gauge]) return;
  const bands = { ...state.bands };
  bands[gauge] = id;
  state.bands = bands;
  emit(state, { type: "band-changed", attribute: gauge, band: id, rose });
}

/** Applies modifiers within each gauge's range, and returns the difference that they really made. */
export function applyChanges(state: State, changes: Changes): Changes {
  const applied: Partial<Record<Gauge, number>> = {};
  for (const scale of rulebookOf(state).scales) {
    const { gauge, min, max } = scale;
    const change = changes[gauge];
    if (!change) continue;
    const before = levelOf(state, gauge);
    const after = Math.max(min, Math.min(before + change, max));
    if (after === min) state.wear[gauge] = 0;
    if (after !== before) applied[gauge] = after - before;
    setLevel(state, scale, after);
    if (gauge === "alcohol" && change > 0 && stretchAt(scale, after).binge) state.bingeDay ??= state.day;
  }
  return applied;
}

export function isSpent(state: State): boolean {
  return state.attributes.health === rulebookOf(state).scaleOf.health.min;
}

/** Ends his life if his health has run out. */
export function checkHealth(state: State, cause: Cause = "poor-health"): void {
  if (isSpent(state)) die(state, cause);
}

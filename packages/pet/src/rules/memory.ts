import { HOUR } from "../state/clock.ts";
import type { Memory, State } from "../state/state.ts";

const SAMPLE_SECONDS = 4 * HOUR;

export function remembers({ memories }: State, kind: Memory["kind"], id: string): boolean {
  return memories.some((memory) => memory.id === id && memory.kind === kind);
}

export function remember(state: State, kind: Memory["kind"], id: string): void {
  if (!remembers(state, kind, id)) state.memories = [...state.memories, { time: state.time, kind, id }];
}

export function nextSample({ history }: State): number {
  return (Math.floor((history.at(-1)?.time ?? 0) / SAMPLE_SECONDS) + 1) * SAMPLE_SECONDS;
}

export function keepHistory(state: State): void {
  if (state.time >= nextSample(state))
    state.history = [...state.history, { time: state.time, attributes: { ...state.attributes } }];
}

// These catch the wrong kind of argument, at a cost that every step can pay. Finding a damaged state is `parseState`'s job.
import { ensure, isRecord } from "@core/kit";
import type { State } from "./state.ts";

export function isObject(value: unknown): boolean {
  return isRecord(value);
}

export function ensureState(state: State): void {
  ensure(
    isObject(state) && isObject(state.bands) && isObject(state.attributes) && Array.isArray(state.conditions),
    "state",
    "must be a state of Pingo, from createGame or parseState",
  );
}

export function ensureName(name: string): void {
  ensure(typeof name === "string" || typeof name === "number", "name", "must be text");
}

// The browser's history. The map and a level share one address and have an entry each, so Back leads from one to the other.
import * as v from "valibot";

const ENTRY = v.object({ player: v.string(), list: v.nullable(v.string()), level: v.nullable(v.string()) });

/** It outlasts a reload, and belongs to this tab alone. `level` is null on the map. */
export type Entry = v.InferOutput<typeof ENTRY>;

export function currentEntry(): Entry | undefined {
  return v.is(ENTRY, history.state) ? history.state : undefined;
}

/** A level goes on top of the map, and in place of another level. */
export function note(entry: Entry): void {
  const isDeeper = entry.level !== null && !currentEntry()?.level;
  history[isDeeper ? "pushState" : "replaceState"](entry, "");
}

import { type State, type Thing, tablesOf } from "@core/pet";
import { entryOf } from "../art/entry.ts";

/** What his tables say of a hat or a piece of furniture. */
export function thingOf(state: State, id: string | undefined): Thing | undefined {
  return entryOf(tablesOf(state).story?.things ?? {}, id);
}

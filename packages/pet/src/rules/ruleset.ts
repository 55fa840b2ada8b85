import type { State } from "../state/state.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import type { Tables } from "../tables/tables.ts";
import type { Inheritance } from "./inheritance.ts";

/** Everything that one version of the rules may do differently from another. A released one never changes. */
export interface Ruleset {
  /** The built-in tables, which a state refers to with `tables: null`. */
  readonly tables: Tables;
  /** What `createGame` takes for an option that is left out. */
  readonly defaults: { readonly seed: number; readonly name: string; readonly secondOfDay: number };
  /** Gives a newborn whatever fields this version adds to the first's. */
  readonly begin?: (state: State, book: Rulebook, inheritance: Inheritance) => void;
  /** Run in this order at every moment. Each does nothing unless its own moment has come. */
  readonly rules: readonly ((state: State, book: Rulebook) => void)[];
  /** Each gives the next time at which some rule has work to do. Time leaps to the earliest. */
  readonly moments: readonly ((state: State, book: Rulebook) => number)[];
}

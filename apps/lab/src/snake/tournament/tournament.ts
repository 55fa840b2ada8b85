import type { Entrant } from "./entrants.ts";

/** What every kind of tournament is told. */
export interface Plan {
  readonly entrants: readonly Entrant[];
  readonly seeds: readonly number[];
  /** The address of Snake, for the links. */
  readonly site: string;
}

/** How a tournament came out, as data and as text. */
export interface Outcome {
  readonly result: object;
  readonly lines: readonly string[];
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

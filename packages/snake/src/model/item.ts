import type { Cell } from "../grid/grid.ts";

export const ITEM_KINDS = ["apple", "golden", "slow", "ghost", "double", "scissors", "shield"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const TIMED_POWERS = ["slow", "ghost", "double"] as const;
export type TimedPower = (typeof TIMED_POWERS)[number];

export interface Item {
  readonly kind: ItemKind;
  readonly cell: Cell;
  /** The `timeMs` at which it vanishes; null for an apple, which stays. */
  readonly expiresAt: number | null;
}

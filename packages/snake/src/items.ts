import { type Cell, has } from "./grid.ts";
import { hasBeetleAt } from "./journey/room.ts";
import { anyOf, happens } from "./luck.ts";
import type { State } from "./state.ts";
import { terrainOf } from "./terrain.ts";

const POWER_UPS = ["slow", "ghost", "double", "scissors", "shield"] as const;
export const ITEM_KINDS = ["apple", "golden", ...POWER_UPS] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

const GOLDEN = { percent: 12, staysMs: 6500 };
const POWER_UP = { percent: 28, staysMs: 9000 };
/** Blind draws for a free cell, before the free ones are listed. */
const QUICK_TRIES = 6;

export interface Item {
  readonly kind: ItemKind;
  readonly cell: Cell;
  /** The `timeMs` at which it vanishes; null for an apple, which stays. */
  readonly expiresAt: number | null;
}

/** A loop, as in the other lookups that every step makes: a callback would be allocated at each call, even for an empty list. */
export function itemAt({ items }: State, cell: Cell): Item | undefined {
  for (let index = 0; index < items.length; index++) if (items[index]?.cell === cell) return items[index];
  return undefined;
}

export function isAppleAt(state: State, cell: Cell): boolean {
  return itemAt(state, cell)?.kind === "apple";
}

export function removeItem(state: State, item: Item): void {
  state.items = state.items.filter((other) => other !== item);
}

/** Whether a snake, a beetle or an item is on `cell`. */
export function isOccupied(state: State, cell: Cell): boolean {
  if (has(state.snake.body, cell) || (state.opponent && has(state.opponent.body, cell))) return true;
  return itemAt(state, cell) !== undefined || (state.room !== null && hasBeetleAt(state.room, cell));
}

/** Tops the board up to `count` apples. On a crowded board an apple takes the place of a bonus, or waits for room. */
export function stockApples(state: State, count: number): void {
  let missing = count;
  for (let index = 0; index < state.items.length; index++) if (state.items[index]?.kind === "apple") missing--;
  for (; missing > 0; missing--) {
    if (spawn(state, "apple", null)) continue;
    expireItems(state, Number.POSITIVE_INFINITY);
    spawn(state, "apple", null);
  }
}

/** The chance, with each apple eaten, of a golden apple and of a power-up. */
export function rollBonuses(state: State): void {
  if (!state.powerUps) return;
  if (happens(state, GOLDEN.percent)) dropGolden(state);
  const kind = happens(state, POWER_UP.percent) ? anyOf(state, POWER_UPS) : undefined;
  if (kind) spawn(state, kind, state.timeMs + POWER_UP.staysMs);
}

export function dropGolden(state: State): void {
  if (state.powerUps) spawn(state, "golden", state.timeMs + GOLDEN.staysMs);
}

export function expireItems(state: State, timeMs: number): void {
  for (const item of state.items) {
    if (item.expiresAt === null || item.expiresAt > timeMs) continue;
    removeItem(state, item);
    state.events.push({ type: "expired", kind: item.kind, cell: item.cell });
  }
}

/** Returns whether there was room. */
function spawn(state: State, kind: ItemKind, expiresAt: number | null): boolean {
  const cell = freeItemCell(state);
  if (cell === undefined) return false;
  state.items = [...state.items, { kind, cell, expiresAt }];
  state.events.push({ type: "spawned", kind, cell });
  return true;
}

function freeItemCell(state: State): Cell | undefined {
  const { itemCells } = terrainOf(state.board);
  for (let tries = 0; tries < QUICK_TRIES; tries++) {
    const cell = anyOf(state, itemCells);
    if (cell !== undefined && !isOccupied(state, cell)) return cell;
  }
  return anyOf(state, freeAmong(state, itemCells));
}

function freeAmong(state: State, cells: readonly Cell[]): Cell[] {
  // Asking a board-filling snake about each cell in turn would cost the square of its length.
  const body = new Set(state.snake.body);
  return cells.filter((cell) => !body.has(cell) && !isOccupied(state, cell));
}

import { CellSet } from "../grid/cell-set.ts";
import { type Cell, has } from "../grid/grid.ts";
import type { Game, World } from "../model/game.ts";
import type { Item, ItemKind } from "../model/item.ts";
import { anyOf, happens } from "../model/luck.ts";
import { hasBeetleAt } from "../model/room.ts";
import { itemCellsOf } from "../model/terrain.ts";

/** Blind draws for a free cell, before the free ones are listed. */
const QUICK_TRIES = 6;

/** A loop, as in the other lookups that every step makes: a callback would be allocated at each call, even for an empty list. */
export function itemAt({ items }: World, cell: Cell): Item | undefined {
  for (let index = 0; index < items.length; index++) if (items[index]?.cell === cell) return items[index];
  return undefined;
}

export function isAppleAt(world: World, cell: Cell): boolean {
  return itemAt(world, cell)?.kind === "apple";
}

export function placeItem(world: World, item: Item): void {
  world.items = [...world.items, item];
  world.events.push({ type: "spawned", kind: item.kind, cell: item.cell });
}

export function removeItem(world: World, item: Item): void {
  world.items = world.items.filter((other) => other !== item);
}

/** Whether a snake, a beetle or an item is on `cell`. */
export function isOccupied({ state, snakes }: Game, cell: Cell): boolean {
  for (const { body } of snakes) if (has(body, cell)) return true;
  return isCluttered(state, cell);
}

/** Tops the board up to `count` apples. On a crowded board an apple takes the place of a bonus, or waits for room. */
export function stockApples(game: Game, count: number): void {
  const { items } = game.state;
  let missing = count;
  for (let index = 0; index < items.length; index++) if (items[index]?.kind === "apple") missing--;
  for (; missing > 0; missing--) {
    if (spawn(game, "apple", null)) continue;
    expireItems(game.state, Number.POSITIVE_INFINITY);
    spawn(game, "apple", null);
  }
}

/** The chance, with each apple eaten, of a golden apple and of a power-up. */
export function rollBonuses(game: Game): void {
  const { state, tuning } = game;
  if (!state.powerUps) return;
  if (happens(state, tuning.golden.percent)) dropGolden(game);
  const kind = happens(state, tuning.powerUp.percent) ? anyOf(state, tuning.powerUp.kinds) : undefined;
  if (kind) spawn(game, kind, state.timeMs + tuning.powerUp.staysMs);
}

export function dropGolden(game: Game): void {
  const { state, tuning } = game;
  if (state.powerUps) spawn(game, "golden", state.timeMs + tuning.golden.staysMs);
}

export function expireItems(world: World, timeMs: number): void {
  for (const item of world.items) {
    if (item.expiresAt === null || item.expiresAt > timeMs) continue;
    removeItem(world, item);
    world.events.push({ type: "expired", kind: item.kind, cell: item.cell });
  }
}

/** Whether a beetle or an item is on `cell`. */
function isCluttered(world: World, cell: Cell): boolean {
  return itemAt(world, cell) !== undefined || (world.room !== null && hasBeetleAt(world.room, cell));
}

/** Returns whether there was room. */
function spawn(game: Game, kind: ItemKind, expiresAt: number | null): boolean {
  const { state } = game;
  const cell = freeItemCell(game);
  if (cell === undefined) return false;
  placeItem(state, { kind, cell, expiresAt });
  return true;
}

function freeItemCell(game: Game): Cell | undefined {
  const { state } = game;
  const itemCells = itemCellsOf(state.board);
  for (let tries = 0; tries < QUICK_TRIES; tries++) {
    const cell = anyOf(state, itemCells);
    if (cell !== undefined && !isOccupied(game, cell)) return cell;
  }
  // Asking a board-filling snake about each cell in turn would cost the square of its length.
  const bodies = new CellSet(state.board);
  for (const { body } of game.snakes) bodies.addAll(body);
  const free = itemCells.filter((cell) => !bodies.has(cell) && !isCluttered(state, cell));
  return anyOf(state, free);
}

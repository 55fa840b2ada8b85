// What is on the shop's shelves.
import { type State, tablesOf } from "@core/pet";

export const SHELVES = ["food", "hat", "furniture"] as const;
export type Shelf = (typeof SHELVES)[number];

export interface Ware {
  readonly id: string;
  readonly shelf: Shelf;
  readonly price: number;
  readonly isHis: boolean;
  /** On his head, or in the room. */
  readonly isInUse: boolean;
  /** The reais that he lacks for it, his debt included. */
  readonly missing: number;
}

/** A meal that is bought in the shop. */
export function isSnack({ kind, price = 0 }: { readonly kind?: string; readonly price?: number }): boolean {
  return kind === "meal" && price > 0;
}

/** The cheapest first. */
export function waresOn(state: State, shelf: Shelf): Ware[] {
  const { actions, story: tables } = tablesOf(state);
  const { money = 0, things = [], hat, placed = {} } = state.story ?? {};
  const priced =
    shelf === "food"
      ? Object.entries(actions).filter(([, action]) => isSnack(action))
      : Object.entries(tables?.things ?? {}).filter(([, { kind }]) => kind === shelf);
  return priced
    .map(([id, { price = 0 }]): Ware => {
      const isHis = shelf !== "food" && things.includes(id);
      const missing = isHis || price === 0 ? 0 : Math.max(0, price - money);
      return { id, shelf, price, isHis, isInUse: isHis && (id === hat || Object.hasOwn(placed, id)), missing };
    })
    .sort((a, b) => a.price - b.price);
}

export function roomFor(state: State): number {
  return tablesOf(state).story?.roomFor ?? 0;
}

export function piecesOut({ story }: State): number {
  return Object.keys(story?.placed ?? {}).length;
}

export function isRoomFull(state: State): boolean {
  return piecesOut(state) >= roomFor(state);
}

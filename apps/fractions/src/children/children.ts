// Who is playing on this device. Practice, lessons and the islands all ask here, so a child has one name everywhere.
//
//   const child = currentChild() ?? (await askWhoPlays());   // askWhoPlays is in chooser.ts: import it on demand
//   createGame({ practice: { progress: progressOfChild(child.id) } });
//   updateProgress(child.id, (progress) => progressOf(state, progress));
//
// Keep anything else about a child in a store of your own, under her `id`. Read the current child once, when a game
// begins, and keep her for that game: another tab may choose someone else meanwhile.
import { createGame, type Progress, parseProgress, progressOf } from "@core/fractions";
import { randomId } from "@core/shell/seed";
import { type Format, Store } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import * as v from "valibot";
import { warnOnce } from "../storage-warning.ts";
import { nameKey, tidyName } from "./names.ts";

export interface Child {
  /** Random, and never used again. */
  readonly id: string;
  readonly name: string;
}

interface Children {
  /** An id, or null while nobody has said who she is. */
  readonly current: string | null;
  /** The one chosen last comes first. */
  readonly children: readonly (Child & { readonly progress: Progress })[];
}

export const CHILDREN: Format<Children> = {
  key: "fliperama.fractions.children",
  upgrades: [],
  schema: v.object({
    current: v.nullable(v.string()),
    children: v.array(v.object({ id: v.string(), name: v.string(), progress: checkedBy(parseProgress) })),
  }),
  initial: { current: null, children: [] },
};

let opened: Store<Children> | undefined;

function store(): Store<Children> {
  opened ??= new Store(CHILDREN, warnOnce("os nomes de quem joga"));
  return opened;
}

/** The one chosen last comes first. */
export function listChildren(): Child[] {
  return store()
    .reload()
    .children.map(({ id, name }) => ({ id, name }));
}

export function currentChild(): Child | undefined {
  return listChildren().find(({ id }) => id === store().value.current);
}

/** Makes the child of this name the current one, and adds her if she is new here. Case and accents do not matter. */
export function chooseChild(name: string): Child {
  const known = listChildren().find((child) => nameKey(child.name) === nameKey(name));
  const child = known ?? { id: randomId(), name: tidyName(name) };
  const progress = progressOfChild(child.id);
  store().update(({ children }) => ({
    current: child.id,
    children: [{ ...child, progress }, ...children.filter(({ id }) => id !== child.id)],
  }));
  return child;
}

/** From here on, games belong to nobody. */
export function chooseNobody(): void {
  store().update((all) => ({ ...all, current: null }));
}

/** Forgets her name and her progress. What other stores keep under her id is theirs to delete. */
export function removeChild(removed: string): void {
  store().update((all) => ({ ...all, children: all.children.filter(({ id }) => id !== removed) }));
}

/** What she has shown in each skill. It is empty for a child who has not played. */
export function progressOfChild(child: string): Progress {
  const { children } = store().reload();
  return children.find(({ id }) => id === child)?.progress ?? progressOf(createGame());
}

/** `change` gets her latest progress, which another tab may have written. */
export function updateProgress(child: string, change: (latest: Progress) => Progress): void {
  store().update((all) => ({
    ...all,
    children: all.children.map((one) => (one.id === child ? { ...one, progress: change(one.progress) } : one)),
  }));
}

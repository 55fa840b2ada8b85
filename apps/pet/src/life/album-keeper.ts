import { InputError, type State } from "@core/pet";
import {
  type AchievementId,
  bury,
  createHousehold,
  graveOf,
  type Household,
  MAX_GRAVES,
  mergeHouseholds,
  noteLife,
  parseHousehold,
  removeGrave,
} from "@core/pet/household";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import { checkedBy } from "@core/shell/store-format";
import { type FileProblem, fromFile, type Opened, toFile } from "./file.ts";
import type { Pet } from "./save.ts";

/** A key of its own, so that a damaged rabbit never costs a grave. The household has its own version. */
export const ALBUM: Format<Household> = {
  key: "fliperama.pet.album",
  upgrades: [],
  schema: checkedBy(parseHousehold),
  initial: createHousehold(),
};

export interface AlbumWatcher {
  earned(achievements: readonly AchievementId[]): void;
  cannotSave(problem: StorageProblem): void;
}

/** The album of this browser. Any tab may add to it, since every change is made to what storage holds at that moment. */
export class AlbumKeeper {
  readonly #watcher: AlbumWatcher;
  #store: Store<Household>;
  /** The album as it should be, while storage will not take it. */
  #unsaved?: Household;

  constructor(watcher: AlbumWatcher) {
    this.#watcher = watcher;
    this.#store = new Store(ALBUM, watcher.cannotSave);
  }

  get household(): Household {
    this.#change((latest) => latest);
    return this.#unsaved ?? this.#store.value;
  }

  /** Takes in his life so far and, if it is over and there is room, his grave. */
  keep({ state, generation }: Pet): void {
    this.#change((latest) => {
      const hasRoom = latest.graves.length < MAX_GRAVES;
      const kept = state.cause && hasRoom ? bury(latest, state, generation) : noteLife(latest, state);
      this.#watcher.earned(kept.achievements.filter((id) => !latest.achievements.includes(id)));
      return kept;
    });
  }

  /** Whether `keep` has anything to do. It does not look at storage, and so can be asked at every step. */
  lacks(state: State): boolean {
    const known = this.#unsaved ?? this.#store.value;
    return state.cause !== null || noteLife(known, state) !== known;
  }

  /** Whether his grave would outlast the page. */
  isBuried({ state }: Pet): boolean {
    const id = state.cause && graveOf(state).id;
    return this.household.graves.some((grave) => grave.id === id) && !this.#unsaved;
  }

  /** How many of its graves this one lacks. */
  gravesNewIn({ graves }: Household): number {
    const had = new Set(this.household.graves.map(({ id }) => id));
    return graves.filter(({ id }) => !had.has(id)).length;
  }

  /** Adds all of another album, or none of it if there is no room. */
  merge(other: Household): boolean {
    const fits = this.#hasRoomFor(other);
    if (fits) this.#change((latest) => mergeHouseholds(latest, other));
    return fits;
  }

  remove(id: string): void {
    this.#change((latest) => removeGrave(latest, id));
  }

  toFile(pet: Pet | null): Blob {
    return toFile(pet, this.household);
  }

  /** Reads a file, and changes nothing. */
  async open(file: Blob): Promise<Opened | FileProblem> {
    const found = await fromFile(file);
    return found.kind === "save" && !this.#hasRoomFor(found.album) ? { kind: "no-room" } : found;
  }

  #hasRoomFor(other: Household): boolean {
    return this.household.graves.length + this.gravesNewIn(other) <= MAX_GRAVES;
  }

  #change(change: (latest: Household) => Household): void {
    const unsaved = this.#unsaved;
    // A store whose write has failed stops reading, and would later write over the graves of another tab.
    if (unsaved) this.#store = new Store(ALBUM, this.#watcher.cannotSave);
    try {
      const isSafe = this.#store.update((latest) => change(unsaved ? mergeHouseholds(latest, unsaved) : latest));
      this.#unsaved = isSafe ? undefined : this.#store.value;
    } catch (error) {
      // Another tab has filled the album meanwhile. This one's graves stay in the page, to be seen and exported.
      if (!(error instanceof InputError && unsaved)) throw error;
      this.#unsaved = change(unsaved);
    }
  }
}

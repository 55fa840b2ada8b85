// What this browser remembers of the minigames. Losing it loses nothing of his life.
import type { State } from "@core/pet";
import { type Format, type StorageProblem, Store } from "@core/shell/store";
import * as v from "valibot";
import type { MinigameId } from "./words/offers.ts";

/** A game is offered in full this many times, or until it is played. */
const INVITATIONS = 3;
const whole = v.pipe(v.number(), v.safeInteger());

const SCHEMA = v.object({
  invitations: v.record(v.string(), whole),
  /** The rabbit's seed and the start of his action say whose it is. Its own engine checks `game`, once that has loaded. */
  unfinished: v.nullable(v.object({ seed: whole, startedAt: whole, id: v.string(), game: v.unknown() })),
});
type Remembered = v.InferOutput<typeof SCHEMA>;

export const MINIGAME_MEMORY: Format<Remembered> = {
  key: "fliperama.pet.minigames",
  upgrades: [],
  schema: SCHEMA,
  initial: { invitations: {}, unfinished: null },
};

export class Memory {
  readonly #store: Store<Remembered>;

  constructor(cannotSave: (problem: StorageProblem) => void) {
    this.#store = new Store(MINIGAME_MEMORY, cannotSave);
  }

  /** Uses up one of a game's invitations. Returns false if none was left. */
  invite(id: MinigameId): boolean {
    const made = this.#store.reload().invitations[id] ?? 0;
    if (made < INVITATIONS) this.#setInvitations(id, made + 1);
    return made < INVITATIONS;
  }

  stopInviting(id: MinigameId): void {
    this.#setInvitations(id, INVITATIONS);
  }

  /** The game that was left in the middle of the action that he is on, if any. */
  unfinished({ seed, activity }: State, id: MinigameId): unknown {
    const { unfinished: kept } = this.#store.reload();
    return kept?.seed === seed && kept.startedAt === activity?.startedAt && kept.id === id ? kept.game : undefined;
  }

  keep({ seed, activity }: State, id: MinigameId, game: unknown): void {
    const unfinished = activity && { seed, startedAt: activity.startedAt, id, game };
    this.#store.update((latest) => ({ ...latest, unfinished }));
  }

  forget(): void {
    this.#store.update((latest) => (latest.unfinished ? { ...latest, unfinished: null } : latest));
  }

  #setInvitations(id: MinigameId, made: number): void {
    this.#store.update((latest) => ({ ...latest, invitations: { ...latest.invitations, [id]: made } }));
  }
}

import type { KeptLetter, LetterStore } from "@core/room-protocol/outbox";

/** Stands in for a pupil's local storage. */
export function lettersInMemory(): LetterStore {
  let letters: readonly KeptLetter[] = [];
  return {
    read: () => letters,
    update(change): void {
      letters = change(letters);
    },
  };
}

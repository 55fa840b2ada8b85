import type { Keeper } from "../life/keeper.ts";
import type { Pet } from "../life/save.ts";
import type { Settings } from "../settings.ts";
import type { Voice } from "../words/voice.ts";

/** A rabbit who is to move in, from the adoption form or from a file. */
export interface Newcomer {
  readonly pet: Pet;
  readonly isAdopted: boolean;
}

/** Draws a card, afresh whenever a choice on it is made. */
export type Card = (desk: Desk) => HTMLElement;

/** What a card can read and do. */
export interface Desk {
  readonly keeper: Keeper;
  settings(): Settings;
  voice(): Voice;
  change(settings: Partial<Settings>): void;
  changeLanguage(language: Settings["language"]): Promise<void>;
  /** Goes back to the game, or to the card that stands in its way. */
  resume(): void;
  /** The same, once the card that is open has had its answer: an account is read, and a question declined. Esc does it too. */
  leave(): void;
  /** Takes him from another tab. */
  bringBack(): void;
  /** Sets the room and the bars up again, for his new name or pace. */
  restage(): void;
  /** Opens the adoption form, or another in its place, which stays open until it is left or its rabbit moves in. */
  adoptAnother(form?: Card): void;
  /** Takes a rabbit in, after asking if that would erase another. */
  offer(newcomer: Newcomer): void;
  /** Takes in the rabbit on offer. */
  accept(): void;
}

import type { Mod } from "@core/pet";
import type { Household } from "@core/pet/household";
import type { AlbumKeeper } from "../life/album-keeper.ts";
import type { Keeper } from "../life/keeper.ts";
import type { Pet } from "../life/save.ts";
import type { Settings } from "../settings.ts";
import type { Labels } from "../words/en.ts";
import type { Voice } from "../words/voice.ts";

/** A rabbit who is to move in, from the adoption form, an obituary or a file. */
export interface Newcomer {
  readonly pet: Pet;
  /** Of one who comes from a file: the album that joins this one as he moves in. Any other is newly born. */
  readonly album?: Household;
  /** Of an heir: whom he may replace with no question asked, and what is said as he arrives. */
  readonly father?: Pet;
  readonly greeting?: string;
}

/** Draws a card, afresh whenever a choice on it is made. */
export type Card = (context: CardContext) => HTMLElement;

/** What a card can read and do. */
export interface CardContext {
  readonly keeper: Keeper;
  settings(): Settings;
  labels(): Labels;
  /** Not for the cards of the first load, which may be shown before it has come. By default it speaks of the rabbit at home. */
  voice(pet?: () => Pet): Voice;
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
  /** Opens the adoption form for a rabbit who will live by this mod. */
  adoptWith(mod: Mod): void;
  /** Shows a card in place of the one that is open. Leaving it goes to `back`, or else resumes. */
  show(card: Card, back?: Card): void;
  /** Opens a card afresh, if it is still the one that is open. */
  refresh(card: Card): void;
  openAlbum(): void;
  /** The album comes with the rest of the game, so a task may have to wait for it. */
  withAlbum(task: (album: AlbumKeeper) => void): void;
  /** Adds an album from a file to this one, and shows the result. */
  takeAlbum(album: Household): void;
  /** Takes a rabbit in, after asking if that would erase another. */
  offer(newcomer: Newcomer): void;
  /** Takes in the rabbit on offer. */
  accept(): void;
}

import type { Input, State } from "@core/pet";
import type { StoryWords } from "@core/pet/story/pt";
import type { Words } from "@core/pet/text";
import type { Shelf } from "./wares.ts";
import type { ShopLabels } from "./words/labels.ts";

/** What the shop, and the moving of furniture, can read and do. */
export interface Counter {
  readonly words: Words;
  readonly things: StoryWords["things"];
  readonly labels: ShopLabels;
  state(): State;
  give(input: Input): void;
  /** Leaves the shop, to move furniture about, starting with this piece. */
  arrange(id: string): void;
  /** Goes back to the game. */
  close(): void;
  announce(message: string): void;
}

/** Where the player is in the shop. It is kept from one visit to the next. */
export interface Browsing {
  shelf: Shelf;
  readonly picked: Partial<Record<Shelf, string>>;
}

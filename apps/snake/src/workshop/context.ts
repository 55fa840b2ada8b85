import type { App } from "../shows/show.ts";
import type { Draft, Drafts } from "./stored/drafts.ts";
import type { Medals } from "./stored/medals.ts";
import type { WorkshopWords } from "./words/en.ts";

/** What the workshop's screens can use, and where they can lead. */
export interface Workshop {
  readonly app: App;
  readonly words: WorkshopWords;
  readonly drafts: Drafts;
  readonly medals: Medals;
  showCourses(): void;
  showDrafts(): void;
  /** Opens a draft in the editor, or with none, a new one. */
  edit(draft?: Omit<Draft, "id"> & { readonly id?: string }): void;
}

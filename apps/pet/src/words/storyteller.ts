import type { quip, storyAbout } from "@core/pet/story/pt";
import { hideNotice, showNotice } from "@core/shell/notice";

/** The words of his story in one language. */
export interface Storyteller {
  readonly storyAbout: typeof storyAbout;
  readonly quip: typeof quip;
}

/** Fetches a storyteller when one is first asked for, and again each time until it has come. */
export class StoryDownload {
  teller?: Storyteller;
  readonly #download: () => Promise<Storyteller>;

  constructor(download: () => Promise<Storyteller>) {
    this.#download = download;
  }

  /** If it cannot be had, the player is shown `complaint`. */
  async fetch(complaint: string): Promise<Storyteller | undefined> {
    this.teller ??= await this.#download().catch(() => undefined);
    if (this.teller) hideNotice(complaint);
    else showNotice(complaint);
    return this.teller;
  }
}

import type { Mod, State } from "@core/pet";
import type { QuipsTold, quip, StoryWords, storyAbout } from "@core/pet/story/pt";
import { hideNotice, showNotice } from "@core/shell/notice";
import type { StoryLabels } from "./story-en.ts";

/** The words of his story in one language. */
export interface Storyteller {
  readonly storyAbout: typeof storyAbout;
  readonly quip: typeof quip;
  storyLabelsAbout(name: string): StoryLabels;
}

/** Those words about one rabbit, with the page's own. */
export interface Tale extends StoryWords {
  readonly labels: StoryLabels;
  quip(state: State, action: string, told: QuipsTold): ReturnType<typeof quip>;
}

export function taleAbout(teller: Storyteller, name: string, mod?: Mod): Tale {
  const words = teller.storyAbout(name, mod);
  return {
    ...words,
    labels: teller.storyLabelsAbout(name),
    quip: (state, action, told) => teller.quip(state, action, words, told),
  };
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

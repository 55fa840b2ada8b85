import { type Mod, WAKING } from "@core/pet";
import type { narrate, recall, Words } from "@core/pet/text";
import type { Pet } from "../life/save.ts";
import { ShownClock } from "../life/shown-clock.ts";
import type { Labels } from "./en.ts";
import { clockText } from "./figures.ts";
import { type StoryDownload, type Storyteller, type Tale, taleAbout } from "./storyteller.ts";

/** They come with the language, since any value imported from `@core/pet/text` would bring in both languages. */
interface Narrator {
  readonly narrate: typeof narrate;
  readonly recall: typeof recall;
}

/** One language, about no rabbit in particular. */
export interface Translation extends Narrator {
  labelsAbout(name: string): Labels;
  wordsAbout(name: string, mod?: Mod): Words;
  readonly download: StoryDownload;
}

/** Everything that can be said, in one language and about one rabbit: the engine's words, and the page's own labels. */
export interface Voice extends Narrator {
  readonly words: Words;
  readonly labels: Labels;
  readonly clock: ShownClock;
  /** The words of his story, once they have been downloaded. */
  story(): Tale | undefined;
  /** Downloads them if need be. A failure is told to the player and gives `undefined`, and the next call tries again. */
  loadStory(): Promise<Tale | undefined>;
  /** The same, for the story of any rabbit. */
  loadStoryteller(): Promise<Storyteller | undefined>;
}

/** `pet` gives him as he is at the moment, since what is said of the time must keep up with him. */
export function voiceFor({ wordsAbout, labelsAbout, download, ...narrator }: Translation, pet: () => Pet): Voice {
  const { name, mod } = pet().state;
  const [words, labels, clock] = [wordsAbout(name, mod), labelsAbout(name), new ShownClock(pet)];
  let tale: Tale | undefined;
  const story = (): Tale | undefined => (tale ??= download.teller && taleAbout(download.teller, name, mod));
  const loadStoryteller = (): Promise<Storyteller | undefined> => download.fetch(labels.noStory);
  const loadStory = (): Promise<Tale | undefined> => loadStoryteller().then(story);
  const voice = { ...narrator, words, labels, clock, story, loadStory, loadStoryteller };
  if (pet().clock.pace === "story") return voice;
  // The engine's words name the hours of his own clock.
  const refusals = {
    ...words.refusals,
    get asleep(): string {
      return labels.asleepUntil(clockText(clock.minuteOfNext(WAKING)));
    },
    get "once-a-day"(): string {
      return labels.notAgainUntil(clockText(clock.minuteOfNext(0)));
    },
  };
  return { ...voice, words: { ...words, refusals } };
}

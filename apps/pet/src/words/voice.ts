import { type Mod, WAKING } from "@core/pet";
import type { narrate, recall, Words } from "@core/pet/text";
import { systemLanguage } from "@core/shell/language";
import type { Pet } from "../life/save.ts";
import { ShownClock } from "../life/shown-clock.ts";
import type { Settings } from "../settings.ts";
import type { Labels } from "./en.ts";
import { clockText } from "./figures.ts";
import { StoryDownload, type Storyteller, type Tale, taleAbout } from "./storyteller.ts";

/** They come with the language, since any value imported from `@core/pet/text` would bring in both languages. */
interface Narrator {
  readonly narrate: typeof narrate;
  readonly recall: typeof recall;
}

/** All of a language that the first screens need. */
export interface Signage {
  labelsAbout(name: string): Labels;
}

export interface Translation extends Narrator, Signage {
  wordsAbout(name: string, mod?: Mod): Words;
  readonly download: StoryDownload;
}

function isPortuguese(language: Settings["language"]): boolean {
  return (language === "system" ? systemLanguage() : language) === "pt";
}

/** Only the language in use is downloaded. The offline worker keeps both. */
export function loadSignage(language: Settings["language"]): Promise<Signage> {
  return isPortuguese(language) ? import("./pt.ts") : import("./en.ts");
}

export async function loadTranslation(language: Settings["language"]): Promise<Translation> {
  const isPt = isPortuguese(language);
  const [signage, life] = await Promise.all([
    loadSignage(language),
    isPt ? import("./life-pt.ts") : import("./life-en.ts"),
  ]);
  const download = new StoryDownload(() => (isPt ? import("./story-pt.ts") : import("./story-en.ts")));
  return { ...signage, ...life, download };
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

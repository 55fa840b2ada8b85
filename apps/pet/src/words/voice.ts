import { WAKING } from "@core/pet";
import type { narrate, recall, Words } from "@core/pet/text";
import { systemLanguage } from "@core/shell/language";
import type { Pet } from "../life/save.ts";
import { ShownClock } from "../life/shown-clock.ts";
import type { Settings } from "../settings.ts";
import type { Labels } from "./en.ts";
import { clockText } from "./figures.ts";

/** They come with the language, since any value imported from `@core/pet/text` would bring in both languages. */
interface Narrator {
  readonly narrate: typeof narrate;
  readonly recall: typeof recall;
}

export interface Translation extends Narrator {
  wordsAbout(name: string): Words;
  labelsAbout(name: string): Labels;
}

/** Only the language in use is downloaded. The offline worker keeps both. */
export function loadTranslation(language: Settings["language"]): Promise<Translation> {
  return (language === "system" ? systemLanguage() : language) === "pt" ? import("./pt.ts") : import("./en.ts");
}

/** Everything that can be said, in one language and about one rabbit: the engine's words, and the page's own labels. */
export interface Voice extends Narrator {
  readonly words: Words;
  readonly labels: Labels;
  readonly clock: ShownClock;
}

/** `pet` gives him as he is at the moment, since what is said of the time must keep up with him. */
export function voiceFor({ wordsAbout, labelsAbout, ...narrator }: Translation, pet: () => Pet): Voice {
  const { name } = pet().state;
  const [words, labels, clock] = [wordsAbout(name), labelsAbout(name), new ShownClock(pet)];
  if (pet().clock.pace === "story") return { ...narrator, words, labels, clock };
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
  return { ...narrator, words: { ...words, refusals }, labels, clock };
}

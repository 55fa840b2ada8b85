import { WAKING } from "@core/pet";
import { type Words, wordsFor } from "@core/pet/text";
import { LANGUAGES, systemLanguage } from "@core/shell/language";
import type { Format } from "@core/shell/store";
import * as v from "valibot";
import type { Pet } from "./life/save.ts";
import { ShownClock } from "./life/shown-clock.ts";
import { en, type Labels } from "./words/en.ts";
import { clockText } from "./words/figures.ts";
import { pt } from "./words/pt.ts";

const SCHEMA = v.object({
  noticeSeen: v.boolean(),
  sound: v.boolean(),
  language: v.picklist(["system", ...LANGUAGES]),
  realWeather: v.boolean(),
});
export type Settings = v.InferOutput<typeof SCHEMA>;

export const SETTINGS: Format<Settings> = {
  key: "fliperama.pet.settings",
  upgrades: [],
  schema: SCHEMA,
  initial: { noticeSeen: false, sound: true, language: "system", realWeather: false },
};

/** Everything that can be said, in one language and about one rabbit: the engine's words, and the page's own labels. */
export interface Voice {
  readonly words: Words;
  readonly labels: Labels;
  readonly clock: ShownClock;
}

/** `pet` gives him as he is at the moment, since what is said of the time must keep up with him. */
export function voiceFor({ language }: Settings, pet: () => Pet): Voice {
  const spoken = language === "system" ? systemLanguage() : language;
  const { name } = pet().state;
  const [words, labels, clock] = [wordsFor(spoken, name), { pt, en }[spoken](name), new ShownClock(pet)];
  if (pet().clock.pace === "story") return { words, labels, clock };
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
  return { words: { ...words, refusals }, labels, clock };
}

import { type Words, wordsFor } from "@core/pet/text";
import { LANGUAGES, systemLanguage } from "@core/shell/language";
import type { Format } from "@core/shell/store";
import * as v from "valibot";
import { en, type Labels } from "./words/en.ts";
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
}

export function voiceFor({ language }: Settings, name = "Pingo"): Voice {
  const spoken = language === "system" ? systemLanguage() : language;
  return { words: wordsFor(spoken, name), labels: { pt, en }[spoken](name) };
}

import { systemLanguage } from "@core/shell/language";
import type { Pet } from "../life/save.ts";
import type { Settings } from "../settings.ts";
import type { Labels } from "./en.ts";
import { StoryDownload } from "./storyteller.ts";
import { type Translation, type Voice, voiceFor } from "./voice.ts";

type Setting = Settings["language"];

/** All of a language that the first screens need. */
type FirstWords = Pick<Translation, "labelsAbout">;

/** As much of the player's language as has been downloaded. Only the one in use is, though the offline worker keeps both. */
export class ChosenLanguage {
  #setting: Setting;
  #words: FirstWords | Translation;

  /** Unless `isWhole`, the words of his life are left for `loadTheRest`. */
  static async load(setting: Setting, isWhole: boolean): Promise<ChosenLanguage> {
    return new ChosenLanguage(setting, await (isWhole ? loadTranslation(setting) : loadFirstWords(setting)));
  }

  private constructor(setting: Setting, words: FirstWords) {
    this.#setting = setting;
    this.#words = words;
  }

  /** The setting that the words were loaded for. */
  get setting(): Setting {
    return this.#setting;
  }

  labelsAbout(name: string): Labels {
    return this.#words.labelsAbout(name);
  }

  voiceFor(pet: () => Pet): Voice {
    if (!isTranslation(this.#words)) throw new Error("The words of his life come with the rest of the game");
    return voiceFor(this.#words, pet);
  }

  async loadTheRest(): Promise<void> {
    const translation = await loadTranslation(this.#setting);
    // The language may have been changed while this was on its way.
    if (!isTranslation(this.#words)) this.#words = translation;
  }

  /** Returns false, with nothing changed, if the other language cannot be downloaded. */
  async changeTo(setting: Setting): Promise<boolean> {
    const translation = await loadTranslation(setting).catch(() => undefined);
    if (!translation) return false;
    this.#words = translation;
    this.#setting = setting;
    return true;
  }
}

function isTranslation(words: FirstWords): words is Translation {
  return "wordsAbout" in words;
}

function isPortuguese(setting: Setting): boolean {
  return (setting === "system" ? systemLanguage() : setting) === "pt";
}

function loadFirstWords(setting: Setting): Promise<FirstWords> {
  return isPortuguese(setting) ? import("./pt.ts") : import("./en.ts");
}

export async function loadTranslation(setting: Setting): Promise<Translation> {
  const isPt = isPortuguese(setting);
  const [first, life] = await Promise.all([
    loadFirstWords(setting),
    isPt ? import("./life-pt.ts") : import("./life-en.ts"),
  ]);
  const download = new StoryDownload(() => (isPt ? import("./story-pt.ts") : import("./story-en.ts")));
  return { ...first, ...life, download };
}

import { spoken } from "../../speech.ts";

/** One that is on the device. Any other would send the words to its maker. */
function portugueseVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis
    ?.getVoices()
    .filter(({ lang, localService }) => localService && /^pt/i.test(lang));
  return voices?.find(({ lang }) => /br/i.test(lang)) ?? voices?.[0];
}

/** Tells now, and whenever that changes, whether the device can read Portuguese aloud. */
export function watchVoice(listener: (canSpeak: boolean) => void): void {
  const tell = (): void => listener(portugueseVoice() !== undefined);
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", tell);
  tell();
}

export function readAloud(text: string): void {
  const voice = portugueseVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken(text)), { voice, lang: voice.lang }));
}

import type { State } from "@core/snake";
import type { Words } from "./en.ts";

interface Game extends Pick<State, "mode" | "difficulty"> {
  readonly variant?: keyof Words["variants"];
  readonly day?: string;
}

/** Such as "Classic · Hard", "Practice · Easy" or "Daily challenge · Dec 27". */
export function gameName(words: Words, game: Game): string {
  if (game.day) return `${words.ranking.daily} · ${dateOf(words, game.day)}`;
  return `${modeName(words, game)} · ${words.difficulties[game.difficulty]}`;
}

export function modeName(words: Words, { mode, variant }: Game): string {
  return variant ? words.variants[variant] : words.modes[mode][0];
}

/** Such as "Dec 27". */
export function dateOf({ tag }: Words, day: string): string {
  return new Date(day).toLocaleDateString(tag, { month: "short", day: "numeric", timeZone: "UTC" });
}

/** Such as "Dec 27, 3:05 PM", on the device's clock, and never broken over two lines. */
export function moment({ tag }: Words, epochMs: number): string {
  return new Date(epochMs)
    .toLocaleString(tag, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" })
    .replaceAll(" ", "\u00a0");
}

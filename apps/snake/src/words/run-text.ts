import type { State } from "@core/snake";
import type { Words } from "./en.ts";

/** Such as "Classic · Hard". */
export function gameName(words: Words, { mode, difficulty }: Pick<State, "mode" | "difficulty">): string {
  return `${words.modes[mode][0]} · ${words.difficulties[difficulty]}`;
}

/** Such as "Dec 27, 3:05 PM", on the device's clock, and never broken over two lines. */
export function moment({ tag }: Words, epochMs: number): string {
  return new Date(epochMs)
    .toLocaleString(tag, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" })
    .replaceAll(" ", "\u00a0");
}

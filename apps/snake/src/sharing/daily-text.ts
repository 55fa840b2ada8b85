import type { State } from "@core/snake";
import type { Words } from "../words/en.ts";
import { dateOf } from "../words/run-text.ts";

/** About two lines of a chat on a phone. */
const MOST_SQUARES = 40;

/** A daily run in a few lines for a chat. It has a square for each stage cleared, in fives, and no emoji, which many school machines lack. */
export function dailyText(words: Words, day: string, { stage, score }: State, streak: number, address: string): string {
  const squares = "■".repeat(Math.min(stage - 1, MOST_SQUARES)).replace(/■{5}/g, "$& ");
  return [
    `Snake VS · ${words.ranking.daily} · ${dateOf(words, day)}`,
    `${squares}×`,
    `${words.stageNames.journey} ${stage} · ${words.points(score.toLocaleString(words.tag))} · ${words.streak(streak)}`,
    address,
  ].join("\n");
}

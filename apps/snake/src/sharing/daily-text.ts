import type { State } from "@core/snake";
import type { Words } from "../words/en.ts";
import { dateOf } from "../words/run-text.ts";

/** Stages that one green square stands for. A part of that many is a green dot for each. */
const STAGES_PER_SQUARE = 5;
const MOST_SQUARES = 10;

/** A daily run in a few lines for a chat. The climb is drawn as a snake, which gives nothing of the day's stages away. */
export function dailyText(words: Words, day: string, { stage, score }: State, streak: number, address: string): string {
  const cleared = stage - 1;
  const squares = Math.min(MOST_SQUARES, Math.floor(cleared / STAGES_PER_SQUARE));
  return [
    `Snake VS · ${words.ranking.daily} · ${dateOf(words, day)}`,
    `🐍${"🟩".repeat(squares)}${"🟢".repeat(cleared % STAGES_PER_SQUARE)}💥`,
    `${words.stageNames.journey} ${stage} · ${words.points(score.toLocaleString(words.tag))} · ${words.streak(streak)}`,
    address,
  ].join("\n");
}

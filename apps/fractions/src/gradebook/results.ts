import { isFurther, type Play } from "../hand-in/hand-in.ts";
import { playFromText } from "../hand-in/packed-play.ts";
import type { Result } from "./gradebook.ts";

/** Undefined only in a backup that has been tampered with. */
export function playIn([, , , play]: Result): Play | undefined {
  return playFromText(play);
}

export function seedOf(result: Result): number | undefined {
  return playIn(result)?.seed;
}

/** The result that a lesson already has of this pupil's game, and whether `play` has got further than it. */
export function earlierOf(
  results: readonly Result[],
  pupil: number | undefined,
  play: Play,
): { earlier?: Result; isNews: boolean } {
  for (const earlier of results) {
    const before = earlier[0] === pupil ? playIn(earlier) : undefined;
    if (before?.seed === play.seed) return { earlier, isNews: isFurther(play, before) };
  }
  return { isNews: true };
}

/** A game is there once, as far as it is known to have got, and keeps its first date. */
export function withResult(results: readonly Result[], added: Result): readonly Result[] {
  const [pupil, , marks, packed] = added;
  const play = playIn(added);
  const { earlier, isNews } = play ? earlierOf(results, pupil, play) : { isNews: false };
  if (!isNews) return results;
  if (!earlier) return [...results, added];
  return results.map((result) => (result === earlier ? [pupil, earlier[1], marks, packed] : result));
}

// Shorthand for the tests beside this file, and for the lab's tour.
import type { State } from "@core/fractions";
import type { Player } from "@core/tooling/browser/player";

/** The key of the right answer, or of the one that is `off` places after it. */
export function answerKey({ questions, questionIndex }: State, off: number): string {
  const question = questions[questionIndex];
  if (!question) throw new Error("There is no question to answer");
  return String(((question.answer + off) % 3) + 1);
}

export async function answer(player: Player<State>, off = 0): Promise<void> {
  await player.setRefreshRate(15);
  await player.press(answerKey(await player.state(), off), 700);
}

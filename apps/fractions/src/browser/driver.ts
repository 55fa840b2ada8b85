// Shorthand for the tests beside this file.
import type { State } from "@core/fractions";
import type { Player } from "@core/tooling/browser/player";

/** Picks the right answer by its key, or the one that is `off` places after it. */
export async function answer(player: Player<State>, off = 0): Promise<void> {
  const { questions, questionIndex } = await player.state();
  await player.setRefreshRate(15);
  await player.press(String((((questions[questionIndex]?.answer ?? 0) + off) % 3) + 1), 700);
}

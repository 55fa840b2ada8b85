// Shorthand for the tests beside this file, and for the lab's tour.
import type { State } from "@core/fractions";
import { type State as LevelState, viewOf } from "@core/fractions/adventure";
import type { Player } from "@core/tooling/browser/player";

/** The key of the right answer, or of the one that is `off` places after it. */
export function answerKey({ questions, questionIndex }: State, off: number): string {
  const question = questions[questionIndex];
  if (!question) throw new Error("There is no question to answer");
  return String(((question.answer + off) % 3) + 1);
}

/** From the map of the islands, plays the beach by its buttons up to the first attempt that counts, and goes Back. */
export async function digOnce(player: Player): Promise<void> {
  const { page } = player;
  const press = async (name: string, ms = 70): Promise<void> => {
    await page.getByRole("button", { name }).last().press("Enter");
    await player.wait(ms);
  };
  await player.setRefreshRate(10);
  await page.locator(".dock .go").click();
  await page.locator(".level:not([hidden])").waitFor();
  for (let isTeaching = true; isTeaching; ) {
    await press("Ir ao próximo desafio", 200);
    const state = await page.evaluate<LevelState>("adventureState");
    const { problem } = viewOf(state) ?? {};
    isTeaching = state.challenges[state.current]?.lesson ?? false;
    const marks = problem?.mechanic === "line" ? problem.target.numerator : 0;
    for (let mark = 0; mark < marks; mark++) await press("Ir ao próximo risco", 200);
    await press(" aqui", isTeaching ? 3000 : 200);
  }
  await page.goBack();
}

export async function answer(player: Player<State>, off = 0): Promise<void> {
  await player.setRefreshRate(15);
  await player.press(answerKey(await player.state(), off), 700);
}

/** Answers a question for each of `offs`, and gives the state that follows. */
export async function play(player: Player<State>, ...offs: number[]): Promise<State> {
  for (const off of offs) await answer(player, off);
  return player.state();
}

/** Clicks the last button or link of each name in turn. */
export async function click({ page }: Player, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names)
    await page.getByRole("button", { name }).or(page.getByRole("link", { name })).last().click();
}

import type { Changes, State } from "@core/pet";
import type { Words } from "@core/pet/text";
import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import { icon, put } from "../art/drawing.ts";
import { twinkle } from "../art/signs.ts";
import { afterActivity } from "../life/shown-clock.ts";
import { chips } from "../panels/chips.ts";
import { listChanges } from "../words/figures.ts";
import type { About, MinigameWords } from "./words/words.ts";

/** The score from which each star is earned, and the next verdict given. */
const STARS = [25, 50, 90];

/** Before the first game of a kind, and at a pause. `Overlay.showHowTo` fills in the line. */
export function waitingCard(
  title: string,
  words: MinigameWords,
  go: [string, () => void],
  skip: () => void,
): HTMLElement {
  const buttons = html("div", "row", button("plain", skip, words.skip), button("plain main", go[1], go[0]));
  return dialog("waiting", title, html("p", "how-to"), buttons);
}

export interface Result {
  readonly id: string;
  readonly score: number;
  /** His life, just before and just after it was given the score. */
  readonly before: State;
  readonly after: State;
}

export function verdictOf({ verdicts }: About, score: number): string {
  return verdicts[STARS.filter((least) => score >= least).length] ?? "";
}

export function resultCard(
  { id, score, before, after }: Result,
  about: About,
  words: MinigameWords,
  names: Words,
  done: () => void,
): HTMLElement {
  const best = before.story?.bests[id];
  const stars = STARS.map((least) => html("span", score >= least ? "earned" : "", icon([put(twinkle, 0, 2, 1.3)])));
  const extraPay = moneyAtEnd(after) - moneyAtEnd(before);
  const row = (name: string, value: Node | string): HTMLElement[] => [html("dt", "", name), html("dd", "", value)];
  return dialog(
    "result",
    `${words.score}: ${score}`,
    html("div", "stars", ...stars),
    html("p", "", verdictOf(about, score)),
    html(
      "dl",
      "",
      ...row(words.gain, chips(gainsOf(after), names)),
      ...row(words.usual, chips(gainsOf(before), names)),
      ...(extraPay === 0 ? [] : row(words.pay, `${extraPay > 0 ? "+" : "−"}R$ ${Math.abs(extraPay)}`)),
      ...row(best !== undefined && score > best ? words.newBest : words.best, String(after.story?.bests[id] ?? score)),
    ),
    button("plain main", done, words.done),
  );
}

function gainsOf({ activity }: State): Changes {
  const gains = listChanges(activity?.changes ?? {}).filter(({ isGood }) => isGood);
  return Object.fromEntries(gains.map(({ gauge, amount }) => [gauge, amount]));
}

/** What the score does to his pay is the engine's to say, so it is asked to see the action through. */
function moneyAtEnd(state: State): number {
  return afterActivity(state).story?.money ?? 0;
}

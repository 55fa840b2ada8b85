import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import type { State } from "@core/snake";
import { endingOf } from "../ending.ts";
import type { Standing } from "../race/standing.ts";
import type { Words } from "../words/en.ts";
import { leadText } from "../words/race-text.ts";
import { figure } from "./widgets.ts";

export type Honour = "newRecord" | "challengeWon";

export interface Choice {
  readonly label: string;
  /** Whether it is what this kind of run leads to. */
  readonly isUrged?: boolean;
  choose(): void;
}

interface Result {
  /** What was played. */
  readonly game: string;
  readonly honour?: Honour;
  /** A challenge's target. */
  readonly toBeat?: number;
  readonly race?: { readonly name: string; readonly standing: Standing };
  /** Of daily challenges, with this one. */
  readonly streak?: number;
  /** The offer to rank the run, or why there is none. */
  readonly standing?: HTMLElement;
  readonly again: () => void;
  readonly choices: readonly Choice[];
}

export function resultScreen(words: Words, state: State, result: Result): HTMLElement {
  const { mode, score, stage, snake, opponent } = state;
  const { game, honour, toBeat, race, streak, standing, again, choices } = result;
  const ending = endingOf(state);
  const target = race?.standing.other.score ?? toBeat;
  const reached =
    mode === "versus"
      ? figure(words.apples, `${snake.apples} × ${opponent?.apples}`)
      : figure(words.stageNames[mode], String(stage));
  const { status, heading } = verdictOf(words, state, race);

  return dialog(
    `result ${status}`,
    heading,
    html(
      "div",
      "summary",
      html("p", "cause", ending ? words.causes[ending] : ""),
      html("small", "game-name", game),
      html(
        "div",
        "figures",
        figure(words.score, score.toLocaleString(words.tag)),
        target === undefined ? "" : figure(race?.name ?? words.toBeat, target.toLocaleString(words.tag)),
        reached,
      ),
      race?.standing.margin ? html("p", race.standing.place, leadText(words, race.standing)) : "",
      streak ? html("p", "streak", words.streak(streak)) : "",
      honour ? html("p", "honour", words[honour]) : "",
    ),
    html(
      "div",
      "actions",
      button("main", again, words.again),
      standing ?? "",
      ...choices.map(({ label, isUrged, choose }) => button(isUrged ? "gold" : "", choose, label)),
    ),
  );
}

/** A race is won or lost against the other run, however the game itself ended. */
function verdictOf(words: Words, { status }: State, race: Result["race"]): { status: string; heading: string } {
  if (!race) return { status, heading: status === "playing" ? "" : words.endings[status] };
  return {
    ahead: { status: "won", heading: words.race.won },
    behind: { status: "lost", heading: words.race.lost(race.name) },
    level: { status: "draw", heading: words.endings.draw },
  }[race.standing.place];
}

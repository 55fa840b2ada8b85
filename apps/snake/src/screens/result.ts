import { html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import type { State } from "@core/snake";
import { endingOf } from "../ending.ts";
import { noteOnScreen } from "../notices.ts";
import type { Words } from "../words/en.ts";
import { gameName } from "../words/run-text.ts";
import { figure } from "./widgets.ts";

export type Honour = "newRecord" | "challengeWon";

interface Result {
  readonly honour?: Honour;
  /** A challenge's target. */
  readonly toBeat?: number;
  /** The offer to rank the run, or why there is none. */
  readonly standing?: HTMLElement;
  readonly again: () => void;
  /** These two are missing for a run too long to keep. */
  readonly watch?: () => void;
  readonly runLink?: () => string;
  readonly challengeLink: () => string;
  readonly quit: () => void;
}

export function resultScreen(words: Words, state: State, result: Result): HTMLElement {
  const { mode, status, score, stage, snake, opponent } = state;
  const { honour, toBeat, standing, watch, runLink, challengeLink } = result;
  const field = Object.assign(named(html("input", "link"), words.link), { readOnly: true, hidden: true });
  const share = (link: () => string) => (): Promise<void> =>
    offer(words, field, new URL(location.pathname + link(), location.href).href);
  const ending = endingOf(state);
  const target = toBeat === undefined ? [] : [figure(words.toBeat, toBeat.toLocaleString(words.tag))];
  const reached =
    mode === "versus"
      ? figure(words.apples, `${snake.apples} × ${opponent?.apples}`)
      : figure(words.stageNames[mode], String(stage));

  return dialog(
    `result ${status}`,
    status === "playing" ? "" : words.endings[status],
    html(
      "div",
      "summary",
      html("p", "cause", ending ? words.causes[ending] : ""),
      html("small", "game-name", gameName(words, state)),
      html("div", "figures", figure(words.score, score.toLocaleString(words.tag)), ...target, reached),
      ...(honour ? [html("p", "honour", words[honour])] : []),
    ),
    html(
      "div",
      "actions",
      button("main", result.again, words.again),
      ...(standing ? [standing] : []),
      ...(watch ? [button("", watch, words.watch)] : []),
      ...(runLink ? [button("", share(runLink), words.shareRun)] : []),
      button("", share(challengeLink), words.shareSeed),
      button("", result.quit, words.menu),
    ),
    field,
  );
}

/** Copies a link, and also shows it selected: a page served over plain HTTP, as in a classroom, may not use the clipboard. */
async function offer(words: Words, field: HTMLInputElement, link: string): Promise<void> {
  Object.assign(field, { hidden: false, value: link });
  try {
    await navigator.clipboard.writeText(link);
    noteOnScreen(words.linkCopied);
  } catch {
    field.select();
    noteOnScreen(words.copyLink);
  }
}

import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import type { KeptRun } from "../kept/format.ts";
import type { Words } from "../words/en.ts";
import { pickerWords } from "../words/pickers.ts";
import { gameName, moment } from "../words/run-text.ts";
import { icon } from "./widgets.ts";

interface Actions {
  race(run: KeptRun): void;
  chooseFile(): void;
  /** Missing on a site with no leaderboard. */
  readonly openBoard?: () => void;
  back(): void;
}

/** The player's best runs, and the ways to other people's. */
export function racesScreen(words: Words, bests: readonly KeptRun[], actions: Actions): HTMLElement {
  const own = pickerWords(words);
  const row = (run: KeptRun): HTMLElement =>
    button(
      "run",
      () => actions.race(run),
      icon("flag"),
      html("span", "", gameName(words, { ...run, day: undefined }), " ", html("small", "", moment(words, run.savedAt))),
      " ",
      html("b", "", run.score.toLocaleString(words.tag)),
    );
  return dialog(
    "kept races",
    words.races[0],
    html(
      "section",
      "scroll",
      html("p", "hint", bests.length > 0 ? own.aboutRaces : own.noBest),
      html("ul", "", ...bests.map((run) => html("li", "", row(run)))),
      html("p", "hint", own.aboutFriends),
    ),
    html(
      "div",
      "buttons",
      button("", actions.chooseFile, own.openFile),
      actions.openBoard ? button("", actions.openBoard, words.ranking.title) : "",
      button("main", actions.back, words.back),
    ),
  );
}

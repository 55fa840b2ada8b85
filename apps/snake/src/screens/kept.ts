import { html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import type { KeptRun } from "../kept/format.ts";
import { LATEST_RESULTS } from "../kept/kept-runs.ts";
import type { Words } from "../words/en.ts";
import { pacerName } from "../words/race-text.ts";
import { gameName, modeName, moment } from "../words/run-text.ts";
import { icon } from "./widgets.ts";

interface View {
  readonly runs: readonly KeptRun[];
  /** The ids of those that can be brought back. */
  readonly deleted: ReadonlySet<string>;
  /** Whether they will outlast the page. */
  readonly areStored: boolean;
}

interface Actions {
  open(run: KeptRun): void;
  /** Deletes a run, or brings it back. */
  toggle(run: KeptRun): void;
  back(): void;
}

/** The title's way back to the latest run, and to all the others. */
export function keptOffer(words: Words, runs: readonly KeptRun[], open: Actions["open"], list: () => void): Node[] {
  const [latest] = runs;
  if (!latest) return [];
  const name = latest.board?.day ? words.ranking.dailyTab : modeName(words, latest);
  const summary = `${name} · ${words.points(latest.score.toLocaleString(words.tag))}`;
  return [
    html(
      "div",
      "kept-offer",
      button(
        latest.isOver ? "latest" : "latest gold",
        () => open(latest),
        html("b", "", latest.isOver ? words.kept.last : words.resume),
        " ",
        html("span", "", summary),
      ),
      button("", list, words.kept.title),
    ),
  ];
}

export function keptScreen(
  words: Words,
  { runs, deleted, areStored }: View,
  { open, toggle, back }: Actions,
): HTMLElement {
  const { kept } = words;
  const row = (run: KeptRun): HTMLElement => {
    const isDeleted = deleted.has(run.id);
    const status = isDeleted ? kept.deleted : run.isOver ? kept.finished : words.paused;
    const name = gameName(words, run) + (run.race ? ` · ${words.race.against(pacerName(words, run.race))}` : "");
    const opener = button(
      run.isOver || isDeleted ? "run" : "run gold",
      isDeleted ? undefined : (): void => open(run),
      html("span", "", name, " ", html("small", "", `${status} · ${moment(words, run.savedAt)}`)),
      " ",
      html("b", "", run.score.toLocaleString(words.tag)),
    );
    // Not `disabled`, at which the arrow keys would stop.
    opener.setAttribute("aria-disabled", String(isDeleted));
    const change = isDeleted
      ? button("", () => toggle(run), kept.undo)
      : named(
          button("round", () => toggle(run), icon("bin")),
          kept.delete,
        );
    return html("li", "", opener, change);
  };
  const about = areStored ? kept.about(LATEST_RESULTS) : kept.noneStored;
  return dialog(
    "kept",
    kept.title,
    html("section", "scroll", html("ul", "", ...runs.map(row)), html("p", "hint", about)),
    button("main", back, words.back),
  );
}

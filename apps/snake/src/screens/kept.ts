import { html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import type { KeptRun } from "../kept/format.ts";
import { LATEST_RESULTS } from "../kept/kept-runs.ts";
import type { Words } from "../words/en.ts";
import { pickerWords } from "../words/pickers.ts";
import { pacerName } from "../words/race-text.ts";
import { gameName, moment } from "../words/run-text.ts";
import { icon } from "./widgets.ts";

interface View {
  readonly runs: readonly KeptRun[];
  /** Those of `runs` that share one row. */
  readonly older: readonly KeptRun[];
  /** The ids of those that can be brought back. */
  readonly deleted: ReadonlySet<string>;
  /** Whether they will outlast the page. */
  readonly areStored: boolean;
}

interface Actions {
  open(run: KeptRun): void;
  /** Gives each of the older runs its own row. */
  unfold(): void;
  setDeleted(runs: readonly KeptRun[], isDeleted: boolean): void;
  back(): void;
}

export function keptScreen(
  words: Words,
  { runs, older, deleted, areStored }: View,
  { open, unfold, setDeleted, back }: Actions,
): HTMLElement {
  const { kept } = words;
  const own = pickerWords(words);
  const row = (run: KeptRun): HTMLElement | [] => {
    const isGroup = older.includes(run);
    if (isGroup && run !== older[0]) return [];
    const group = isGroup ? older : [run];
    const isDeleted = group.every(({ id }) => deleted.has(id));
    const status = isDeleted ? kept.deleted : run.isOver ? kept.finished : words.paused;
    const race = run.race ? ` · ${words.race.against(pacerName(words, run.race))}` : "";
    const [name, detail] = isGroup
      ? [own.olderRuns(older.length), isDeleted ? own.allDeleted : own.showEach]
      : [gameName(words, run) + race, `${status} · ${moment(words, run.savedAt)}`];
    const opener = button(
      run.isOver || isDeleted || isGroup ? "run" : "run gold",
      isDeleted ? undefined : (): void => (isGroup ? unfold() : open(run)),
      html("span", "", name, " ", html("small", "", detail)),
      " ",
      isGroup ? "" : html("b", "", run.score.toLocaleString(words.tag)),
    );
    // Not `disabled`, at which the arrow keys would stop.
    opener.setAttribute("aria-disabled", String(isDeleted));
    const toggle = (): void => setDeleted(group, !isDeleted);
    const change = isDeleted
      ? button("", toggle, kept.undo)
      : named(button("round", toggle, icon("bin")), isGroup ? own.deleteAll : kept.delete);
    return html("li", "", opener, change);
  };
  const about = areStored ? kept.about(LATEST_RESULTS) : kept.noneStored;
  return dialog(
    "kept",
    kept.title,
    html("section", "scroll", html("ul", "", ...runs.flatMap(row)), html("p", "hint", about)),
    button("main", back, words.back),
  );
}

import { html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import { icon } from "../../screens/widgets.ts";
import type { Workshop } from "../context.ts";
import { type Draft, standingClear } from "../stored/drafts.ts";
import { courseEntry, seconds } from "../words/course-text.ts";
import { sign } from "./icons.ts";
import { thumbnail } from "./thumbnail.ts";

/** Each draft that was deleted while the screen has been open, by its place in the list. */
export type Deleted = Map<Draft, number>;

/** The courses being built. A deleted one keeps its row, with Undo, until the screen is left. */
export function draftsScreen(workshop: Workshop, deleted: Deleted, fromJourney: () => void): HTMLElement {
  const { words, drafts, app } = workshop;
  const common = app.saves.words;
  const listed = [...drafts.all()];
  for (const [draft, place] of [...deleted].sort(([, a], [, b]) => a - b))
    if (!listed.some(({ id }) => id === draft.id)) listed.splice(place, 0, draft);

  const row = (draft: Draft, place: number): HTMLElement => {
    const isDeleted = deleted.has(draft);
    const clear = standingClear(draft);
    const status = clear ? `${words.cleared} · ${seconds(words, clear.timeMs)}` : words.draft;
    const about = isDeleted ? common.kept.deleted : `${words.stageCount(draft.course.stages.length)} · ${status}`;
    const name = html("bdi", "", courseEntry(words, draft.course)[0]);
    const text = html("span", "", name, " ", html("small", clear && !isDeleted ? "cleared" : "", about));
    const opener = button("draft", () => isDeleted || workshop.edit(draft), thumbnail(draft.course), text);
    opener.setAttribute("aria-disabled", String(isDeleted));
    const toggle = (): void => {
      if (deleted.delete(draft)) drafts.restore(draft, place);
      else {
        deleted.set(draft, place);
        drafts.remove(draft.id);
      }
      app.display.menus.redraw();
    };
    const bin = named(button("round", toggle, icon("bin")), common.kept.delete);
    return html("li", "", opener, isDeleted ? button("", toggle, common.kept.undo) : bin);
  };
  return dialog(
    "drafts",
    common.workshop[0],
    html(
      "div",
      "buttons",
      button("main", () => workshop.edit(), sign("plus"), words.newCourse),
      button("", fromJourney, words.fromJourney),
    ),
    html("section", "scroll", html("ul", "", ...listed.map(row)), html("p", "hint", words.aboutDrafts)),
    html(
      "div",
      "buttons",
      button("", () => workshop.showCourses(), common.courses[0]),
      button("", app.openTitle, common.back),
    ),
  );
}

import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import type { Saves } from "../saves.ts";
import { icon } from "./widgets.ts";

interface RowActions {
  save(name: string): void;
  rename(): void;
  showBoard(): void;
}

/** The result screen's offer. Once a nickname is known, saving takes one press. */
export function rankingRow(
  { words: { ranking }, settings: { name } }: Saves,
  isSent: boolean,
  actions: RowActions,
): HTMLElement {
  if (isSent) return html("div", "ranked", button("gold", actions.showBoard, ranking.see));
  if (!name) return html("div", "ranked", button("gold", actions.rename, ranking.offer));
  return html(
    "div",
    "ranked",
    button("gold", () => actions.save(name), `${ranking.saveAs} `, html("bdi", "", name)),
    named(button("round", actions.rename, icon("pencil")), ranking.rename),
  );
}

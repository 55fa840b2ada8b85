import { button, dialog } from "@core/shell/widgets";
import type { Choice } from "../screens/result.ts";
import type { App } from "./show.ts";

/** Puts a result's lesser choices behind one button, unless there is only one of them. `back` shows the result again. */
export function folded({ saves: { words }, display }: App, choices: Choice[], back: () => void): Choice[] {
  const draw = (): HTMLElement =>
    dialog(
      "folded",
      words.thisRun,
      ...choices.map(({ label, choose }) => button("", choose, label)),
      button("main", back, words.back),
    );
  return choices.length > 1 ? [{ label: words.moreChoices, choose: () => display.menus.open(draw, back) }] : choices;
}

import { afterLayout, html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import type { Stage } from "@core/snake";
import { paintSnapshot } from "../scene/pictures.ts";
import type { Words } from "../words/en.ts";
import { pickerWords } from "../words/pickers.ts";
import { icon } from "./widgets.ts";

interface Actions {
  play(stage: number): void;
  /** Each is missing at its end of the list. */
  readonly earlier?: () => void;
  readonly later?: () => void;
  back(): void;
}

/** A page of the Journey's stages, each with a picture of its first element. Those past `furthest` keep their secret. */
export function practiceScreen(
  words: Words,
  stages: readonly Stage[],
  furthest: number,
  { play, earlier, later, back }: Actions,
): HTMLElement {
  const own = pickerWords(words);
  const tile = ({ number, elements }: Stage): HTMLElement => {
    const heading = html("b", "", `${words.stageNames.journey} ${number}`);
    if (number > furthest) return html("p", "locked", icon("lock"), html("span", "", heading, " ", own.notReached));
    const picture = html("canvas", "picture snapshot");
    afterLayout(() => paintSnapshot(picture, elements[0] ?? "start"));
    const names = elements.map((id) => words.elements[id][0]).join(" + ");
    return button("", () => play(number), picture, html("span", "", heading, " ", names));
  };
  const pager = (turn: (() => void) | undefined, side: string, name: string): HTMLElement => {
    const arrow = named(button(`round to-${side}`, turn, icon("arrow")), name);
    // Not `disabled`, at which the arrow keys would stop.
    arrow.setAttribute("aria-disabled", String(!turn));
    return arrow;
  };
  const exit = button("main", back, words.back);
  return dialog(
    "practice",
    words.variants.practice,
    html("p", "hint", own.aboutPractice),
    html("div", "stages", ...stages.map(tile)),
    earlier || later
      ? html("div", "buttons", pager(earlier, "left", own.earlier), exit, pager(later, "right", own.later))
      : exit,
  );
}

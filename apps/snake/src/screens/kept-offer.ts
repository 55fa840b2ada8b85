import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import type { KeptRun } from "../kept/format.ts";
import type { Words } from "../words/en.ts";
import { modeName } from "../words/run-text.ts";

/** The title's way back to the latest run, and to all the others. */
export function keptOffer(
  words: Words,
  runs: readonly KeptRun[],
  open: (run: KeptRun) => void,
  list: () => void,
): Node[] {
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

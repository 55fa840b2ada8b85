import type { Choice } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { typeset } from "../typesetting.ts";
import { heading, sheet } from "./widgets.ts";

const TITLES: Record<Choice["option"], string> = {
  keys: "Qual é a resposta certa?",
  dates: "Quais eram as frações?",
  sheet: "Qual aba?",
};

/** One question about a whole file, with an example from it. No reading is chosen beforehand. */
export function choicePage(choice: Choice, choose: (value: string) => void, footer: readonly Node[]): Node[] {
  const { option, question, example, readings } = choice;
  const shown = example && [
    html("span", "asked", typeset(example.prompt)),
    html(
      "span",
      "chips",
      ...example.options.map((text) => html("span", "chip", option === "dates" ? text : typeset(text))),
    ),
  ];
  const buttons = readings.map(({ value, label, result }) =>
    button("plain reading", () => choose(value), html("b", "", typeset(label)), " ", html("span", "", typeset(result))),
  );
  return sheet(
    [
      heading(TITLES[option]),
      ...(shown ? [html("div", "line example", ...shown)] : []),
      html("p", "", question),
      html("div", "readings", ...buttons),
    ],
    footer,
  );
}

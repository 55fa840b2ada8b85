import type { Column, Problem } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { icon } from "../panels/icon.ts";
import { typeset } from "../typesetting.ts";
import { type DraftRow, problemsOf, reviewOf, warningsOf } from "./draft-row.ts";

export const COLUMN_NAMES: Record<Column, string> = {
  pergunta: "Pergunta",
  opcao1: "Opção A",
  opcao2: "Opção B",
  opcao3: "Opção C",
  opcao4: "Opção D",
  opcao5: "Opção E",
  correta: "Resposta certa",
  dica: "Dica",
};

/** A question in a list, with its key marked. `content` wraps its number, its prompt and its options. */
export function questionLine(row: DraftRow, index: number, content: (...parts: Node[]) => HTMLElement): HTMLElement {
  const { prompt, options, answer, played } = reviewOf(row);
  const chips = options.map((option, at) => {
    const text = typeset(option);
    if (at === answer)
      return html("span", "chip key", icon("right"), text, html("span", "visually-hidden", " (certa)"));
    return answer === null || played.includes(at)
      ? html("span", "chip", text)
      : html("span", "chip unplayed", text, html("small", "", "fora do jogo"));
  });
  return html(
    "li",
    problemsOf(row).length > 0 ? "faulty" : warningsOf(row).length > 0 ? "doubtful" : "",
    content(
      html("b", "", `${index + 1} `),
      html("span", "asked", prompt ? typeset(prompt) : "(pergunta em branco)"),
      html("span", "chips", ...chips),
    ),
    html("div", "problems", ...problemLines(row)),
  );
}

/** A line for each of a row's problems and warnings, with whatever buttons `remedies` gives it. */
export function problemLines(
  row: DraftRow,
  remedies: (problem: Problem, isWarning: boolean) => Node[] = () => [],
): HTMLElement[] {
  const line = (problem: Problem, isWarning: boolean): HTMLElement => {
    const { column, cause, message } = problem;
    const place = [
      isWarning && "Aviso",
      row.number && !isWarning && `Linha ${row.number} da planilha`,
      cause !== "blank" && column && COLUMN_NAMES[column],
    ].filter(Boolean);
    const text = place.length > 0 ? `${place.join(", ")}: ${message}` : message;
    return html("p", isWarning ? "warning" : "", html("span", "", text), ...remedies(problem, isWarning));
  };
  return [...problemsOf(row).map((found) => line(found, false)), ...warningsOf(row).map((found) => line(found, true))];
}

import type { QuestionResult, SkillResult } from "@core/fractions/report";
import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { counted } from "../counted.ts";
import { FEWEST_ANSWERS } from "../gradebook/evidence.ts";
import { icon } from "../panels/icon.ts";
import { promptWithFigure } from "../pictures/description.ts";
import { drawPicture } from "../pictures/picture.ts";
import { spoken } from "../speech.ts";
import { typeset } from "../typesetting.ts";

type Cell = readonly (Node | string)[];

export function skillTable(skills: readonly SkillResult[]): HTMLElement {
  const rows = skills.map(({ name, codes, asked, rightFirstTime, percent, misconception }): Cell[] => {
    const meter = html("span", "meter");
    meter.style.setProperty("--share", `${percent}%`);
    return [
      [name, html("small", "", codes.join(", "))],
      asked < FEWEST_ANSWERS
        ? [`${rightFirstTime} de ${asked}`, html("small", "", "Poucas respostas")]
        : [html("span", "metered", meter, `${percent}% (${rightFirstTime} de ${asked})`)],
      misconception ? [misconception.text, html("small", "", `Em ${counted(misconception.times, "desafio")}`)] : [],
    ];
  });
  return table("Por habilidade", ["Habilidade", "Acertos de primeira", "Dificuldade provável"], rows);
}

export function questionTable(results: readonly QuestionResult[]): HTMLElement {
  const rows = results.map(({ question, chosen, solved, seconds }, index): Cell[] => {
    const right = question.options[question.answer];
    const attempts = chosen.map((option, attempt) => {
      // On an island, a right answer can be written in more ways than one.
      const isRight = solved && attempt === chosen.length - 1;
      return html(
        "span",
        isRight ? "chip key" : "chip miss",
        icon(isRight ? "right" : "wrong"),
        typeset(option),
        html("span", "visually-hidden", isRight ? ", certa. " : ", errada. "),
      );
    });
    const asked = html("span", "", `${index + 1}. `, typeset(question.prompt));
    const options = question.options.filter(Boolean);
    if (options.length > 1) asked.append(html("small", "", typeset(options.join("  ·  "))));
    if (question.figure) {
      asked.append(drawPicture(question.figure, "figure"));
      named(asked, spoken(promptWithFigure(question))).setAttribute("role", "img");
    }
    return [[asked], [html("span", "chips", ...attempts)], [typeset(right)], [String(chosen.length)], [`${seconds} s`]];
  });
  return table("Por desafio", ["Pergunta", "Respondeu", "Certa", "Tentativas", "Tempo"], rows);
}

function table(caption: string, headings: readonly string[], rows: readonly Cell[][]): HTMLElement {
  const cell = (content: Cell, column: number): HTMLElement => {
    const element = html("td", "", ...content);
    // A narrow screen has no header row, and shows this beside the cell.
    element.dataset.heading = headings[column];
    return element;
  };
  return html(
    "table",
    "",
    html("caption", "", caption),
    html("thead", "", html("tr", "", ...headings.map((text) => html("th", "", text)))),
    html("tbody", "", ...rows.map((cells) => html("tr", "", ...cells.map(cell)))),
  );
}

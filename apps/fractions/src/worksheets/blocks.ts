// What is written on a pupil's sheet and on the key, as blocks that a page never splits.
import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { promptWithFigure } from "../pictures/description.ts";
import { drawPicture } from "../pictures/picture.ts";
import { typeset } from "../typesetting.ts";
import type { Item, Version } from "./versions.ts";

const OPTION_LETTERS = "ABC";
/** The most characters in an option that shares its line with the others, and in an answer of a narrow key. */
const SHORT = { option: 7, answer: 9 };

/** Blocks that start on a new page, with what the foot of each of their pages says. */
export interface Section {
  readonly footer: string;
  readonly blocks: readonly HTMLElement[];
}

export function pupilSheet(title: string, version: Version, isOneOfMany: boolean, columns: number): Section {
  const blank = (label: string, className: string): HTMLElement => html("span", className, label, html("i", ""));
  const head = html(
    "div",
    "",
    html("div", "ws-title", html("h3", "", title), isOneOfMany ? html("b", "", `Versão ${version.letter}`) : ""),
    html("p", "ws-blanks", blank("Nome:", "ws-name"), blank("Turma:", ""), blank("Data:", "")),
    html("p", "ws-task", "Marque com um X a resposta certa de cada questão."),
  );
  return {
    footer: nameOf(version, isOneOfMany),
    blocks: [heading(head, 1), ...inRows(version.items.map(question), columns, "ws-questions")],
  };
}

/** The keys of all versions, one after another. With hints, each answer has its explanation. */
export function answerKey(title: string, versions: readonly Version[], hasHints: boolean): Section {
  const isShort = versions[0]?.items.every(({ options, answer }) => options[answer].length <= SHORT.answer);
  const columns = hasHints ? 2 : isShort ? 5 : 4;
  const blocks = versions.flatMap((version) => {
    const name = nameOf(version, versions.length > 1);
    const rows = inRows(
      version.items.map((item, index) => answer(item, index, hasHints)),
      columns,
      "ws-answers",
    );
    // The heading that a page repeats when a version's key goes on from the one before.
    for (const row of rows) row.dataset.continues = name;
    return [heading(html("h4", "ws-version", name), rows.length), ...rows];
  });
  const head = html("div", "ws-title", html("h3", "", title), html("b", "", "Gabarito"));
  return { footer: "Gabarito", blocks: [heading(head, 1), ...blocks] };
}

function heading(element: HTMLElement, blocksUnder: number): HTMLElement {
  element.dataset.heads = String(blocksUnder);
  return element;
}

function nameOf({ letter, code }: Version, isOneOfMany: boolean): string {
  return isOneOfMany ? `Versão ${letter} · folha ${code}` : `Folha ${code}`;
}

function question(item: Item, index: number): HTMLElement {
  const options = item.options.filter(Boolean);
  const isShort = options.every(({ length }) => length <= SHORT.option);
  const choices = options.map((option, at) =>
    html("li", "", html("span", "ws-letter", OPTION_LETTERS.charAt(at)), typeset(option)),
  );
  return html(
    "div",
    "ws-question",
    html("b", "ws-number", `${index + 1}.`),
    html("p", "", typeset(item.prompt)),
    figureOf(item),
    html("ul", isShort ? "ws-options ws-short" : "ws-options", ...choices),
  );
}

function figureOf(item: Item): HTMLElement | string {
  if (!item.figure) return "";
  const figure = html("div", `ws-figure ws-${item.figure.shape}`, drawPicture(item.figure, "figure"));
  figure.setAttribute("role", "img");
  return named(figure, promptWithFigure({ ...item, prompt: "" }));
}

function answer({ options, answer: right, hint }: Item, index: number, hasHints: boolean): HTMLElement {
  return html(
    "div",
    "ws-answer",
    html("b", "ws-number", `${index + 1}.`),
    html("span", "ws-letter", OPTION_LETTERS.charAt(right)),
    typeset(options[right]),
    hasHints && hint ? html("p", "", typeset(hint)) : "",
  );
}

function inRows(cells: readonly HTMLElement[], columns: number, className: string): HTMLElement[] {
  return Array.from({ length: Math.ceil(cells.length / columns) }, (_, index) => {
    const row = html("div", `ws-row ${className}`, ...cells.slice(index * columns, (index + 1) * columns));
    row.style.setProperty("--columns", String(columns));
    return row;
  });
}

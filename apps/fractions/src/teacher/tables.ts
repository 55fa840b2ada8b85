// Pupils by skills: one share in each cell, or two side by side.
import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import { link } from "../classroom/widgets.ts";
import { counted } from "../counted.ts";
import type { Comparison, Pair } from "../gradebook/change.ts";
import { FEWEST_ANSWERS, percentOf, type Tally } from "../gradebook/evidence.ts";
import type { Pupil, SchoolClass } from "../gradebook/gradebook.ts";
import type { Grid } from "../gradebook/grid.ts";
import { pupilAddress } from "./page.ts";
import { BANDS, bandOf, outOf, shareOf } from "./words.ts";

/** With no more than this, a wide screen has room for each count beside its percentage. */
const FEW_COLUMNS = 5;

export function gridTable(schoolClass: SchoolClass, { columns, rows }: Grid): HTMLElement {
  const cell = (tally: Tally): HTMLElement => html("td", "cell", share(tally, true));
  return table(
    "Alunos por habilidade",
    columns,
    columns.map(({ total }) => cell(total)),
    rows.map(({ pupil, cells }) => row(schoolClass, pupil, cells.map(cell))),
  );
}

export function comparisonTable(schoolClass: SchoolClass, { columns, rows }: Comparison): HTMLElement {
  return table(
    "Antes e depois",
    columns,
    columns.map(({ total, pupils }) => html("td", "", sideBySide(total), html("small", "", counted(pupils, "aluno")))),
    rows.map(({ pupil, cells }) =>
      row(
        schoolClass,
        pupil,
        cells.map((pair) => html("td", "", sideBySide(pair))),
      ),
    ),
  );
}

export function sideBySide([before, after]: Pair): HTMLElement {
  const [from, to] = [percentOf(before), percentOf(after)];
  const trend = from === undefined || to === undefined || from === to ? "" : from < to ? "up" : "down";
  return html(
    "span",
    "pair",
    share(before),
    html("span", `arrow ${trend}`, html("span", "visually-hidden", " e depois ")),
    share(after),
  );
}

/** Its band shows in its colour and in its mark. */
export function share(tally: Tally, hasCount = false): HTMLElement {
  const band = bandOf(tally);
  const element = html(
    "span",
    `share ${band?.id ?? (tally.asked > 0 ? "few" : "none")}`,
    html("b", "", shareOf(tally)),
  );
  if (band && hasCount) element.append(html("small", "", outOf(tally)));
  return element;
}

export function key(): HTMLElement {
  const bands = BANDS.map(({ id, name, from }, index) => {
    const range = from > 0 ? `${from}% ou mais` : `menos de ${BANDS[index - 1]?.from}%`;
    return html("span", `share ${id}`, html("b", "", `${name}: ${range}`));
  });
  return html(
    "p",
    "bands",
    ...bands,
    html("span", "note", `Com menos de ${FEWEST_ANSWERS} respostas não há porcentagem.`),
  );
}

function row(schoolClass: SchoolClass, pupil: Pupil, cells: readonly HTMLElement[]): HTMLElement {
  return html("tr", "", header("row", link("", pupilAddress(schoolClass, pupil), pupil.name)), ...cells);
}

function header(scope: "row" | "col", content: Node | string): HTMLElement {
  return Object.assign(html("th", "", content), { scope });
}

function table(
  name: string,
  columns: readonly { name: string }[],
  totals: HTMLElement[],
  rows: HTMLElement[],
): HTMLElement {
  const headings = html("tr", "", header("col", "Aluno"), ...columns.map((column) => header("col", column.name)));
  const whole = html("tr", "whole-class", header("row", "A turma toda"), ...totals);
  return html(
    "div",
    "wide-table",
    named(
      html(
        "table",
        columns.length <= FEW_COLUMNS ? "grid few-columns" : "grid",
        html("thead", "", headings),
        html("tbody", "", whole, ...rows),
      ),
      name,
    ),
  );
}

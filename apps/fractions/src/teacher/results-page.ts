// The class over all its lessons.
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { heading, link, sheet } from "../classroom/widgets.ts";
import { type Comparison, comparisonsOf } from "../gradebook/change.ts";
import { evidenceIn, inOrder } from "../gradebook/evidence.ts";
import type { KeptLesson, SchoolClass } from "../gradebook/gradebook.ts";
import { gridOf, RECENT_ANSWERS } from "../gradebook/grid.ts";
import { classSheets } from "../gradebook/sheets.ts";
import { section } from "./cards.ts";
import { charts } from "./chart.ts";
import { groupCards } from "./group-cards.ts";
import { steps } from "./navigation.ts";
import { addressOf, type Frame, type Page } from "./page.ts";
import { strangerQuestions } from "./roll-call.ts";
import { comparisonTable, gridTable, key } from "./tables.ts";
import { day } from "./words.ts";
import { workbookButton } from "./workbook-button.ts";

const VIEWS = { tabela: "Tabela", grupos: "Grupos", evolucao: "Evolução" };

export function resultsPage(frame: Frame, schoolClass: SchoolClass, view = "tabela"): Page {
  const { id, name, pupils, lessons } = schoolClass;
  const evidence = evidenceIn(schoolClass, lessons);
  if (evidence.length === 0) {
    const note = html(
      "p",
      "note",
      "Ainda não há entregas. Envie uma aula: ao terminar, cada aluno toca em Entregar e manda um código para você.",
    );
    return {
      content: sheet([heading("Resultados"), note], [link("main", addressOf(id, "receber"), "RECEBER AS ENTREGAS")]),
    };
  }
  const grid = gridOf(pupils, evidence, RECENT_ANSWERS);
  const links = Object.entries(VIEWS).map(
    ([step, label]) => [addressOf(id, "resultados", step), label, step === view] as const,
  );
  function shown(): HTMLElement[] {
    if (view === "grupos") return groupCards(frame, schoolClass, grid);
    if (view === "evolucao") return [...beforeAndAfter(schoolClass), overTime(charts(grid.columns, evidence))];
    const what = `Acertos na primeira tentativa, nas últimas ${RECENT_ANSWERS} respostas de cada habilidade.`;
    return [
      html("p", "note", what, html("span", "on-screen", " Toque em um nome para ver a ficha.")),
      gridTable(schoolClass, grid),
      key(),
    ];
  }
  const content = sheet(
    [
      html("div", "lesson-top", heading(`Resultados: ${name}`), steps(links)),
      ...strangerQuestions(frame, schoolClass),
      ...shown(),
    ],
    [
      button("plain", () => print(), "Imprimir"),
      link("plain", addressOf(id, "resultados", "fichas"), "Fichas"),
      workbookButton(frame, `resultados ${name}`, () => classSheets(schoolClass)),
    ],
  );
  return { content };
}

function beforeAndAfter(schoolClass: SchoolClass): HTMLElement[] {
  const comparisons = comparisonsOf(schoolClass);
  if (comparisons.length > 0)
    return comparisons.map((comparison) =>
      section(
        "Antes e depois",
        html("p", "note", `${datesOf(comparison)} A linha da turma conta só quem fez os dois.`),
        comparisonTable(schoolClass, comparison),
      ),
    );
  const note = html(
    "p",
    "note",
    "Aplique o diagnóstico duas vezes, a forma A e depois a B, e os resultados aparecem aqui lado a lado.",
  );
  const create = link(
    "plain on-screen",
    addressOf(schoolClass.id, "aulas", "nova", "diagnostico"),
    "Criar um diagnóstico",
  );
  return [section("Antes e depois", note, html("div", "row", create))];
}

function datesOf({ before, after }: Comparison): string {
  const named = (lesson: KeptLesson): string => `${lesson.plan.title} (${day(inOrder(lesson)[0]?.[1] ?? 0)})`;
  return `Antes: ${named(before)}. Depois: ${named(after)}.`;
}

function overTime(figures: readonly HTMLElement[]): HTMLElement {
  if (figures.length === 0)
    return section(
      "Aula a aula",
      html("p", "note", "Cada habilidade ganha um gráfico a partir da segunda aula em que aparece."),
    );
  const caveat = "O treino fica mais difícil quando o aluno acerta, então uma linha reta também pode ser progresso.";
  return section(
    "Aula a aula",
    html("p", "note", `Acertos da turma na primeira tentativa. ${caveat}`),
    html("div", "charts", ...figures),
  );
}

import { formatReport, reportSheets } from "@core/fractions/report";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { MAX_NAME_LENGTH } from "../children/names.ts";
import { counted } from "../counted.ts";
import { type Journal, KEPT } from "../journal.ts";
import { LEVELS_KEPT } from "../level-reports.ts";
import { dateAndTime, localTime } from "../words.ts";
import { downloadButtons, type Tables } from "./downloads.ts";
import type { ClassroomFrame } from "./frame.ts";
import { type Listed, listReports } from "./report-list.ts";
import { questionTable, skillTable } from "./report-tables.ts";
import { heading, labelled, sheet, textInput } from "./widgets.ts";

const WHERE = `Este aparelho guarda as ${KEPT.games} últimas partidas, até ${KEPT.questions} desafios, e as ${LEVELS_KEPT} últimas fases das ilhas. Só sai daqui o que você entrega.`;

interface ReportHost {
  readonly journal: Journal;
  whoPlays(): Node;
  handInButton(seed: number): Node[];
}

/** One game's report at a time: on screen, for printing, and as a file. */
export class ReportPage {
  readonly #frame: ClassroomFrame;
  readonly #host: ReportHost;
  readonly #journal: Journal;
  readonly #element = html("div", "contents");

  constructor(frame: ClassroomFrame, host: ReportHost) {
    this.#frame = frame;
    this.#host = host;
    this.#journal = host.journal;
  }

  render(): Node[] {
    this.#show(this.#journal.currentId);
    return [this.#element];
  }

  /** The newest game, if there is no report with this id. */
  #show(id?: number): void {
    const entries = listReports(this.#journal);
    const entry = entries.find((candidate) => candidate.id === id) ?? entries[0];
    const none = [
      this.#host.whoPlays(),
      heading("Relatório"),
      html("p", "note", `Responda a um desafio, e o relatório aparece aqui. ${WHERE}`),
    ];
    this.#element.replaceChildren(...(entry ? this.#report(entry, entries) : sheet(none, [])));
  }

  #report(shown: Listed, entries: readonly Listed[]): Node[] {
    let entry = shown;
    const report = entry.report();
    const { questions, skills } = report;
    const onPaper = html("span", "", entry.student);
    const name = textInput(
      entry.student,
      (student) => {
        entry = { ...entry, student };
        entry.rename(student);
        onPaper.textContent = student;
      },
      { maxLength: MAX_NAME_LENGTH },
    );
    const right = questions.filter(({ rightFirstTime }) => rightFirstTime).length;
    const seconds = questions.reduce((sum, result) => sum + result.seconds, 0);
    const { total = questions.length } = entry;
    const facts = [
      `${right} de ${questions.length} de primeira`,
      questions.length < total ? `respondeu a ${questions.length} de ${total}` : counted(total, "desafio"),
      seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`,
    ];
    const details = { lesson: entry.title, date: localTime(entry.startedAt) };
    const tables = (): Tables => ({
      name: `relatorio ${entry.student} ${when(entry)}`,
      sheets: reportSheets(report, entry.student, details),
      csv: formatReport(report, entry.student, details),
    });
    return sheet(
      [
        this.#host.whoPlays(),
        heading(`Relatório: ${entry.title}`),
        html("div", "row on-screen", labelled("Nome do aluno", name, "grow"), this.#chooser(entry, entries)),
        html("p", "on-paper", "Nome: ", onPaper, ` ${when(entry)}`),
        html("p", "facts", ...facts.map((fact) => html("span", "", fact))),
        skillTable(skills),
        questionTable(questions),
        html("p", "note on-screen", WHERE),
      ],
      [
        button("plain", () => this.#remove(entry), "Apagar"),
        ...this.#host.handInButton(entry.seed),
        button("plain", () => print(), "Imprimir"),
        downloadButtons("planilha", tables, this.#frame.tell),
      ],
    );
  }

  #chooser(shown: Listed, entries: readonly Listed[]): HTMLElement {
    const options = entries.map(
      (entry) => new Option([when(entry), entry.student, entry.title].filter(Boolean).join(" · ")),
    );
    const select = html("select", "", ...options);
    select.selectedIndex = entries.indexOf(shown);
    select.addEventListener("change", () => {
      this.#show(entries[select.selectedIndex]?.id);
      this.#element.querySelector("select")?.focus();
    });
    return labelled("Partida", select, "grow");
  }

  #remove(entry: Listed): void {
    const restore = entry.remove();
    this.#show();
    this.#element.querySelector("h2")?.focus();
    this.#frame.tell("Relatório apagado.", () => {
      restore();
      this.#show(entry.id);
    });
  }
}

function when({ startedAt }: Listed): string {
  return dateAndTime(startedAt);
}

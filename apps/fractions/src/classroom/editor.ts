import { formatPack, PACK_LIMITS, packOf, type Row, withDatesUndone } from "@core/fractions/packs";
import { html, setText } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { Store } from "@core/shell/store";
import { button } from "@core/shell/widgets";
import { type Lesson, MAX_TITLE_LENGTH } from "../lessons/lesson.ts";
import { warnOnce } from "../storage-warning.ts";
import type { Desk } from "./desk.ts";
import { DRAFT, type Draft } from "./draft.ts";
import { BLANK_ROW, isBlank, problemsOf, warningsOf } from "./draft-row.ts";
import { Importer } from "./importer.ts";
import { QuestionList } from "./question-list.ts";
import { counted, fileName, heading, labelled, livesChoice, sheet, textInput } from "./widgets.ts";

/** A teacher's own questions: typed, pasted or opened, then played, shared or saved. */
export class Editor {
  readonly #desk: Desk;
  #store?: Store<Draft>;
  readonly #list = new QuestionList({
    rows: (): readonly Row[] => this.#draft.rows,
    change: (rows): void => this.#change({ rows }),
    remove: (start, count): void => this.#remove(start, count),
  });
  readonly #importer = new Importer((rows) => this.#append(rows));
  readonly #status = html("p", "status");
  readonly #undoDates = button("plain", () => this.#fixDates(), "Trocar todas as datas por frações");
  readonly #listButtons = [
    button("plain", () => this.#saveCsv(), "Baixar CSV"),
    button("plain", () => this.#removeAll(), "Apagar todas"),
  ];

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#list.element.addEventListener("paste", (event) => this.#importer.takeCells(event));
  }

  get #draft(): Draft {
    if (!this.#store) {
      this.#store = new Store(DRAFT, warnOnce("suas perguntas", this.#desk.tell));
      // Another tab's changes show at once, or the next key pressed here would undo them.
      this.#store.watch(() => this.#refresh());
    }
    return this.#store.value;
  }

  render(): Node[] {
    const { title, lives } = this.#draft;
    const playing = this.#desk.lesson();
    const inGame = playing && "questions" in playing ? playing.questions : [];
    const isNew = inGame.some(({ prompt }) => !this.#draft.rows.some((row) => row.prompt.trim() === prompt));
    const adopt = (): boolean =>
      this.#append(inGame.map(({ prompt, options, answer, hint }) => ({ prompt, options, key: answer, hint })));
    const name = textInput(title, (text) => this.#change({ title: text }), {
      maxLength: MAX_TITLE_LENGTH,
      placeholder: "Frações do 5º ano B",
    });
    this.#refresh();
    return sheet(
      [
        heading("Minhas perguntas"),
        html(
          "p",
          "note",
          "Escreva as perguntas aqui ou traga-as de uma planilha. Elas ficam guardadas neste navegador.",
        ),
        html(
          "div",
          "row",
          labelled("Nome da aula", name, "grow"),
          livesChoice(lives, (chosen) => this.#change({ lives: chosen })),
        ),
        html(
          "div",
          "row",
          ...this.#importer.buttons,
          ...(isNew ? [button("plain", adopt, "Trazer as perguntas em jogo")] : []),
        ),
        this.#importer.element,
        this.#list.element,
        html(
          "div",
          "row",
          button("plain add", () => this.#append([BLANK_ROW]), "+ Nova pergunta"),
          ...this.#listButtons,
        ),
      ],
      [
        this.#status,
        this.#undoDates,
        button("plain", () => this.#withLesson(this.#desk.share), "Enviar para a turma"),
        button("main", () => this.#withLesson(this.#desk.start), "JOGAR"),
      ],
    );
  }

  #filled(): Row[] {
    return this.#draft.rows.filter((row) => !isBlank(row));
  }

  #change(change: Partial<Draft>): void {
    this.#store?.update((draft) => ({ ...draft, ...change }));
    this.#showStatus();
  }

  #showStatus(): void {
    const rows = this.#filled();
    const faulty = rows.filter((row) => problemsOf(row).length > 0).length;
    setText(this.#status, counted(rows.length, "pergunta") + (faulty > 0 ? `, ${faulty} para corrigir` : ""));
    this.#status.classList.toggle("faulty", faulty > 0);
    this.#undoDates.hidden = rows.flatMap(problemsOf).filter(({ cause }) => cause === "date").length < 2;
    for (const control of this.#listButtons) control.hidden = rows.length === 0;
  }

  #refresh(open?: number): void {
    this.#list.show(open);
    this.#showStatus();
  }

  /** Returns whether there was room. */
  #append(added: readonly Row[]): boolean {
    const kept = this.#filled();
    if (kept.length + added.length > PACK_LIMITS.questions) {
      this.#desk.tell(`Uma aula pode ter até ${PACK_LIMITS.questions} perguntas, e esta já tem ${kept.length}.`);
      return false;
    }
    this.#change({ rows: [...kept, ...added] });
    const needsWork = added.findIndex((row) => isBlank(row) || problemsOf(row).length > 0);
    if (!added.every(isBlank))
      this.#desk.tell(`${counted(added.length, "pergunta adicionada", "perguntas adicionadas")}.`);
    this.#refresh(needsWork < 0 ? undefined : kept.length + needsWork);
    return true;
  }

  #remove(start: number, count: number): void {
    const rows = [...this.#draft.rows];
    const removed = rows.splice(start, count);
    this.#change({ rows });
    this.#refresh();
    this.#desk.tell(`${counted(count, "pergunta apagada", "perguntas apagadas")}.`, () => {
      const now = this.#draft.rows;
      this.#change({ rows: [...now.slice(0, start), ...removed, ...now.slice(start)] });
      this.#refresh();
    });
  }

  /** An undo lasts only until the next message, which is too little to trust a whole lesson to. */
  #removeAll(): void {
    if (confirm("Apagar todas as perguntas deste navegador? Para guardá-las, use antes Baixar CSV."))
      this.#remove(0, this.#draft.rows.length);
  }

  #fixDates(): void {
    const before = this.#draft.rows;
    const after = withDatesUndone(before);
    this.#change({ rows: after });
    this.#refresh();
    this.#desk.tell("As datas voltaram a ser frações. Confira se nenhuma ficou de cabeça para baixo.", () => {
      // A row that has been edited since stays as it is.
      this.#change({ rows: this.#draft.rows.map((row) => before[after.indexOf(row)] ?? row) });
      this.#refresh();
    });
  }

  /** If the questions are not ready, leads to the first that needs work. */
  #withLesson(use: (lesson: Lesson) => void): void {
    const { title, lives, rows } = this.#draft;
    const faulty = rows.findIndex((row) => problemsOf(row).length > 0);
    const doubtful = rows.findIndex((row) => warningsOf(row).length > 0);
    const filled = this.#filled();
    if (faulty >= 0) {
      this.#desk.tell(`Antes, corrija a pergunta ${faulty + 1}.`);
      this.#refresh(faulty);
    } else if (doubtful >= 0) {
      this.#desk.tell(`Antes, confira o aviso da pergunta ${doubtful + 1}.`);
      this.#refresh(doubtful);
    } else if (filled.length === 0 || filled.length > PACK_LIMITS.questions) {
      this.#desk.tell(`Uma aula precisa ter de 1 a ${PACK_LIMITS.questions} perguntas.`);
    } else {
      use({ title: title.trim(), lives, questions: packOf(filled).questions });
    }
  }

  #saveCsv(): void {
    download(fileName(this.#draft.title || "perguntas", "csv"), formatPack(this.#filled()), "text/csv");
  }
}

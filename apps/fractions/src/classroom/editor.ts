import type { Question } from "@core/fractions";
import {
  PACK_LIMITS,
  type PackOptions,
  packOf,
  type Row,
  rowsOf,
  withDatesUndone,
  withOptionsShuffled,
} from "@core/fractions/packs";
import { html, setText } from "@core/shell/dom";
import { randomSeed } from "@core/shell/seed";
import { Store } from "@core/shell/store";
import { button } from "@core/shell/widgets";
import { type Lesson, type LessonSettings, MAX_TITLE_LENGTH } from "../lessons/lesson.ts";
import { warnOnce } from "../storage-warning.ts";
import { choicePage } from "./choice-page.ts";
import type { Desk } from "./desk.ts";
import { downloadButtons, packTables } from "./downloads.ts";
import { DRAFT, type Draft } from "./draft.ts";
import {
  BLANK_ROW,
  type DraftRow,
  isBlank,
  problemsOf,
  reviewOf,
  tally,
  warningsOf,
  withAccepted,
} from "./draft-row.ts";
import { type ImportActions, importPage } from "./import-pages.ts";
import { Importer } from "./importer.ts";
import { dateChoiceOf, type Incoming } from "./incoming.ts";
import { QuestionList } from "./question-list.ts";
import { counted, heading, labelled, livesChoice, sheet, textInput } from "./widgets.ts";

/** A teacher's own questions: typed, pasted or opened, then played, shared or saved. */
export class Editor {
  readonly #desk: Desk;
  readonly #isForClass: boolean;
  #store?: Store<Draft>;
  readonly #list = new QuestionList({
    rows: (): readonly Row[] => this.#draft.rows,
    change: (rows): void => this.#change({ rows }),
    remove: (start, count): void => this.#remove(start, count),
  });
  readonly #importer = new Importer(
    (incoming) => {
      this.#desk.tell("");
      this.#turnPage({ incoming });
    },
    (message) => this.#desk.tell(message),
  );
  readonly #page = html("div", "contents");
  readonly #status = html("p", "status");
  readonly #undoDates = button("plain", () => this.#fixDates(), "Trocar todas as datas por frações");
  readonly #acceptAll = button("plain", () => this.#acceptWarnings(), "Aceitar todos os avisos");
  readonly #listButtons = [
    button("plain", () => this.#shuffle(), "Embaralhar as opções"),
    downloadButtons(
      "perguntas",
      () => packTables(this.#draft.title || "perguntas", this.#filled()),
      (message) => this.#desk.tell(message),
    ),
    button("plain", () => this.#removeAll(), "Apagar todas"),
  ];

  /** On the teacher's page, sharing the questions makes them a lesson of her class. */
  constructor(desk: Desk, isForClass = false) {
    this.#desk = desk;
    this.#isForClass = isForClass;
    this.#list.element.addEventListener("paste", (event) => this.#importer.takeCells(event));
  }

  get #draft(): Draft {
    if (!this.#store) {
      this.#store = new Store(DRAFT, warnOnce("suas perguntas", this.#desk.tell));
      // Another tab's changes show at once, or the next key pressed here would undo them.
      this.#store.watch(() => this.#draw());
    }
    return this.#store.value;
  }

  /** Puts a lesson's questions in place of those here, which can be brought back. */
  load({ title, lives }: LessonSettings, questions: readonly Question[]): void {
    const before = this.#filled();
    this.#change({ title, lives, rows: rowsOf(questions), replaced: before, incoming: undefined });
  }

  render(): Node[] {
    // The game's editor and the teacher's share one draft.
    this.#store?.reload();
    this.#draw();
    return [this.#page, this.#importer.chooser];
  }

  #draw(): void {
    const { incoming } = this.#draft;
    this.#page.replaceChildren(
      ...(incoming ? importPage(incoming, this.#importActions(incoming)) : this.#questionsPage()),
    );
  }

  #turnPage(change: Partial<Draft>): void {
    this.#change(change);
    this.#draw();
    this.#page.querySelector<HTMLElement>(this.#draft.incoming?.step === "text" ? "textarea" : "h2")?.focus();
  }

  #importActions(shown: Incoming): ImportActions {
    const changed = (change: Partial<Incoming>): Partial<Draft> => ({
      incoming: { ...(this.#draft.incoming ?? shown), ...change },
    });
    return {
      current: this.#filled(),
      save: (change): void => this.#change(changed(change)),
      proceed: (change): void => this.#turnPage(changed(change)),
      chooseFile: (): void => this.#importer.chooser.click(),
      cancel: (): void => {
        const { incoming } = this.#draft;
        this.#turnPage({ incoming: undefined });
        if (incoming?.source) this.#desk.tell("Nenhuma pergunta foi trazida.", () => this.#turnPage({ incoming }));
      },
      add: (rows): void => {
        this.#turnPage({ incoming: undefined });
        this.#append(rows);
      },
      replace: (rows): void => this.#turnPage({ incoming: undefined, rows, replaced: this.#filled() }),
    };
  }

  /** Undoing swaps the two lists, so what she has typed since is kept too. */
  #undoOfReplacing(): Node[] {
    const { replaced } = this.#draft;
    if (!replaced?.length) return [];
    const discard = (): void => {
      this.#turnPage({ replaced: undefined });
      this.#desk.tell("As perguntas de antes foram descartadas.", () => this.#turnPage({ replaced }));
    };
    const note = `Você trocou as perguntas. A lista de antes, com ${counted(replaced.length, "pergunta")}, está guardada.`;
    return [
      html(
        "div",
        "row warning swap",
        html("span", "grow", note),
        button("plain", () => this.#turnPage({ rows: replaced, replaced: this.#filled() }), "Desfazer a troca"),
        button("plain", discard, "Descartar"),
      ),
    ];
  }

  #questionsPage(): Node[] {
    const { title, lives } = this.#draft;
    const playing = this.#desk.lesson();
    const inGame = playing && "questions" in playing ? playing.questions : [];
    const isNew = inGame.some(({ prompt }) => !this.#draft.rows.some((row) => reviewOf(row).prompt === prompt));
    const adopt = (): boolean => this.#append(rowsOf(inGame));
    const share = (): void => this.#withLesson(this.#desk.share);
    const start = (): void => this.#withLesson(this.#desk.start);
    const name = textInput(title, (text) => this.#change({ title: text }), {
      maxLength: MAX_TITLE_LENGTH,
      placeholder: "Frações do 5º ano B",
    });
    this.#refresh();
    return sheet(
      [
        heading("Minhas perguntas"),
        ...this.#undoOfReplacing(),
        html(
          "p",
          "note",
          "Escreva as perguntas ou abra um arquivo (Excel, CSV, Kahoot, Moodle e outros). Elas ficam guardadas neste navegador.",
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
        this.#list.element,
        html(
          "div",
          "row",
          button("plain add", () => this.#append([BLANK_ROW]), "+ Nova pergunta"),
          this.#acceptAll,
          ...this.#listButtons,
        ),
      ],
      [
        this.#status,
        this.#undoDates,
        ...(this.#isForClass
          ? [button("plain", start, "Experimentar"), button("main", share, "CRIAR A AULA")]
          : [button("plain", share, "Enviar para a turma"), button("main", start, "JOGAR")]),
      ],
    );
  }

  #filled(): DraftRow[] {
    return this.#draft.rows.filter((row) => !isBlank(row));
  }

  #change(change: Partial<Draft>): void {
    this.#store?.update((draft) => ({ ...draft, ...change }));
    this.#showStatus();
  }

  #showStatus(): void {
    const rows = this.#filled();
    const { text, faulty } = tally(rows);
    setText(this.#status, text);
    this.#acceptAll.hidden = rows.flatMap(warningsOf).length < 2;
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
    const needsWork = added.findIndex((row) => isBlank(row) || tally([row]).needsWork);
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
    if (confirm("Apagar todas as perguntas deste navegador? Para guardá-las, use antes “Baixar perguntas”."))
      this.#remove(0, this.#draft.rows.length);
  }

  /** `after` has a row for each of today's. Undoing leaves alone any that has been edited since. */
  #rewrite(after: readonly DraftRow[], message: string): void {
    const before = this.#draft.rows;
    this.#change({ rows: after });
    this.#refresh();
    this.#desk.tell(message, () => {
      this.#change({ rows: this.#draft.rows.map((row) => before[after.indexOf(row)] ?? row) });
      this.#refresh();
    });
  }

  #shuffle(): void {
    this.#rewrite(withOptionsShuffled(this.#draft.rows, randomSeed()), "As opções foram embaralhadas.");
  }

  #acceptWarnings(): void {
    this.#rewrite(
      this.#draft.rows.map((row) => withAccepted(row, warningsOf(row))),
      "Avisos aceitos.",
    );
  }

  #fixDates(): void {
    const choice = dateChoiceOf(this.#filled());
    const [only, other] = choice?.readings ?? [];
    const choose = (order: string): void => {
      this.#rewrite(
        withDatesUndone(this.#draft.rows, order as PackOptions["dates"]),
        "As datas voltaram a ser frações.",
      );
      this.#turnPage({});
    };
    if (choice && other) {
      this.#page.replaceChildren(
        ...choicePage(choice, choose, [button("plain", () => this.#turnPage({}), "Cancelar")]),
      );
      this.#page.querySelector("h2")?.focus();
    } else if (only) choose(only.value);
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
}

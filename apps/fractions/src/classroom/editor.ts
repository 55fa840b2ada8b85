import type { Question } from "@core/fractions";
import { type PackOptions, type Row, rowsOf } from "@core/fractions/packs";
import { html, setText } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { counted } from "../counted.ts";
import { type LessonSettings, MAX_TITLE_LENGTH } from "../lessons/lesson.ts";
import { choicePage } from "./choice-page.ts";
import { downloadButtons, packTables } from "./downloads.ts";
import type { Draft } from "./draft.ts";
import { DraftEdits } from "./draft-edits.ts";
import { BLANK_ROW, problemsOf, reviewOf, tally, warningsOf } from "./draft-row.ts";
import type { ClassroomFrame } from "./frame.ts";
import { type ImportActions, importPage } from "./import-pages.ts";
import { Importer } from "./importer.ts";
import { dateChoiceOf, type Incoming } from "./incoming.ts";
import { QuestionList } from "./question-list.ts";
import { heading, labelled, livesChoice, sheet, textInput } from "./widgets.ts";

/** A teacher's own questions: typed, pasted or opened, then played, shared or saved. */
export class Editor {
  readonly #frame: ClassroomFrame;
  readonly #isForClass: boolean;
  readonly #edits: DraftEdits;
  readonly #list = new QuestionList({
    rows: (): readonly Row[] => this.#draft.rows,
    change: (rows): void => this.#edits.change({ rows }),
    remove: (start, count): void => this.#edits.remove(start, count),
  });
  readonly #importer = new Importer(
    (incoming) => {
      this.#frame.tell("");
      this.#turnPage({ incoming });
    },
    (message) => this.#frame.tell(message),
  );
  readonly #page = html("div", "contents");
  readonly #status = html("p", "status");
  readonly #undoDates = button("plain", () => this.#fixDates(), "Trocar todas as datas por frações");
  readonly #acceptAll = button("plain", () => this.#edits.acceptWarnings(), "Aceitar todos os avisos");
  readonly #listButtons = [
    button("plain", () => this.#edits.shuffle(), "Embaralhar as opções"),
    downloadButtons(
      "perguntas",
      () => packTables(this.#draft.title || "perguntas", this.#edits.filled()),
      (message) => this.#frame.tell(message),
    ),
    button("plain", () => this.#removeAll(), "Apagar todas"),
  ];

  /** On the teacher's page, sharing the questions makes them a lesson of her class. */
  constructor(frame: ClassroomFrame, isForClass = false) {
    this.#frame = frame;
    this.#isForClass = isForClass;
    this.#edits = new DraftEdits({
      tell: frame.tell,
      showStatus: (): void => this.#showStatus(),
      showList: (open): void => this.#refresh(open),
      showAll: (): void => this.#draw(),
    });
    this.#list.element.addEventListener("paste", (event) => this.#importer.takeCells(event));
  }

  get #draft(): Draft {
    return this.#edits.draft;
  }

  /** Puts a lesson's questions in place of those here, which can be brought back. */
  load({ title, lives }: LessonSettings, questions: readonly Question[]): void {
    const before = this.#edits.filled();
    this.#edits.change({ title, lives, rows: rowsOf(questions), replaced: before, incoming: undefined });
  }

  render(): Node[] {
    // The game's editor and the teacher's share one draft.
    this.#edits.reload();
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
    this.#edits.change(change);
    this.#draw();
    this.#page.querySelector<HTMLElement>(this.#draft.incoming?.step === "text" ? "textarea" : "h2")?.focus();
  }

  #importActions(shown: Incoming): ImportActions {
    const changed = (change: Partial<Incoming>): Partial<Draft> => ({
      incoming: { ...(this.#draft.incoming ?? shown), ...change },
    });
    return {
      current: this.#edits.filled(),
      save: (change): void => this.#edits.change(changed(change)),
      proceed: (change): void => this.#turnPage(changed(change)),
      chooseFile: (): void => this.#importer.chooser.click(),
      cancel: (): void => {
        const { incoming } = this.#draft;
        this.#turnPage({ incoming: undefined });
        if (incoming?.source) this.#frame.tell("Nenhuma pergunta foi trazida.", () => this.#turnPage({ incoming }));
      },
      add: (rows): void => {
        this.#turnPage({ incoming: undefined });
        this.#edits.append(rows);
      },
      replace: (rows): void => this.#turnPage({ incoming: undefined, rows, replaced: this.#edits.filled() }),
    };
  }

  /** Undoing swaps the two lists, so what she has typed since is kept too. */
  #undoOfReplacing(): Node[] {
    const { replaced } = this.#draft;
    if (!replaced?.length) return [];
    const discard = (): void => {
      this.#turnPage({ replaced: undefined });
      this.#frame.tell("As perguntas de antes foram descartadas.", () => this.#turnPage({ replaced }));
    };
    const note = `Você trocou as perguntas. A lista de antes, com ${counted(replaced.length, "pergunta")}, está guardada.`;
    return [
      html(
        "div",
        "row warning swap",
        html("span", "grow", note),
        button("plain", () => this.#turnPage({ rows: replaced, replaced: this.#edits.filled() }), "Desfazer a troca"),
        button("plain", discard, "Descartar"),
      ),
    ];
  }

  #questionsPage(): Node[] {
    const { title, lives } = this.#draft;
    const playing = this.#frame.lesson();
    const inGame = playing && "questions" in playing ? playing.questions : [];
    const isNew = inGame.some(({ prompt }) => !this.#draft.rows.some((row) => reviewOf(row).prompt === prompt));
    const adopt = (): boolean => this.#edits.append(rowsOf(inGame));
    const share = (): void => this.#edits.withLesson(this.#frame.share);
    const start = (): void => this.#edits.withLesson(this.#frame.start);
    const name = textInput(title, (text) => this.#edits.change({ title: text }), {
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
          livesChoice(lives, (chosen) => this.#edits.change({ lives: chosen })),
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
          button("plain add", () => this.#edits.append([BLANK_ROW]), "+ Nova pergunta"),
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

  #showStatus(): void {
    const rows = this.#edits.filled();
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

  /** An undo lasts only until the next message, which is too little to trust a whole lesson to. */
  #removeAll(): void {
    if (confirm("Apagar todas as perguntas deste navegador? Para guardá-las, use antes “Baixar perguntas”."))
      this.#edits.remove(0, this.#draft.rows.length);
  }

  #fixDates(): void {
    const choice = dateChoiceOf(this.#edits.filled());
    const [only, other] = choice?.readings ?? [];
    const choose = (order: string): void => {
      this.#edits.undoDates(order as PackOptions["dates"]);
      this.#turnPage({});
    };
    if (choice && other) {
      this.#page.replaceChildren(
        ...choicePage(choice, choose, [button("plain", () => this.#turnPage({}), "Cancelar")]),
      );
      this.#page.querySelector("h2")?.focus();
    } else if (only) choose(only.value);
  }
}

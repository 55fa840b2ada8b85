import {
  PACK_LIMITS,
  type PackOptions,
  packOf,
  type Row,
  withDatesUndone,
  withOptionsShuffled,
} from "@core/fractions/packs";
import { randomSeed } from "@core/shell/seed";
import { Store } from "@core/shell/store";
import { counted } from "../counted.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { warnOnce } from "../storage-warning.ts";
import { DRAFT, type Draft } from "./draft.ts";
import { type DraftRow, isBlank, problemsOf, tally, warningsOf, withAccepted } from "./draft-row.ts";
import type { ClassroomFrame } from "./frame.ts";

/** The page on which the draft is shown. */
interface DraftView extends Pick<ClassroomFrame, "tell"> {
  showStatus(): void;
  /** `open` is the question to unfold. */
  showList(open?: number): void;
  showAll(): void;
}

/** The stored draft and the changes that can be made to it, each with its message and its undo. */
export class DraftEdits {
  readonly #view: DraftView;
  #store?: Store<Draft>;

  constructor(view: DraftView) {
    this.#view = view;
  }

  get draft(): Draft {
    if (!this.#store) {
      this.#store = new Store(DRAFT, warnOnce("suas perguntas", this.#view.tell));
      // Another tab's changes show at once, or the next key pressed here would undo them.
      this.#store.watch(() => this.#view.showAll());
    }
    return this.#store.value;
  }

  reload(): void {
    this.#store?.reload();
  }

  filled(): DraftRow[] {
    return this.draft.rows.filter((row) => !isBlank(row));
  }

  change(change: Partial<Draft>): void {
    this.#store?.update((draft) => ({ ...draft, ...change }));
    this.#view.showStatus();
  }

  /** Returns whether there was room. */
  append(added: readonly Row[]): boolean {
    const kept = this.filled();
    if (kept.length + added.length > PACK_LIMITS.questions) {
      this.#view.tell(`Uma aula pode ter até ${PACK_LIMITS.questions} perguntas, e esta já tem ${kept.length}.`);
      return false;
    }
    this.change({ rows: [...kept, ...added] });
    const needsWork = added.findIndex((row) => isBlank(row) || tally([row]).needsWork);
    if (!added.every(isBlank))
      this.#view.tell(`${counted(added.length, "pergunta adicionada", "perguntas adicionadas")}.`);
    this.#view.showList(needsWork < 0 ? undefined : kept.length + needsWork);
    return true;
  }

  remove(start: number, count: number): void {
    const rows = [...this.draft.rows];
    const removed = rows.splice(start, count);
    this.change({ rows });
    this.#view.showList();
    this.#view.tell(`${counted(count, "pergunta apagada", "perguntas apagadas")}.`, () => {
      const now = this.draft.rows;
      this.change({ rows: [...now.slice(0, start), ...removed, ...now.slice(start)] });
      this.#view.showList();
    });
  }

  /** `after` has a row for each of today's. Undoing leaves alone any that has been edited since. */
  #rewrite(after: readonly DraftRow[], message: string): void {
    const before = this.draft.rows;
    this.change({ rows: after });
    this.#view.showList();
    this.#view.tell(message, () => {
      this.change({ rows: this.draft.rows.map((row) => before[after.indexOf(row)] ?? row) });
      this.#view.showList();
    });
  }

  shuffle(): void {
    this.#rewrite(withOptionsShuffled(this.draft.rows, randomSeed()), "As opções foram embaralhadas.");
  }

  undoDates(order: PackOptions["dates"]): void {
    this.#rewrite(withDatesUndone(this.draft.rows, order), "As datas voltaram a ser frações.");
  }

  acceptWarnings(): void {
    this.#rewrite(
      this.draft.rows.map((row) => withAccepted(row, warningsOf(row))),
      "Avisos aceitos.",
    );
  }

  /** If the questions are not ready, leads to the first that needs work. */
  withLesson(use: (lesson: Lesson) => void): void {
    const { title, lives, rows } = this.draft;
    const faulty = rows.findIndex((row) => problemsOf(row).length > 0);
    const doubtful = rows.findIndex((row) => warningsOf(row).length > 0);
    const filled = this.filled();
    if (faulty >= 0) {
      this.#view.tell(`Antes, corrija a pergunta ${faulty + 1}.`);
      this.#view.showList(faulty);
    } else if (doubtful >= 0) {
      this.#view.tell(`Antes, confira o aviso da pergunta ${doubtful + 1}.`);
      this.#view.showList(doubtful);
    } else if (filled.length === 0 || filled.length > PACK_LIMITS.questions) {
      this.#view.tell(`Uma aula precisa ter de 1 a ${PACK_LIMITS.questions} perguntas.`);
    } else {
      use({ title: title.trim(), lives, questions: packOf(filled).questions });
    }
  }
}

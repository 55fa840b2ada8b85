import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import type { DraftRow } from "./draft-row.ts";
import { Preview } from "./preview.ts";
import { QuestionForm } from "./question-form.ts";
import { questionLine } from "./question-line.ts";

interface Rows {
  rows(): readonly DraftRow[];
  change(rows: readonly DraftRow[]): void;
  remove(start: number, count: number): void;
}

/** Every question on a line with its problems, and one of them opened for editing. */
export class QuestionList {
  readonly element = html("ol", "questions");
  readonly #source: Rows;
  readonly #preview = new Preview();

  constructor(source: Rows) {
    this.#source = source;
  }

  /** The question at `open` becomes a form, and takes the focus. */
  show(open?: number): void {
    const items = this.#source
      .rows()
      .map((row, index) => (index === open ? html("li", "editing") : this.#line(row, index)));
    this.element.replaceChildren(...items);
    const [row, item] = [this.#source.rows()[open ?? -1], items[open ?? -1]];
    if (open === undefined || !row || !item) return;
    const form = new QuestionForm(row, this.#preview, {
      title: `Pergunta ${open + 1}`,
      change: (changed): void =>
        this.#source.change(this.#source.rows().map((old, index) => (index === open ? changed : old))),
      up: open > 0 ? (): void => this.#swap(open, open - 1) : undefined,
      down: open < items.length - 1 ? (): void => this.#swap(open, open + 1) : undefined,
      remove: (): void => this.#source.remove(open, 1),
      close: (): void => {
        this.show();
        this.element.children[open]?.querySelector("button")?.focus();
      },
    });
    item.append(form.element);
    form.focus();
  }

  #line(row: DraftRow, index: number): HTMLElement {
    return questionLine(row, index, (...parts) => button("line", () => this.show(index), ...parts));
  }

  #swap(from: number, to: number): void {
    const rows = [...this.#source.rows()];
    rows.splice(to, 0, ...rows.splice(from, 1));
    this.#source.change(rows);
    this.show(to);
  }
}

import { type Row, withKeyResolved } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { PADS } from "../pads.ts";
import { typeset } from "../typesetting.ts";
import { problemsOf } from "./draft.ts";
import { Preview } from "./preview.ts";
import { problemLines, QuestionForm } from "./question-form.ts";

interface Rows {
  rows(): readonly Row[];
  change(rows: readonly Row[]): void;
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

  #line(row: Row, index: number): HTMLElement {
    const { key } = withKeyResolved(row);
    const options = PADS.map((pad) => html("span", key === pad ? "chip key" : "chip", typeset(row.options[pad])));
    const line = button(
      "line",
      () => this.show(index),
      html("b", "", `${index + 1} `),
      html("span", "asked", row.prompt.trim() ? typeset(row.prompt) : "(pergunta em branco)"),
      html("span", "chips", ...options),
    );
    return html("li", problemsOf(row).length > 0 ? "faulty" : "", line, html("div", "problems", ...problemLines(row)));
  }

  #swap(from: number, to: number): void {
    const rows = [...this.#source.rows()];
    rows.splice(to, 0, ...rows.splice(from, 1));
    this.#source.change(rows);
    this.show(to);
  }
}

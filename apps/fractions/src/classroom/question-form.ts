import type { Column, Problem } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { type DraftRow, keyFor, problemsOf, reviewOf, typedOptions, warningsOf, withAccepted } from "./draft-row.ts";
import type { Preview } from "./preview.ts";
import { COLUMN_NAMES, problemLines } from "./question-line.ts";
import { labelled, tick } from "./widgets.ts";

const OPTIONS = ["opcao1", "opcao2", "opcao3", "opcao4", "opcao5"] as const;

interface Actions {
  readonly title: string;
  change(row: DraftRow): void;
  readonly up: (() => void) | undefined;
  readonly down: (() => void) | undefined;
  remove(): void;
  close(): void;
}

/** One question's fields, its problems, and how it will look, all kept up with the typing. */
export class QuestionForm {
  readonly element: HTMLElement;
  readonly #inputs = new Map<Column, HTMLInputElement | HTMLTextAreaElement>();
  readonly #keys = OPTIONS.map((_, index) => tick("radio", "key", false, () => this.#edit({ key: keyFor(index) })));
  readonly #options: HTMLElement[];
  readonly #addOption = button("plain add", () => this.#showAnotherOption(), "+ Opção");
  readonly #problems = html("div", "problems");
  readonly #preview: Preview;
  readonly #change: Actions["change"];
  #row: DraftRow;

  constructor(row: DraftRow, preview: Preview, { title, change, up, down, remove, close }: Actions) {
    this.#row = row;
    this.#preview = preview;
    this.#change = change;
    this.#options = OPTIONS.map((column, index) => this.#option(column, index));
    const tool = (name: string, action: (() => void) | undefined): HTMLElement =>
      Object.assign(button("plain", action, name), { disabled: !action });
    const fields = html(
      "div",
      "fields",
      this.#field("pergunta", row.prompt, "Quanto é 1/4 + 1/4?"),
      html("div", "options", ...this.#options, this.#addOption),
      this.#field("dica", row.hint, "Opcional. Aparece depois de cada resposta."),
      this.#problems,
    );
    const tools = [tool("Subir", up), tool("Descer", down), tool("Apagar", remove), tool("Pronto", close)];
    this.element = html(
      "div",
      "form",
      html("div", "row", html("h3", "grow", title), ...tools),
      fields,
      preview.element,
    );
    this.#update();
  }

  /** On the first field that needs work. */
  focus(): void {
    this.element.scrollIntoView({ block: "nearest" });
    const column = [...problemsOf(this.#row), ...warningsOf(this.#row)][0]?.column ?? "pergunta";
    this.#problems.scrollIntoView({ block: "nearest" });
    (this.#inputs.get(column) ?? this.#keys[0])?.focus();
  }

  #field(column: Column, value: string, placeholder = ""): HTMLElement {
    const isSentence = column === "pergunta" || column === "dica";
    const input = Object.assign(html(isSentence ? "textarea" : "input", ""), {
      value,
      placeholder,
      autocomplete: "off",
    });
    input.addEventListener("input", () => this.#edit({}));
    this.#inputs.set(column, input);
    return labelled(COLUMN_NAMES[column], input);
  }

  #option(column: Column, index: number): HTMLElement {
    const typed = typedOptions(this.#row)[index];
    const key = named(this.#keys[index] as HTMLElement, `${COLUMN_NAMES[column]} é a certa`);
    const field = this.#field(column, typed ?? "", index < 2 ? "" : "Opcional");
    const option = html("div", "", field, html("label", "is-key", key, "É a certa"));
    return Object.assign(option, { hidden: typed === undefined });
  }

  #showAnotherOption(): void {
    const option = this.#options.find(({ hidden }) => hidden);
    if (option) option.hidden = false;
    option?.querySelector("input")?.focus();
    this.#update();
  }

  #edit(change: Partial<DraftRow>): void {
    const typed = (column: Column): string => this.#inputs.get(column)?.value ?? "";
    const [a = "", b = "", c = "", ...more] = OPTIONS.map(typed);
    this.#row = {
      ...this.#row,
      prompt: typed("pergunta"),
      options: [a, b, c],
      moreOptions: more.slice(0, more.findLastIndex(Boolean) + 1),
      hint: typed("dica"),
      ...change,
    };
    this.#change(this.#row);
    this.#update();
  }

  #remedies(problem: Problem, isWarning: boolean): Node[] {
    const accept = (): void => {
      this.#edit(withAccepted(this.#row, [problem]));
      this.focus();
    };
    if (isWarning) return [button("plain", accept, "Está certo assim")];
    return problem.fixes.map((text) => button("plain", () => this.#fix(problem, text), `Era ${text}`));
  }

  #fix({ column }: Problem, text: string): void {
    const input = column && this.#inputs.get(column);
    if (input) input.value = text;
    this.#edit(input ? {} : { key: text });
    this.focus();
  }

  #update(): void {
    const review = reviewOf(this.#row);
    for (const [column, input] of this.#inputs)
      input.setAttribute(
        "aria-invalid",
        String(review.problems.some((found) => found.column === column && found.cause !== "blank")),
      );
    for (const [index, radio] of this.#keys.entries()) radio.checked = review.answer === index;
    this.#addOption.hidden = this.#options.every(({ hidden }) => !hidden);
    this.#problems.replaceChildren(...problemLines(this.#row, (found, isWarning) => this.#remedies(found, isWarning)));
    this.#preview.show(review);
  }
}

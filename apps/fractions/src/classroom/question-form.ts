import type { PadIndex } from "@core/fractions";
import { type Column, type Problem, type Row, withKeyResolved } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { PADS } from "../pads.ts";
import { problemsOf } from "./draft.ts";
import type { Preview } from "./preview.ts";
import { labelled, tick } from "./widgets.ts";

const NAMES: Record<Column, string> = {
  pergunta: "Pergunta",
  opcao1: "Opção A",
  opcao2: "Opção B",
  opcao3: "Opção C",
  correta: "Resposta certa",
  dica: "Dica",
};
const OPTIONS = ["opcao1", "opcao2", "opcao3"] as const;

interface Actions {
  readonly title: string;
  change(row: Row): void;
  readonly up: (() => void) | undefined;
  readonly down: (() => void) | undefined;
  remove(): void;
  close(): void;
}

/** A line for each of a row's problems. With `fix`, a cell that became a date has a button for what it may have been. */
export function problemLines(row: Row, fix?: (problem: Problem, text: string) => void): HTMLElement[] {
  return problemsOf(row).map((problem) => {
    const { column, cause, message, fixes } = problem;
    const place = [
      row.number && `Linha ${row.number} da planilha`,
      cause !== "blank" && column && NAMES[column],
    ].filter(Boolean);
    const buttons = fix ? fixes.map((text) => button("plain", () => fix(problem, text), `Era ${text}`)) : [];
    return html("p", "", html("span", "", place.length > 0 ? `${place.join(", ")}: ${message}` : message), ...buttons);
  });
}

/** One question's fields, its problems, and how it will look, all kept up with the typing. */
export class QuestionForm {
  readonly element: HTMLElement;
  readonly #inputs = new Map<Column, HTMLInputElement | HTMLTextAreaElement>();
  readonly #keys = PADS.map((pad) => tick("radio", "key", false, () => this.#edit({ key: pad })));
  readonly #problems = html("div", "problems");
  readonly #preview: Preview;
  readonly #change: Actions["change"];
  #row: Row;

  constructor(row: Row, preview: Preview, { title, change, up, down, remove, close }: Actions) {
    this.#row = row;
    this.#preview = preview;
    this.#change = change;
    const tool = (name: string, action: (() => void) | undefined): HTMLElement =>
      Object.assign(button("plain", action, name), { disabled: !action });
    const fields = html(
      "div",
      "fields",
      this.#field("pergunta", row.prompt, "Quanto é 1/4 + 1/4?"),
      html("div", "options", ...PADS.map((pad) => this.#option(pad))),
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
    const column = problemsOf(this.#row)[0]?.column ?? "pergunta";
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
    return labelled(NAMES[column], input);
  }

  #option(pad: PadIndex): HTMLElement {
    const key = named(this.#keys[pad] as HTMLElement, `${NAMES[OPTIONS[pad]]} é a certa`);
    return html(
      "div",
      "",
      this.#field(OPTIONS[pad], this.#row.options[pad]),
      html("label", "is-key", key, "É a certa"),
    );
  }

  #edit(change: Partial<Row>): void {
    const typed = (column: Column): string => this.#inputs.get(column)?.value ?? "";
    const options = [typed("opcao1"), typed("opcao2"), typed("opcao3")] as const;
    this.#row = { ...this.#row, prompt: typed("pergunta"), options, hint: typed("dica"), ...change };
    this.#change(this.#row);
    this.#update();
  }

  #fix({ column }: Problem, text: string): void {
    const input = column && this.#inputs.get(column);
    if (input) input.value = text;
    this.#edit(input ? {} : { key: text });
    this.focus();
  }

  #update(): void {
    const problems = problemsOf(this.#row);
    const shown = withKeyResolved(this.#row);
    for (const [column, input] of this.#inputs)
      input.setAttribute(
        "aria-invalid",
        String(problems.some((found) => found.column === column && found.cause !== "blank")),
      );
    for (const [pad, radio] of this.#keys.entries()) radio.checked = shown.key === pad;
    this.#problems.replaceChildren(...problemLines(this.#row, (problem, text) => this.#fix(problem, text)));
    this.#preview.show(shown);
  }
}

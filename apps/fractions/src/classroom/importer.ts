import { formatPack, PACK_LIMITS, PackError, type Row, readRows } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { download } from "@core/shell/download";
import { button } from "@core/shell/widgets";
import { labelled } from "./widgets.ts";

const TEMPLATE: Row[] = [
  { prompt: "Quanto é 1/4 + 1/4?", options: ["2/8", "1/2", "1/4"], key: 1, hint: "Dois quartos formam uma metade." },
  { prompt: "Quanto é a metade de 18?", options: ["6", "12", "9"], key: 2, hint: "" },
];
const HOW =
  "Selecione as linhas na planilha, copie e cole aqui. As colunas são: pergunta, opcao1, opcao2, opcao3, correta (o texto da opção certa, ou A, B ou C) e dica, que é opcional.";
const NOT_UTF8 =
  "Não foi possível ler este arquivo. Na planilha, use Salvar como e escolha “CSV UTF-8”, ou copie as células e cole aqui.";

/** Brings rows in from a spreadsheet. Text that cannot be cut into rows stays in its box, beside the reasons. */
export class Importer {
  readonly element = Object.assign(html("div", "importer"), { hidden: true });
  readonly buttons: HTMLElement[];
  readonly #text = Object.assign(html("textarea", ""), { rows: 6, spellcheck: false });
  readonly #problems = html("div", "problems");
  readonly #add: (rows: readonly Row[]) => boolean;

  /** `add` returns whether it took the rows. */
  constructor(add: (rows: readonly Row[]) => boolean) {
    this.#add = add;
    const chooser = Object.assign(html("input", ""), { type: "file", accept: ".csv,.tsv,.txt,text/csv", hidden: true });
    chooser.addEventListener("change", async () => {
      for (const file of chooser.files ?? []) await this.#open(file);
      // Or choosing the same file again, once corrected, would not count as a change.
      chooser.value = "";
    });
    this.buttons = [
      button("plain", () => this.#reveal([]), "Colar da planilha"),
      button("plain", () => chooser.click(), "Abrir CSV"),
      button("plain", () => download("modelo.csv", formatPack(TEMPLATE), "text/csv"), "Baixar um modelo"),
      chooser,
    ];
    this.#problems.setAttribute("role", "alert");
    const cancel = (): void => {
      this.element.hidden = true;
    };
    this.element.append(
      html("p", "note", HOW),
      labelled("Linhas da planilha", this.#text),
      this.#problems,
      html(
        "div",
        "row",
        button("main", () => this.#read(this.#text.value), "Adicionar"),
        button("plain", cancel, "Cancelar"),
      ),
    );
  }

  /** Whole rows pasted into one question's field were meant for here. */
  takeCells(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.split("\t", 5).length < 5) return;
    event.preventDefault();
    this.#read(text);
  }

  async #open(file: File): Promise<void> {
    if (file.size > PACK_LIMITS.bytes) return this.#reveal(["O arquivo passa de 1 MB, que é o limite."]);
    const text = await file
      .arrayBuffer()
      .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
      .catch(() => undefined);
    return text === undefined ? this.#reveal([NOT_UTF8]) : this.#read(text);
  }

  #read(text: string): void {
    this.#text.value = text;
    try {
      this.element.hidden = true;
      if (this.#add(readRows(text))) this.#text.value = "";
      else this.#reveal([]);
    } catch (error) {
      if (!(error instanceof PackError)) throw error;
      this.#reveal(error.message.split("\n"));
    }
  }

  #reveal(problems: readonly string[]): void {
    this.element.hidden = false;
    this.#problems.replaceChildren(...problems.map((problem) => html("p", "", problem)));
    this.#text.focus();
  }
}

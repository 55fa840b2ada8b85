import type { Row } from "@core/fractions/packs";
import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { downloadButtons, packTables } from "./downloads.ts";
import { arrival, type Incoming } from "./incoming.ts";
import { openFile } from "./open-file.ts";

const TEMPLATE: Row[] = [
  { prompt: "Quanto é 1/4 + 1/4?", options: ["2/8", "1/2", "1/4"], key: 1, hint: "Dois quartos formam uma metade." },
  { prompt: "Quanto é a metade de 18?", options: ["6", "12", "9"], key: 2, hint: "" },
  { prompt: "Qual fração é a maior?", options: ["1/2", "1/3", "1/4"], moreOptions: ["1/5", "1/10"], key: 0, hint: "" },
];

/** The ways to bring questions in: pasted, or from a file. */
export class Importer {
  readonly buttons: HTMLElement[];
  /** It must be in the page to open. */
  readonly chooser = Object.assign(html("input", ""), {
    type: "file",
    accept: ".xlsx,.csv,.tsv,.txt,.gift,text/csv",
    hidden: true,
  });
  readonly #begin: (incoming: Incoming) => void;

  constructor(begin: (incoming: Incoming) => void, refuse: (message: string) => void) {
    this.#begin = begin;
    this.chooser.addEventListener("change", async () => {
      const [file] = this.chooser.files ?? [];
      if (!file) return;
      const opened = await openFile(file);
      // Or choosing the same file again, once corrected, would not count as a change.
      this.chooser.value = "";
      if ("refusal" in opened) refuse(opened.refusal);
      else begin(arrival(file.name, opened.source));
    });
    this.buttons = [
      button("plain", () => this.chooser.click(), "Abrir arquivo"),
      button("plain", () => begin(arrival("", "", "text")), "Colar perguntas"),
      downloadButtons("modelo", () => packTables("modelo", TEMPLATE), refuse),
    ];
  }

  /** Whole rows pasted into one question's field were meant for here. */
  takeCells(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.split("\t", 4).length < 4) return;
    event.preventDefault();
    this.#begin(arrival("", text));
  }
}

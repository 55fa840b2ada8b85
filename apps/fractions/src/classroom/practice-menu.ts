import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { currentChild } from "../children/children.ts";
import type { Journal } from "../journal.ts";
import { boardButton, worksheetsButton } from "../teaching-aids.ts";
import type { ClassroomFrame } from "./frame.ts";
import { PracticeForm } from "./practice-form.ts";
import { heading, sheet } from "./widgets.ts";

export interface PracticeHost {
  readonly journal: Journal;
  /** Says who is playing, with the button that changes that. */
  whoPlays(): Node;
  /** Leaves the classroom for the list of unfinished games. */
  offerUnfinished(): void;
}

export class PracticeMenu {
  readonly #frame: ClassroomFrame;
  readonly #host: PracticeHost;
  readonly #start = button("main", () => this.#frame.start(this.#form.lesson()));
  readonly #form: PracticeForm = new PracticeForm(() => {
    this.#start.textContent = this.#form.ticked().length === 0 ? "TREINAR TUDO" : "COMEÇAR";
  });

  constructor(frame: ClassroomFrame, host: PracticeHost) {
    this.#frame = frame;
    this.#host = host;
  }

  render(): Node[] {
    const original = button("plain", () => this.#frame.start(undefined), "Jogar os cinco desafios originais");
    return sheet(
      [
        html("div", "row", this.#host.whoPlays(), ...this.#unfinished()),
        heading("O que você quer treinar?"),
        html("p", "note", "Marque um ou mais assuntos. As perguntas ficam mais difíceis quando você acerta."),
        ...this.#form.render(currentChild() && "Nível dos assuntos novos"),
        ...(this.#frame.lesson() ? [html("div", "row", original)] : []),
        html(
          "div",
          "row",
          boardButton(this.#frame.tell),
          worksheetsButton("Imprimir a aula aberta", this.#frame.lesson(), this.#frame.tell),
        ),
      ],
      [button("plain", () => this.#frame.share(this.#form.lesson()), "Enviar para a turma"), this.#start],
    );
  }

  /** Starting a lesson leaves the game before it saved, and this is the way back to it. */
  #unfinished(): HTMLElement[] {
    const { length } = this.#host.journal.unfinished;
    return length > 0 ? [button("plain", this.#host.offerUnfinished, `Jogos em andamento (${length})`)] : [];
  }
}

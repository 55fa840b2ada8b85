import { html } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { icon } from "../panels/icon.ts";

interface Change {
  readonly message: string;
  undo(): void;
}

/** One page's latest message. Changes made in a row can all be undone, last first, until it is closed or replaced. */
export class MessageBar {
  readonly element = html("p", "message");
  #changes: Change[] = [];

  constructor() {
    this.element.setAttribute("role", "status");
  }

  tell(message: string, undo?: () => void): void {
    this.#changes = undo ? [...this.#changes, { message, undo }] : [];
    this.#show(message);
  }

  /** Takes the message away, unless it has something to undo. */
  tidy(): void {
    this.#show(this.#changes.at(-1)?.message);
  }

  #undo(count: number): void {
    const undone = this.#changes.splice(-count).reverse();
    this.tidy();
    for (const change of undone) change.undo();
  }

  #show(message: string | undefined): void {
    this.element.replaceChildren();
    if (!message) return;
    const count = this.#changes.length;
    const dismiss = (): void => {
      this.#changes = [];
      this.tidy();
    };
    this.element.append(
      html("span", "", message),
      ...(count > 0 ? [button("plain", () => this.#undo(1), "Desfazer")] : []),
      ...(count > 1 ? [button("plain", () => this.#undo(count), `Desfazer tudo (${count})`)] : []),
      named(button("close", dismiss, icon("wrong")), "Fechar o aviso"),
    );
  }
}

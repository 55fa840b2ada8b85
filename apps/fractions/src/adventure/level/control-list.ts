// Every move as a real button, for a screen reader and for anyone who cannot or would rather not run and jump.
import type { ChallengeView } from "@core/fractions/adventure";
import { html, setText } from "@core/shell/dom";
import { tapButton } from "@core/shell/touch";
import { named } from "@core/shell/widgets";
import { spoken } from "../../speech.ts";
import type { Action } from "./input.ts";

export class ControlList {
  readonly element: HTMLElement = named(html("div", "level-controls"), "Jogar por botões");
  readonly #tap: (action: Action) => void;
  readonly #buttons = new Map<string, HTMLButtonElement>();
  readonly #skip: HTMLButtonElement;
  #shown: ChallengeView["controls"] | "skip" | undefined;

  constructor(tap: (action: Action) => void) {
    this.#tap = tap;
    this.#skip = tapButton("", () => tap("skip"), "Ir ao próximo desafio");
    this.element.setAttribute("role", "group");
  }

  /** A button stays for as long as its control does, so that the focus stays on it from one press to the next. */
  show(view: ChallengeView | null): void {
    if (view?.phase === "showing") return;
    const controls = view?.phase === "open" ? view.controls : "skip";
    setText(this.#skip, view ? "Ir ao próximo desafio" : "Ir ao fim da fase");
    if (controls === this.#shown) return;
    this.#shown = controls;
    const buttons = controls === "skip" ? [this.#skip] : controls.map(({ id, label }) => this.#buttonFor(id, label));
    const { children } = this.element;
    if (buttons.length === children.length && buttons.every((button, index) => button === children[index])) return;
    const focused = this.element.contains(document.activeElement) ? document.activeElement : undefined;
    this.element.replaceChildren(...buttons);
    if (focused) (buttons.find((button) => button === focused) ?? buttons[0])?.focus();
  }

  #buttonFor(id: string, label: string): HTMLButtonElement {
    const button = this.#buttons.get(id) ?? tapButton("", () => this.#tap({ use: id }));
    this.#buttons.set(id, button);
    setText(button, label);
    return named(button, spoken(label));
  }
}

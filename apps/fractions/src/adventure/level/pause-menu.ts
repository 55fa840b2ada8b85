import { html, setText } from "@core/shell/dom";
import { tapButton } from "@core/shell/touch";
import { named } from "@core/shell/widgets";

interface Choices {
  resume(): void;
  skip(): void;
  toggleButtons(): boolean;
  restart(): void;
  leave(): void;
}

export class PauseMenu {
  readonly element: HTMLElement;
  readonly #title = html("h2", "");
  readonly #resume: HTMLButtonElement;
  readonly #menu: HTMLElement;
  readonly #question: HTMLElement;

  constructor({ resume, skip, toggleButtons, restart, leave }: Choices) {
    const buttons = tapButton(
      "",
      () => buttons.setAttribute("aria-pressed", String(toggleButtons())),
      "Jogar por botões",
    );
    buttons.setAttribute("aria-pressed", "false");
    this.#resume = tapButton("main", resume, "Continuar");
    this.#menu = html(
      "div",
      "level-choices",
      this.#resume,
      tapButton("", leave, "Voltar ao mapa"),
      tapButton("", () => this.#ask(true), "Recomeçar a fase"),
      tapButton("", skip, "Carona até o desafio"),
      buttons,
    );
    this.#question = html(
      "div",
      "level-choices",
      html("p", "", "Recomeçar do início, com outros números?"),
      tapButton("", () => this.#ask(false), "Não"),
      tapButton("", restart, "Sim, recomeçar"),
    );
    this.element = named(html("div", "level-pause", this.#title, this.#menu, this.#question), "Pausa");
    this.element.setAttribute("role", "dialog");
    this.element.hidden = true;
  }

  /** The buttons that arrows and gamepads move among. */
  get choices(): HTMLElement {
    return this.#menu.hidden ? this.#question : this.#menu;
  }

  show(title: string): void {
    setText(this.#title, title);
    this.element.hidden = false;
    this.#ask(false);
  }

  hide(): void {
    this.element.hidden = true;
  }

  #ask(isAsking: boolean): void {
    this.#menu.hidden = isAsking;
    this.#question.hidden = !isAsking;
    this.choices.querySelector("button")?.focus();
  }
}

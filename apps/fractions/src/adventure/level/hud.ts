// The words and buttons around a level's canvas.
import type { ChallengeView, State } from "@core/fractions/adventure";
import { createAnnouncer } from "@core/shell/announcer";
import type { Controls } from "@core/shell/controls";
import { html, setText } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import { bindHoldButton, tapButton } from "@core/shell/touch";
import { named } from "@core/shell/widgets";
import { icon } from "../../panels/icon.ts";
import { spoken } from "../../speech.ts";
import { typeset } from "../../typesetting.ts";
import { ControlList } from "./control-list.ts";
import type { Action } from "./input.ts";
import { readAloud, watchVoice } from "./voice.ts";
import { drawnIcon, toolButton } from "./widgets.ts";
import type { Message } from "./words.ts";

const SPEECH_ICON = "M4 4h16v12H11l-5 4v-4H4ZM8 8.5h8M8 12h5";
const STARS = [1, 2, 3];

export class Hud {
  readonly canvas: HTMLCanvasElement = html("canvas", "");
  readonly mute: HTMLButtonElement = named(
    html("button", "level-tool level-mute", icon("sound", "on"), icon("muted", "off")),
    "Sem som",
  );
  readonly element: HTMLElement;
  readonly announce: (message: string) => void = createAnnouncer();
  readonly #title = html("h1", "visually-hidden");
  readonly #banner = html("p", "level-message stacked");
  readonly #pips = html("span", "level-pips");
  readonly #stars = STARS.map(() => icon("star"));
  readonly #tally = html("p", "level-tally", this.#pips, ...this.#stars);
  readonly #verb = html("span", "level-verb");
  readonly #keyVerb = html("span", "");
  readonly #act: HTMLButtonElement;
  readonly #lift: HTMLButtonElement;
  readonly #list: ControlList;
  #message: Message | undefined;
  #challenges: State["challenges"] | undefined;

  constructor(controls: Controls<Action>, pause: () => void) {
    const hold = (action: Action, name: string, ...content: Node[]): HTMLButtonElement => {
      const button = named(html("button", `level-hold ${action}`, html("span", "", ...content)), name);
      bindHoldButton(controls, button, action);
      return button;
    };
    const speak = toolButton(
      "Ler em voz alta",
      () => readAloud(this.#message?.text || this.#title.textContent),
      drawnIcon(SPEECH_ICON),
    );
    watchVoice((canSpeak) => speak.toggleAttribute("hidden", !canSpeak));
    const key = (turn: string): HTMLElement => html("kbd", "", icon("arrow", turn));
    this.#act = hold("action", "Agir", this.#verb);
    this.#lift = tapButton("level-lift", () => controls.tap("skip"), "Quer uma carona?");
    this.#list = new ControlList((action) => controls.tap(action));
    this.#title.tabIndex = -1;
    this.#tally.setAttribute("role", "img");
    this.canvas.setAttribute("role", "img");
    this.element = html(
      "div",
      "level-play",
      this.#title,
      html("div", "level-tools", toolButton("Pausar", pause, icon("pause")), this.mute, speak),
      this.#tally,
      html("div", "level-words", this.#banner),
      html("div", "level-stage", named(this.canvas, "O pato verde na ilha"), this.#lift, this.#list.element),
      html(
        "p",
        "level-keys running with-keys",
        key("left"),
        key("right"),
        "andar",
        key(""),
        "pular",
        key(""),
        key(""),
        "bater asas",
      ),
      html("p", "level-keys acting with-keys", key("down"), this.#keyVerb),
      html(
        "div",
        "level-pad with-touch",
        hold("left", "Andar para a esquerda", icon("triangle", "left")),
        hold("right", "Andar para a direita", icon("triangle", "right")),
        this.#act,
        hold("jump", "Pular", icon("triangle")),
      ),
    );
  }

  begin({ plan }: State): void {
    this.#message = undefined;
    this.#challenges = undefined;
    setText(this.#title, plan.name);
    this.focus();
  }

  focus(): void {
    this.#title.focus();
  }

  /** `offersLift` shows the button that carries the duck to the next challenge. */
  show(state: State, view: ChallengeView | null, message: Message, offersLift: boolean): void {
    this.#say(message);
    this.#list.show(view);
    if (this.#lift.hidden === offersLift) this.#lift.hidden = !offersLift;
    setText(this.#verb, (view?.reached ?? view?.controls.find(({ area }) => area))?.verb ?? "");
    setText(this.#keyVerb, this.#verb.textContent);
    this.element.classList.toggle("ready", Boolean(view?.reached));
    this.element.classList.toggle("answering", view?.phase === "open");
    this.element.classList.toggle("showing", view?.phase === "showing");
    // An attempt's result is kept back until the world has shown it.
    if (state.challenges !== this.#challenges && (view?.phase !== "showing" || !this.#challenges)) this.#count(state);
  }

  #say(message: Message): void {
    const { kind, text, lead, unseen } = message;
    if (text === this.#message?.text && kind === this.#message.kind && unseen === this.#message.unseen) return;
    this.#message = message;
    this.#banner.dataset.kind = kind;
    const mark = kind === "right" || kind === "wrong" ? [icon(kind)] : [];
    this.#banner.replaceChildren(...mark, html("span", "", ...(lead ? [html("b", "", lead), " "] : []), typeset(text)));
    if (text) this.announce(spoken([lead, text, unseen].filter(Boolean).join(" ")));
  }

  #count({ challenges, current, stars }: State): void {
    this.#challenges = challenges;
    const pips = challenges.map(({ phase, rounds, lesson }, index) => {
      const isClean = lesson || (rounds.length === 1 && rounds[0]?.answers.length === 1);
      return html("i", phase === "solved" ? (isClean ? "clean" : "mended") : index === current ? "next" : "");
    });
    this.#pips.replaceChildren(...pips);
    for (const [index, star] of this.#stars.entries()) {
      if (index < stars && !star.classList.contains("earned")) pop(star, 2.2);
      star.classList.toggle("earned", index < stars);
    }
    named(this.#tally, `${current} de ${challenges.length} desafios. Estrelas: ${stars} de ${STARS.length}.`);
  }
}

import { html } from "@core/shell/dom";
import { onTap } from "@core/shell/touch";
import { button, named } from "@core/shell/widgets";
import type { Words } from "../words/en.ts";
import { icon } from "./widgets.ts";

interface Actions extends Record<"toggle" | "faster" | "tryIt" | "close", () => void> {
  seek(steps: number): void;
}

/** A replay's controls. */
export class PlaybackDeck {
  readonly element: HTMLElement;
  readonly #words: Words;
  readonly #toggle: HTMLElement;
  readonly #speed = html("span", "");
  readonly #slider: HTMLInputElement;
  #playing?: boolean;

  constructor(words: Words, length: number, actions: Actions) {
    this.#words = words;
    this.#toggle = unfocused(actions.toggle);
    this.#slider = Object.assign(named(html("input", ""), words.position), { type: "range", max: String(length) });
    this.#slider.addEventListener("input", () => actions.seek(this.#slider.valueAsNumber));
    this.element = html(
      "div",
      "playback",
      this.#slider,
      this.#toggle,
      unfocused(actions.faster, html("span", "visually-hidden", `${words.speed} `), this.#speed),
      button("main", actions.tryIt, words.playSeed),
      named(button("round pause-button", actions.close, icon("close")), words.close),
    );
  }

  show(steps: number, playing: boolean, speed: number): void {
    this.#slider.valueAsNumber = steps;
    const label = speed < 1 ? "½×" : `${speed}×`;
    if (this.#speed.textContent !== label) this.#speed.textContent = label;
    if (playing === this.#playing) return;
    this.#playing = playing;
    named(this.#toggle, playing ? this.#words.pause : this.#words.play).replaceChildren(
      icon(playing ? "pause" : "play"),
    );
  }
}

/** A click leaves the focus where it was, so that Space still pauses afterwards. */
function unfocused(press: () => void, ...content: Node[]): HTMLElement {
  const element = button("round", undefined, ...content);
  onTap(element, press);
  return element;
}

import { html } from "@core/shell/dom";
import { named } from "@core/shell/widgets";
import type { State } from "@core/snake/match";
import type { Words } from "../../words/en.ts";
import type { Slot } from "../model/seats.ts";
import type { ArenaScene } from "../scene/arena-scene.ts";
import { LOOKS } from "../scene/looks.ts";
import { matchWords } from "../words.ts";

/** Gives an element its slot's colour and corner. */
export function inSlot<Target extends HTMLElement>(slot: Slot, element: Target): Target {
  element.dataset.slot = String(slot);
  element.style.setProperty("--tint", LOOKS[slot].skin.light);
  return element;
}

/** A dot for each round that is needed, filled for those that are won. */
export function pips(words: Words, wins: number, needed: number): HTMLElement {
  const dots = Array.from({ length: needed }, (_, index) => html("i", index < wins ? "won" : ""));
  const row = named(html("span", "pips", ...dots), matchWords(words).roundsWon(wins));
  row.setAttribute("role", "img");
  return row;
}

/** A box that fits the board into whatever room it is given. */
export class BoardBox {
  readonly element: HTMLElement;
  readonly #frame = html("div", "arena-frame");
  readonly #scene: ArenaScene;
  readonly #overlays: readonly HTMLElement[];

  constructor(scene: ArenaScene, ...overlays: HTMLElement[]) {
    this.#scene = scene;
    this.#overlays = overlays;
    this.element = html("div", "arena-box", this.#frame);
  }

  /** Takes the scene's canvas, which must already show this state. */
  show(words: Words, { board, arena }: State): void {
    const { canvas, border } = this.#scene;
    named(canvas, matchWords(words).arenas[arena][0]).setAttribute("role", "img");
    if (canvas.parentNode !== this.#frame) this.#frame.replaceChildren(canvas, ...this.#overlays);
    Object.assign(this.#frame.style, border);
    this.#frame.style.setProperty("--ratio", String(board.width / board.height));
  }
}

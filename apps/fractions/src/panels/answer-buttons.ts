import { type PadIndex, type State, WORLD } from "@core/fractions";
import { byId, html } from "@core/shell/dom";
import { FittedText } from "@core/shell/fitted-text";
import { onTap } from "@core/shell/touch";
import { PADS, wasMissed } from "../pads.ts";
import { PAD_COLOURS } from "../scene/palette.ts";
import { spoken } from "../speech.ts";
import { typeset } from "../typesetting.ts";
import { questionAt } from "../words.ts";
import { icon } from "./icon.ts";

/** The characters that fit across a button on a phone. It is too low for two lines of stacked fractions. */
const ONE_LINE = 12;

interface AnswerButton {
  readonly pad: PadIndex;
  readonly button: HTMLElement;
  readonly area: HTMLElement;
  readonly label: FittedText;
  /** The label again, in words. */
  readonly name: HTMLElement;
}

/**
 * A button for each pad. On a wide screen it lies invisibly over its pad. On an upright one it is large and stands
 * above the canvas, and a plain touch area takes its place over the pad.
 */
export class AnswerButtons {
  readonly #groups = [byId("answers"), byId("pad-areas")];
  readonly #buttons: AnswerButton[];
  #cameraX = 0;

  constructor(pick: (pad: PadIndex) => void) {
    this.#buttons = PADS.map((pad) => {
      const label = html("span", "label");
      label.setAttribute("aria-hidden", "true");
      const name = html("span", "visually-hidden");
      const button = html("button", "over-pad answer", label, name, icon("wrong"));
      const area = html("div", "over-pad");
      const { x, y, width, height } = WORLD.pads[pad];
      for (const target of [button, area]) {
        target.style.cssText = `--left:${x};--bottom:${y + height};--width:${width};--height:${height};--colour:${PAD_COLOURS[pad].face}`;
        onTap(target, () => pick(pad));
      }
      byId("answers").append(button);
      byId("pad-areas").append(area);
      return { pad, button, area, name, label: new FittedText(label) };
    });
  }

  show(state: State): void {
    const { options } = questionAt(state, state.questionIndex);
    for (const { pad, button, area, label, name } of this.#buttons) {
      for (const target of [button, area]) target.hidden = options[pad] === "";
      const missed = wasMissed(state, pad);
      label.set(typeset(options[pad], ONE_LINE));
      button.classList.toggle("missed", missed);
      name.textContent = spoken(options[pad]) + (missed ? ", já tentada" : "");
    }
  }

  follow(cameraX: number, aim: PadIndex | null): void {
    for (const { pad, button } of this.#buttons) button.classList.toggle("aimed", pad === aim);
    if (Math.round(cameraX) === this.#cameraX) return;
    this.#cameraX = Math.round(cameraX);
    for (const group of this.#groups) group.style.translate = `calc(${-this.#cameraX} * var(--travel))`;
  }
}

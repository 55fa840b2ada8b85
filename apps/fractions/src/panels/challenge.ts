import type { State } from "@core/fractions";
import { byId } from "@core/shell/dom";
import { FittedText } from "@core/shell/fitted-text";
import { popText } from "@core/shell/motion";
import { promptWithFigure } from "../pictures/description.ts";
import { drawPicture } from "../pictures/picture.ts";
import { spoken } from "../speech.ts";
import { typeset } from "../typesetting.ts";
import { counter, questionAt } from "../words.ts";
import { medals } from "./medals.ts";

/** The question, the progress, the score and the lives. */
export class Challenge {
  readonly #prompt = new FittedText(byId("prompt"));

  show(state: State): void {
    const question = questionAt(state, state.questionIndex);
    const { prompt, figure, level } = question;
    popText(byId("counter"), counter(state), 1.06);
    popText(byId("level"), level ? `NÍVEL ${level}` : "", 1.5);
    popText(byId("score"), String(state.score), 1.6);
    popText(byId("lives"), String(state.lives ?? ""), 1.9);
    byId("lives-left").hidden = state.lives === null;
    byId("progress").replaceChildren(...medals(state));
    byId("spoken-prompt").textContent = spoken(promptWithFigure(question));
    byId("figure").replaceChildren(...(figure ? [drawPicture(figure, "figure")] : []));
    this.#prompt.set(typeset(prompt));
  }
}

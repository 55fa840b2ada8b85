import type { State } from "@core/fractions";
import { byId, html } from "@core/shell/dom";
import { deservesPraise, endingMessage, endingTitle } from "../words.ts";
import { medals } from "./medals.ts";

/** Each is five flakes, which whirl round one another. An animation costs the page the same however many it moves. */
const CONFETTI = 10;

/** Writes the result of a finished game on the end screen. */
export function fillEnding(state: State): void {
  byId("ending").className = `overlay ${state.status}`;
  byId("ending-title").textContent = endingTitle(state);
  byId("ending-message").textContent = endingMessage(state);
  byId("medals").replaceChildren(...medals(state));
  byId("confetti").replaceChildren(...Array.from({ length: deservesPraise(state) ? CONFETTI : 0 }, confetto));
}

function confetto(_: unknown, index: number): HTMLElement {
  const piece = html("i", "");
  piece.style.setProperty("--across", String(index / CONFETTI));
  piece.style.setProperty("--luck", String(Math.random()));
  return piece;
}

import type { GameEvent, PadIndex, State } from "@core/fractions";
import { afterLayout, byId } from "@core/shell/dom";
import type { Lesson } from "../lessons/lesson.ts";
import { AnswerButtons } from "./answer-buttons.ts";
import { Challenge } from "./challenge.ts";
import { fillEnding } from "./ending.ts";
import { HintCard, prepareHint } from "./hint-card.ts";

const TITLE = document.title;
const OVERLAYS = ["paused", "offer", "ending"] as const;
/** Long enough for a slow reader. The hint for a wrong answer is still needed, so it stays until the next one. */
const RIGHT_HINT_MS = 15_000;
/** On a wide screen, a duck above this height in the world could be behind the hint. */
const MESSAGE_BOTTOM = { usual: 245, stacked: 290 };

/** Everything made of words and buttons. These are real elements over the canvas, so they wrap, focus and speak. */
export class Panels {
  readonly #message = byId("message");
  readonly #challenge = new Challenge();
  readonly #hint = new HintCard(byId("hint"));
  readonly #lastHint = new HintCard(byId("last-hint"));
  readonly #answers: AnswerButtons;
  #messageBottom = MESSAGE_BOTTOM.usual;
  #isLesson = false;
  #hintLeftMs = Number.POSITIVE_INFINITY;

  constructor(pick: (pad: PadIndex) => void) {
    this.#answers = new AnswerButtons(pick);
  }

  /** A lesson has stacked fractions, and taller panels to hold them. */
  begin(state: State, lesson: Lesson | undefined): void {
    this.#isLesson = lesson !== undefined;
    byId("game").classList.toggle("stacked", this.#isLesson);
    document.title = lesson?.title ? `${lesson.title} · ${TITLE}` : TITLE;
    this.#messageBottom = lesson ? MESSAGE_BOTTOM.stacked : MESSAGE_BOTTOM.usual;
    this.react({ type: "restarted" }, state);
    // A saved game may have stopped at a wrong answer, whose hint is still needed.
    if (state.answers.at(-1)?.correct === false) this.#showHint(state, false);
  }

  react(event: GameEvent, state: State): void {
    if (event.type === "answered") {
      this.#showHint(state, event.correct);
    } else if (event.type === "restarted") {
      this.#hint.hide();
      showOverlay(undefined);
    } else if (event.type === "ended") {
      fillEnding(state);
      showOverlay("ending");
      this.#lastHint.show(state);
    }
    if (event.type === "respawned" || event.type === "restarted") this.#show(state);
  }

  follow({ duck }: State, cameraX: number, aim: PadIndex | null, elapsedMs: number): void {
    this.#answers.follow(cameraX, aim);
    this.#message.classList.toggle("in-the-way", duck.y < this.#messageBottom);
    this.#hintLeftMs -= elapsedMs;
    if (this.#hintLeftMs > 0) return;
    this.#hintLeftMs = Number.POSITIVE_INFINITY;
    this.#hint.hide();
  }

  showPause(paused: boolean): void {
    showOverlay(paused ? "paused" : undefined);
  }

  showOffer(shown: boolean): void {
    showOverlay(shown ? "offer" : undefined);
  }

  #showHint(state: State, correct: boolean): void {
    this.#hint.show(state, this.#isLesson);
    this.#hintLeftMs = correct ? RIGHT_HINT_MS : Number.POSITIVE_INFINITY;
  }

  #show(state: State): void {
    byId("tip").hidden = state.answers.length > 0;
    this.#challenge.show(state);
    this.#answers.show(state);
    prepareHint(state);
  }
}

function showOverlay(id: (typeof OVERLAYS)[number] | undefined): void {
  const shown = id !== undefined;
  for (const overlay of OVERLAYS) byId(overlay).hidden = overlay !== id;
  byId("play").inert = shown;
  byId("play").dataset.under = id ?? "";
  byId("pause").hidden = shown;
  // The title takes the focus, not the button: a Space meant as a jump would press it.
  afterLayout(() => byId(shown ? `${id}-title` : "counter").focus({ preventScroll: true }));
}

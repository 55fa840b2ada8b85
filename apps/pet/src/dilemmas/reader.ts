import type { State } from "@core/pet";
import type { Tone } from "@core/shell/speaker";
import type { StorageProblem } from "@core/shell/store";
import type { Card, CardContext } from "../cards/card-context.ts";
import { voiceOf } from "../cast/characters.ts";
import { Bookmark } from "../life/bookmark.ts";
import { Brakes } from "../life/brakes.ts";
import { scriptOf } from "../words/callers.ts";
import type { Tale } from "../words/storyteller.ts";
import { pageCard } from "./pages.ts";
import { questionCard } from "./question.ts";

export interface ReaderControls {
  open(card: Card, onLeave?: () => void): void;
  /** Whether a card, or anything else that must not be interrupted, is on screen. */
  isBusy(): boolean;
  /** The words of his story have come, and what is on screen can be told with them. */
  wordsCame(): void;
  play(sound: string | readonly Tone[]): void;
  cannotSave(problem: StorageProblem): void;
}

/** Opens the panels of his story: a dilemma when the player asks, and any other when its moment comes. */
export class Reader {
  readonly bookmark: Bookmark;
  readonly #context: CardContext;
  readonly #controls: ReaderControls;
  readonly #brakes = new Brakes();
  /** It is missing while its language is on the way, or could not be had. */
  #tale?: Tale;

  constructor(context: CardContext, controls: ReaderControls) {
    this.#context = context;
    this.#controls = controls;
    this.bookmark = new Bookmark(controls.cannotSave);
    addEventListener("online", () => this.#tale || this.prepare());
  }

  /** For another rabbit, name or language, and after an absence. */
  prepare(): void {
    const state = this.#state;
    this.#tale = state?.story && this.#context.voice().story();
    if (state?.story && !this.#tale) void this.#fetchWords();
  }

  follow(state: State): void {
    const { keeper } = this.#context;
    keeper.speed = this.#brakes.speedAfter(state, keeper.speed);
    this.bookmark.follow(state);
    if (!this.#tale && state.events.some(({ type }) => type === "dilemma-opened")) void this.#fetchWords();
    if (this.hasPage && !this.#controls.isBusy()) this.#context.resume();
  }

  get hasPage(): boolean {
    const state = this.#state;
    return Boolean(this.#tale && state && this.bookmark.nextPage(state));
  }

  openPage(): void {
    const [state, tale] = [this.#state, this.#tale];
    const page = state && this.bookmark.nextPage(state);
    if (!page || !tale) return;
    this.#controls.open(
      (context) => pageCard(context, state, page, this.#tale ?? tale),
      () => this.bookmark.markRead(state, page),
    );
    this.#controls.play(`${page.kind} page`);
  }

  async openDilemma(): Promise<void> {
    if (!this.#tale) await this.#fetchWords();
    const [state, tale] = [this.#state, this.#tale];
    const script = state?.dilemma && tale && scriptOf(state, state.dilemma.id, tale);
    if (!script || state.status !== "playing" || this.#controls.isBusy()) return;
    this.#controls.open((context) => questionCard(context, state, script, this.#tale ?? tale));
    this.#controls.play(voiceOf(script.card.character));
  }

  get #state(): State | undefined {
    return this.#context.keeper.pet?.state;
  }

  async #fetchWords(): Promise<void> {
    await this.#context.voice().loadStoryteller();
    if (this.#tale) return;
    // The language, or the rabbit, may have changed meanwhile.
    this.#tale = this.#context.voice().story();
    if (this.#tale) this.#controls.wordsCame();
  }
}

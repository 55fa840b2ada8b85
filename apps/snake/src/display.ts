import { createAnnouncer } from "@core/shell/announcer";
import { byId, html } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import type { State } from "@core/snake";
import { endingOf } from "./ending.ts";
import { Feedback } from "./feedback.ts";
import { noteOnScreen } from "./notices.ts";
import type { Pacer } from "./race/pacer.ts";
import type { Saves } from "./saves.ts";
import { borderOf } from "./scene/ground.ts";
import { Scene } from "./scene/scene.ts";
import { Hud, type Mark } from "./screens/hud.ts";
import { Menus } from "./screens/menus.ts";
import { pacerName } from "./words/race-text.ts";
import { stageTitle } from "./words/stage-title.ts";

/** How long a stage's name stays, in game time. */
const BANNER_MS = 1400;
/** The banner makes way for a head that comes this near the top. */
const BANNER_ROWS = 7;
const SOUND_SIGN_MS = 2000;

/** Everything that the player sees, hears and feels. Shows tell it what happened, and it decides nothing. */
export class Display {
  readonly scene: Scene;
  readonly menus: Menus;
  readonly #saves: Saves;
  readonly feedback: Feedback;
  readonly announce: (message: string) => void = createAnnouncer();
  readonly #banner = byId("banner");
  readonly #prompt = byId("prompt");
  #hud?: Hud;
  #mark?: Mark;
  #bannerUntil = 0;
  #count = 0;

  constructor(saves: Saves, first: State) {
    this.#saves = saves;
    this.feedback = new Feedback(saves);
    this.scene = new Scene(byId("canvas", HTMLCanvasElement), first);
    this.menus = new Menus(saves, () => this.feedback.play("tick"));
  }

  /** Clears the stage for a show. `mark` is the figure shown beside the score. */
  open(show: "title" | "run" | "playback" | "editor", state: State, mark?: Mark): void {
    document.documentElement.lang = this.#saves.words.tag;
    Object.assign(byId("app").dataset, { show, steering: this.#saves.settings.steering });
    this.menus.close();
    this.#mark = mark;
    this.scene.underSnakes = undefined;
    if (mark?.pacer) void this.#showPacer(mark.pacer);
    this.#hud = mark && new Hud(this.#saves.words, state, mark);
    this.cutTo(state);
  }

  setDeck(deck: HTMLElement): void {
    byId("deck").replaceChildren(deck);
  }

  cutTo(state: State): void {
    this.scene.cutTo(state);
    this.#hud?.show(state);
    this.#banner.replaceChildren();
    this.#prompt.replaceChildren();
    this.#tint(state);
    if (state.cause && this.#mark?.kind === "replay") this.#showCause(state);
  }

  /** Shows one step. `live` is whether the player is making it, and should feel it. */
  present(previous: State, state: State, live: boolean): void {
    const { words } = this.#saves;
    this.scene.stepTo(state);
    this.#hud?.show(state);
    this.feedback.react(previous, state, live);
    if (state.timeMs > this.#bannerUntil || state.snake.body[0] < state.board.width * BANNER_ROWS)
      this.#banner.firstElementChild?.classList.add("gone");
    for (const event of state.events) {
      if (event.type === "stage-reached") this.introduce(state);
      else if (event.type === "portal-opened") this.announce(words.portalOpen);
      else if (event.type === "ended" && !live) this.#showCause(state);
      if (event.type === "ended") this.announce(`${this.#causeOf(state)} ${words.score}: ${state.score}.`);
    }
  }

  /** Names the stage for a moment, at the top of the board, away from where the snake comes in. */
  introduce(state: State): void {
    const { heading, name, tip } =
      this.#mark?.titleOf?.(state) ?? stageTitle(this.#saves.words, state, this.#mark?.isOthers);
    this.announce(`${heading}. ${name}. ${tip}`);
    this.#tint(state);
    // Classic's snake could be anywhere, and its panel already shows the new speed.
    if (state.mode === "classic" && state.steps > 0) return;
    // A course is read before it is played, and its panel already names it.
    if (state.course && state.steps === 0) return;
    this.#banner.replaceChildren(html("div", "banner", html("small", "", heading), html("b", "", name)));
    this.#bannerUntil = state.timeMs + BANNER_MS;
  }

  promptToStart(remark?: string): void {
    const { words, settings } = this.#saves;
    const byTouch = settings.steering === "swipe" ? words.startWithSwipe : words.startWithButtons;
    const text = document.documentElement.hasAttribute("data-touch") ? byTouch : words.startWithKeys;
    this.#prompt.replaceChildren(html("p", "invitation", text, html("span", "hint", remark ?? "")));
    this.announce(remark ? `${text}. ${remark}` : text);
  }

  /** Shows a number of the countdown, or with 0 or less, nothing. */
  count(number: number): void {
    if (number > 0 && number === this.#count) return;
    this.#count = number;
    this.#prompt.replaceChildren();
    if (number <= 0) return;
    const numeral = html("p", "countdown", String(number));
    this.#prompt.append(numeral);
    pop(numeral, 1.6);
    this.feedback.play("count");
  }

  /** Says whether the sound is on. In play it does so beside the board, which a notice would move. */
  showSound(): void {
    const { words, settings } = this.#saves;
    const text = settings.sound ? words.soundOn : words.soundOff;
    if (this.menus.has(".options")) this.menus.redraw();
    else if (this.menus.isOpen) noteOnScreen(text);
    else {
      const sign = html("p", "sound-sign", text);
      document.querySelector(".sound-sign")?.remove();
      byId("status").append(sign);
      setTimeout(() => sign.remove(), SOUND_SIGN_MS);
      this.announce(text);
    }
  }

  /** What paints the pacer's snake is not in the first load. Until it comes, the panel still says who is ahead. */
  async #showPacer(pacer: Pacer): Promise<void> {
    const part = await import("./scene/pacer.ts").catch(() => undefined);
    if (part && pacer === this.#mark?.pacer)
      this.scene.underSnakes = (frame): void => part.paintPacer(frame, pacer, pacerName(this.#saves.words, pacer.run));
  }

  #causeOf(state: State): string {
    const { causes, othersCauses } = this.#saves.words;
    const ending = endingOf(state);
    return ending ? (this.#mark?.isOthers ? othersCauses : causes)[ending] : "";
  }

  #showCause(state: State): void {
    this.#prompt.replaceChildren(html("p", "invitation", this.#causeOf(state)));
  }

  #tint(state: State): void {
    Object.assign(byId("board").style, borderOf(state));
    byId("board").classList.toggle("on-course", Boolean(state.course));
  }
}

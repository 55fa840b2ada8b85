import { byId, html, setText } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import { holdNotices } from "@core/shell/notice";
import { Resolution } from "@core/shell/resolution";
import { onPress } from "@core/shell/touch";
import { Viewport } from "@core/shell/viewport";
import { named } from "@core/shell/widgets";
import { type Drawing, icon, line } from "../art/drawing.ts";
import { INK } from "../art/palette.ts";
import type { Gesture, Point } from "./hand.ts";
import styles from "./minigames.css" with { type: "text" };
import { type Area, areaFor } from "./stage.ts";
import type { MinigameWords } from "./words/words.ts";

const PAUSE: Drawing = [line("M-11-17V17M11-17V17", INK, 12)];

/** What one minigame learns of the machine holds for the next. */
const RESOLUTION = new Resolution();

/** The elements that cover the page while a minigame is open. */
export class Overlay {
  readonly surface: HTMLCanvasElement = html("canvas", "");
  readonly viewport: Viewport;
  readonly #root: HTMLElement;
  readonly #play: HTMLElement;
  readonly #cards = html("div", "cards");
  readonly #score = html("b", "", "0");
  readonly #meter = html("i", "");
  readonly #time = html("i", "");
  readonly #howTo = html("p", "how-to");
  readonly #remark = html("p", "remark");
  readonly #pads: HTMLElement[];

  constructor(id: string, title: string, words: MinigameWords, pads: readonly Drawing[], pause: () => void) {
    const pauseButton = named(html("button", "plain pause", icon(PAUSE)), words.pause);
    onPress(pauseButton, pause);
    this.#pads = pads.map((drawing) => html("span", "pad", icon(drawing)));
    this.surface.tabIndex = 0;
    named(this.surface, title).setAttribute("role", "application");
    this.#play = html(
      "div",
      "play",
      this.surface,
      html("p", "tally", html("small", "", `${words.score} `), this.#score, html("span", "bar", this.#meter)),
      pauseButton,
      html("span", "time", this.#time),
      this.#remark,
      this.#howTo,
      html("div", "pads", ...this.#pads),
    );
    const heading = html("h1", "visually-hidden", title);
    this.#root = html("div", `minigame ${id}`, html("style", "", styles), heading, this.#play, this.#cards);
    byId("app").append(this.#root);
    // Not inert, which is for the page's own cards to set and clear.
    byId("game").style.visibility = "hidden";
    holdNotices(true);
    this.viewport = new Viewport(this.surface, 1);
  }

  /** Starts a frame, and returns the part of the scenery that it shows. */
  begin(elapsedMs: number): Area {
    this.viewport.mostRatio = RESOLUTION.after(elapsedMs, devicePixelRatio);
    const { canvas } = this.viewport.begin();
    const area = areaFor(canvas.width, canvas.height);
    this.viewport.width = area.width;
    this.viewport.begin();
    return area;
  }

  readonly toArena = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = this.surface.getBoundingClientRect();
    const area = areaFor(width, height);
    // A captured mouse can be dragged far off the page.
    const within = (share: number): number => Math.max(0, Math.min(share, 1));
    return {
      x: area.x + within((clientX - left) / width) * area.width,
      y: area.y + within((clientY - top) / height) * area.height,
    };
  };

  /** With no card, the game has the focus. */
  showCard(card?: HTMLElement): void {
    this.#cards.replaceChildren(...(card ? [card] : []));
    this.#play.inert = card !== undefined;
    (card?.querySelector<HTMLElement>(".main") ?? this.surface).focus();
  }

  showHowTo(text: string): void {
    for (const element of this.#root.querySelectorAll(".how-to")) setText(element, text);
  }

  /** They are for thumbs. Without those they would only hide the sides of the game. */
  showPads(isWanted: boolean): void {
    for (const pad of this.#pads) pad.hidden = !isWanted;
  }

  say(text: string): void {
    setText(this.#remark, text);
    pop(this.#remark, 1.08);
  }

  showStep(score: number, progress: number, { across, pressed }: Gesture): void {
    if (this.#score.textContent !== String(score)) {
      setText(this.#score, String(score));
      this.#meter.style.scale = `${score / 100} 1`;
      pop(this.#score);
    }
    this.#time.style.scale = `${(1 - progress).toFixed(3)} 1`;
    this.#pads[0]?.classList.toggle("held", across < 0 || pressed.includes("left"));
    this.#pads[1]?.classList.toggle("held", across > 0 || pressed.includes("right"));
  }

  remove(): void {
    this.#root.remove();
    // The canvas outlives its element for as long as its size is watched.
    Object.assign(this.surface, { width: 0, height: 0 });
    byId("game").style.visibility = "";
    holdNotices(false);
  }
}

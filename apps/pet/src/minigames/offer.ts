import { type State, tablesOf } from "@core/pet";
import { byId, html, setText } from "@core/shell/dom";
import { showNotice } from "@core/shell/notice";
import { button } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { gamepad } from "../art/things.ts";
import type { Host, Session } from "./session.ts";
import { MINIGAMES, type MinigameId, OFFERS } from "./words/offers.ts";

/** The button that is there for as long as an action with a minigame runs. Ignoring it gives the usual result. */
export class Offer {
  readonly #label = html("span", "");
  readonly #key = html("kbd", "");
  readonly #button = button("offer plain main", undefined, icon(gamepad), this.#label, this.#key);
  #host?: Host;
  #id?: MinigameId;
  /** When the action began whose offer was last taken up. It is not made twice. */
  #takenAt?: number;
  #isLoading = false;
  #session?: Session;
  #byTouch = false;

  constructor() {
    this.#button.hidden = true;
    this.#key.setAttribute("aria-hidden", "true");
    this.#button.addEventListener("pointerdown", ({ pointerType }) => {
      this.#byTouch = pointerType !== "mouse";
    });
    this.#button.addEventListener("click", () => void this.#accept());
    addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      const isShortcut = ctrlKey || metaKey || altKey;
      if (this.#id && key.toUpperCase() === this.#key.textContent && !isShortcut && !byId("game").inert) {
        this.#byTouch = false;
        void this.#accept();
      }
    });
    byId("room").append(this.#button);
  }

  /** For a rabbit who does not follow from the last one. */
  open(host: Host): void {
    this.#session?.close();
    this.#host = host;
    this.#takenAt = undefined;
  }

  show(state: State): void {
    const { activity } = state;
    const isOpen = activity && activity.score === undefined && activity.startedAt !== this.#takenAt;
    // A modder's own minigame is for some other client to show.
    this.#id = MINIGAMES.find((id) => isOpen && id === tablesOf(state).actions[activity.action]?.minigame);
    this.#button.hidden = !this.#id;
    if (!this.#id) return;
    const words = OFFERS[this.#language];
    setText(this.#label, words[this.#id]);
    setText(this.#key, words.key);
    this.#button.setAttribute("aria-keyshortcuts", words.key);
  }

  /** Call it every frame. Returns whether a minigame covers the page. */
  pass(): boolean {
    if (!this.#host) return false;
    const { keeper } = this.#host;
    if (!keeper.isOurs) this.#session?.close();
    // At story pace an action is over in seconds, so it waits for someone who has got as far as the button.
    const isConsidered = this.#id && keeper.pet?.clock.pace === "story" && document.activeElement === this.#button;
    keeper.isHeld = Boolean(this.#isLoading || this.#session || isConsidered);
    return this.#session !== undefined;
  }

  get #language(): "pt" | "en" {
    return this.#host?.voice.labels.tag.startsWith("pt") ? "pt" : "en";
  }

  async #accept(): Promise<void> {
    const [id, host, language] = [this.#id, this.#host, this.#language];
    const state = host?.keeper.pet?.state;
    if (!id || !host || !state) return;
    const opener = document.activeElement === this.#button ? null : document.activeElement;
    this.#takenAt = state.activity?.startedAt;
    this.#isLoading = true;
    this.show(state);
    this.pass();
    const closed = (): void => {
      this.#session = undefined;
      if (opener instanceof HTMLElement && opener !== document.body) opener.focus();
      else byId("buttons").querySelector("button")?.focus();
    };
    try {
      const { load, Session } = await import("./session.ts");
      const loaded = await load(id, language);
      // A slow download leaves time to stop the action, or to change the rabbit.
      const isStillOn =
        host === this.#host && host.keeper.pet?.state.activity?.startedAt === this.#takenAt && !byId("game").inert;
      if (isStillOn) this.#session = new Session({ ...loaded, id, state, byTouch: this.#byTouch, closed }, host);
    } catch {
      showNotice(OFFERS[language].failed);
    } finally {
      this.#isLoading = false;
    }
  }
}

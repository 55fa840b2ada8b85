import { type State, tablesOf } from "@core/pet";
import { byId } from "@core/shell/dom";
import type { Language } from "@core/shell/language";
import { showNotice } from "@core/shell/notice";
import { Memory } from "./memory.ts";
import { OfferButton } from "./offer-button.ts";
import type { Host, Session } from "./session.ts";
import { MINIGAMES, type MinigameId, OFFERS } from "./words/offers.ts";

/** His time waits for a download, so one that hangs is given up. */
const LONGEST_DOWNLOAD_MS = 12_000;

/** The offer that goes with one action. */
interface Chance {
  readonly id: MinigameId;
  readonly startedAt: number;
  /** One of the first few, which say what they are. The rest are an icon in a corner. */
  readonly isInvitation: boolean;
  /** A game that was left in the middle, which opens again by itself. */
  readonly unfinished: unknown;
  status: "open" | "loading" | "over";
  loadingMs: number;
}

/** Offers a minigame for as long as its action runs, and opens it. Ignoring the offer gives the usual result. */
export class Offer {
  readonly #button = new OfferButton((byTouch) => void this.#accept(byTouch));
  #host?: Host;
  #memory?: Memory;
  #chance?: Chance;
  #session?: Session;

  /** For a rabbit who does not follow from the last one. */
  open(host: Host): void {
    this.#session?.putAside();
    this.#host = host;
    this.#memory ??= new Memory(host.cannotSave);
    this.#chance = undefined;
  }

  show(state: State): void {
    const { activity } = state;
    const name = activity && activity.score === undefined && tablesOf(state).actions[activity.action]?.minigame;
    // A modder's own minigame is for some other client to show.
    const id = MINIGAMES.find((known) => known === name);
    if (!id || !activity) this.#chance = undefined;
    else if (this.#chance?.startedAt !== activity.startedAt || this.#chance.id !== id)
      this.#begin(state, id, activity.startedAt);
    this.#update();
  }

  /** Call it every frame. Returns whether a minigame covers the page. */
  pass(elapsedMs: number): boolean {
    const chance = this.#chance;
    if (!this.#host?.keeper.isOurs) this.#session?.putAside();
    else if (chance?.unfinished && !byId("game").inert) void this.#accept(matchMedia("(hover: none)").matches);
    if (chance?.status === "loading") {
      chance.loadingMs += elapsedMs;
      if (chance.loadingMs > LONGEST_DOWNLOAD_MS) this.#giveUp(chance);
    }
    this.#update();
    return this.#session !== undefined;
  }

  get #language(): Language {
    return this.#host?.voice.labels.code ?? "en";
  }

  #begin(state: State, id: MinigameId, startedAt: number): void {
    const unfinished = this.#memory?.unfinished(state, id);
    const isInvitation = !unfinished && Boolean(this.#memory?.invite(id));
    this.#chance = { id, startedAt, isInvitation, unfinished, status: "open", loadingMs: 0 };
    const words = OFFERS[this.#language];
    if (isInvitation) this.#host?.announce(`${words[id]} (${words.key})`);
  }

  #update(): void {
    const chance = this.#chance?.status === "over" ? undefined : this.#chance;
    const isLoading = chance?.status === "loading";
    const words = OFFERS[this.#language];
    this.#button.show(chance && { label: words[chance.id], key: words.key, isQuiet: !chance.isInvitation, isLoading });
    const keeper = this.#host?.keeper;
    if (!keeper) return;
    // At story pace an action is over in seconds, so it waits for someone who has got as far as the button.
    const isConsidered = chance && keeper.pet?.clock.pace === "story" && this.#button.hasFocus;
    keeper.isHeld = Boolean(this.#session || isLoading || chance?.unfinished || isConsidered);
    keeper.lingers = chance?.isInvitation ?? false;
  }

  async #accept(byTouch: boolean): Promise<void> {
    const [chance, host, memory, language] = [this.#chance, this.#host, this.#memory, this.#language];
    const state = host?.keeper.pet?.state;
    if (chance?.status !== "open" || !host || !memory || !state) return;
    const { id, unfinished } = chance;
    const opener = this.#button.hasFocus ? null : document.activeElement;
    const closed = (): void => {
      this.#session = undefined;
      if (opener instanceof HTMLElement && opener !== document.body) opener.focus();
      else byId("buttons").querySelector("button")?.focus();
    };
    chance.status = "loading";
    this.#update();
    try {
      const { load, Session } = await import("./session.ts");
      const loaded = await load(id, language);
      // A slow download leaves time to stop the action, to open a card, or to change the rabbit.
      if (chance !== this.#chance || chance.status !== "loading") return;
      chance.status = byId("game").inert ? "open" : "over";
      if (chance.status === "open") return;
      memory.stopInviting(id);
      this.#session = new Session({ ...loaded, id, state, byTouch, unfinished, memory, closed }, host);
    } catch {
      if (chance.status === "loading") this.#giveUp(chance);
    }
    this.#update();
  }

  #giveUp(chance: Chance): void {
    chance.status = "over";
    showNotice(OFFERS[this.#language].failed);
  }
}

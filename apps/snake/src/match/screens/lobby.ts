import { html, setText } from "@core/shell/dom";
import { pop } from "@core/shell/motion";
import { onPress, tapButton } from "@core/shell/touch";
import { button, named } from "@core/shell/widgets";
import { icon } from "../../screens/widgets.ts";
import type { Words } from "../../words/en.ts";
import type { Setup } from "../model/kept.ts";
import { type Device, isCpu, KEY_SETS, type KeySet, type Seat, SLOTS, type Slot } from "../model/seats.ts";
import { portraitOf } from "../scene/portrait.ts";
import { driverText, matchWords, nameOf } from "../words.ts";
import { inSlot } from "./parts.ts";

export interface LobbyActions extends Record<"start" | "settings" | "back", () => void> {
  /** Missing if no match is kept. */
  readonly matches?: () => void;
  turnArena(by: number): void;
  sit(slot: Slot, driver: Seat["driver"]): void;
  nextLevel(slot: Slot): void;
  rename(slot: Slot): void;
  remove(slot: Slot): void;
}

/** Up, left, down and right, as they lie on the keyboard. An arrow is drawn. */
const KEYCAPS: Record<KeySet, string> = { wasd: "WASD", arrows: "", ijkl: "IJKL" };

/** Four seats in the corners, round the arena. Its parts change in place, so that no press is lost to a redraw. */
export class LobbyScreen {
  readonly element: HTMLElement;
  readonly #words: Words;
  readonly #actions: LobbyActions;
  readonly #start: HTMLElement;
  readonly #arenaName = html("b", "");
  readonly #arenaAbout = html("span", "hint");
  readonly #cards = SLOTS.map((slot) => inSlot(slot, html("section", "seat")));
  /** What each card was last built for. */
  readonly #shown: string[] = [];

  constructor(words: Words, board: HTMLElement, hasPausedMatch: boolean, actions: LobbyActions) {
    const own = matchWords(words);
    this.#words = words;
    this.#actions = actions;
    this.#start = tapButton("main start", actions.start);
    const round = (name: string, picture: SVGElement, press: () => void, more = ""): HTMLElement =>
      Object.assign(named(tapButton(`round ${more}`, press, picture), name), { title: name });
    this.element = html(
      "div",
      "lobby",
      html("h1", "visually-hidden", words.together[0]),
      html(
        "div",
        "lobby-actions",
        this.#start,
        round(words.back, icon("close"), actions.back, "leave"),
        round(own.settings, icon("sliders"), actions.settings),
        actions.matches ? round(own.matches, icon("play"), actions.matches, hasPausedMatch ? "gold" : "") : "",
      ),
      html(
        "div",
        "arena-choice",
        round(own.previousArena, icon("arrow"), () => actions.turnArena(-1), "to-left"),
        html("p", "", this.#arenaName, this.#arenaAbout),
        round(own.nextArena, icon("arrow"), () => actions.turnArena(1), "to-right"),
      ),
      board,
      ...this.#cards,
    );
  }

  show(seats: readonly Seat[], { arena }: Setup): void {
    const own = matchWords(this.#words);
    const [name, about] = own.arenas[arena];
    setText(this.#arenaName, name);
    setText(this.#arenaAbout, about);
    const isAlone = seats.length === 1 && !seats.some(({ driver }) => isCpu(driver));
    setText(this.#start, isAlone ? own.startAlone : own.start);
    this.#start.classList.toggle("waiting", seats.length < 2 && !isAlone);
    for (const slot of SLOTS) this.#showCard(slot, seats);
  }

  /** Shows a player which snake is theirs. */
  nudge(slot: Slot): void {
    const portrait = this.#cards[slot]?.querySelector(".portrait");
    if (portrait) pop(portrait);
  }

  focusStart(): void {
    this.#start.focus();
  }

  #showCard(slot: Slot, seats: readonly Seat[]): void {
    const [card, seat] = [this.#cards[slot], seats.find((one) => one.slot === slot)];
    if (!card) return;
    const keys = KEY_SETS[slot as number];
    const freeKeys = seats.some(({ driver }) => driver === keys) ? undefined : keys;
    const key = seat ? `${seat.name} ${isCpu(seat.driver) || seat.driver}` : `${freeKeys}`;
    if (this.#shown[slot] !== key) card.replaceChildren(...(seat ? this.#taken(seat) : this.#free(slot, freeKeys)));
    this.#shown[slot] = key;
    card.classList.toggle("taken", seat !== undefined);
    const driver = card.querySelector(".driver");
    if (seat && driver) setText(driver, driverText(this.#words, seat));
  }

  #taken(seat: Seat): Node[] {
    const [words, actions, { slot }] = [this.#words, this.#actions, seat];
    const own = matchWords(words);
    const name = nameOf(words, seat);
    return [
      named(
        tapButton(
          "who",
          () => actions.rename(slot),
          portraitOf(slot),
          html("span", "", html("bdi", "", name), icon("pencil")),
        ),
        own.rename(name),
      ),
      isCpu(seat.driver) ? tapButton("driver", () => actions.nextLevel(slot)) : html("p", "driver"),
      named(
        tapButton("round", () => actions.remove(slot), icon("close")),
        own.remove(name),
      ),
    ];
  }

  /** A finger joins as it lands. A click stands for the keys that the card shows. */
  #free(slot: Slot, keys: KeySet | undefined): Node[] {
    const own = matchWords(this.#words);
    const byKeys = keys
      ? [keycaps(keys, own.keySets[keys]), own.pressToJoin, html("small", "", own.orPad)]
      : [own.padToJoin];
    const join = button(
      "join",
      undefined,
      portraitOf(slot),
      html("span", "keys", ...byKeys),
      html("span", "by-touch", own.tapToJoin),
    );
    let device: Device | undefined;
    join.addEventListener("pointerdown", ({ pointerType }) => {
      device = pointerType === "mouse" ? keys : "touch";
    });
    onPress(join, () => {
      const chosen = device ?? (document.documentElement.hasAttribute("data-touch") ? "touch" : keys);
      if (chosen) this.#actions.sit(slot, chosen);
    });
    return [join, tapButton("add-cpu", () => this.#actions.sit(slot, "normal"), own.addCpu)];
  }
}

function keycaps(keys: KeySet, name: string): HTMLElement {
  const caps = ["up", "left", "down", "right"].map((way, index) =>
    html("kbd", `to-${way}`, KEYCAPS[keys][index] ?? icon("arrow")),
  );
  const group = named(html("span", "keycaps", ...caps), name);
  group.setAttribute("role", "img");
  return group;
}

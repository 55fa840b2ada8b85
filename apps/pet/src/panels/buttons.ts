import { availability, forecast, MENUS, type Menu, type Reason, type State, step, tablesOf } from "@core/pet";
import { byId, html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { icon } from "../art/drawing.ts";
import { actionIcon, MENU_ICONS } from "../art/icons.ts";
import { padlock } from "../art/signs.ts";
import { endOfActivity } from "../life/shown-clock.ts";
import { isSnack } from "../things/wares.ts";
import { advice } from "../words/advice.ts";
import { spanText } from "../words/figures.ts";
import type { Voice } from "../words/voice.ts";
import { chips, moneyChip } from "./chips.ts";
import { fetchOuting } from "./fetch-ahead.ts";

/** As many as one row of a sub-button has room for. The styles hide those that a small screen cannot show. */
const MOST_CHIPS = 4;

export interface ButtonControls {
  /** Locked buttons can be pressed too: the engine refuses, and says why. */
  act(action: string): void;
  opened(menu: Menu): void;
}

interface Choice {
  readonly action: string;
  readonly element: HTMLButtonElement;
  readonly lasts: HTMLElement;
  /** What its chips were last drawn from. */
  shown?: string;
}

/** The eight picture buttons, and the tray of sub-buttons that comes out of each. */
export class Buttons {
  readonly #voice: Voice;
  readonly #controls: ButtonControls;
  readonly #menus: Map<Menu, HTMLButtonElement>;
  readonly #tray = html("div", "tray");
  #state: State;
  #open?: Menu;
  #choices: Choice[] = [];

  constructor(voice: Voice, state: State, controls: ButtonControls) {
    this.#voice = voice;
    this.#state = state;
    this.#controls = controls;
    this.#tray.setAttribute("role", "group");
    this.#menus = new Map(
      MENUS.map((menu) => [
        menu,
        pictureButton(`menu ${menu}`, icon(MENU_ICONS[menu]), voice.words.menus[menu], () => this.#press(menu)),
      ]),
    );
    byId("buttons").replaceChildren(...this.#menus.values());
    this.close();
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  show(state: State): void {
    const { words } = this.#voice;
    this.#state = state;
    const wanted = advice(state, words).find(({ menu }) => menu)?.menu;
    for (const [menu, element] of this.#menus) {
      const reason = this.#lockOn(menu);
      lock(element, reason && words.refusals[reason]);
      element.classList.toggle("wanted", menu === wanted && !reason);
      if (reason && menu === this.#open) this.close();
    }
    for (const choice of this.#choices) this.#showChoice(choice);
  }

  close(): void {
    if (this.#open && this.#tray.contains(document.activeElement)) this.#menus.get(this.#open)?.focus();
    this.#open = undefined;
    this.#choices = [];
    this.#tray.remove();
    delete byId("game").dataset.rows;
    for (const element of this.#menus.values()) element.setAttribute("aria-expanded", "false");
  }

  #press(menu: Menu): void {
    const wasOpen = this.#open === menu;
    const offers = this.#offers(menu);
    const actions = offers.map(({ action }) => action);
    this.close();
    const locked = this.#lockOn(menu);
    if (locked) {
      this.#controls.act(offers.find(({ reason }) => reason === locked)?.action ?? menu);
      return;
    }
    this.#controls.opened(menu);
    if (wasOpen) return;
    this.#open = menu;
    for (const { action, reason } of offers)
      if (!reason && tablesOf(this.#state).actions[action]?.away) fetchOuting(this.#state, action);
    this.#choices = actions.map((action, index) => {
      const element = pictureButton(
        "option",
        icon(actionIcon(action)),
        this.#voice.words.actions[action]?.title ?? action,
        () => this.#choose(action),
      );
      const lasts = html("small", "lasts");
      element.append(lasts);
      element.style.setProperty("--index", String(index));
      return { action, element, lasts };
    });
    this.#tray.className = `tray ${menu}`;
    this.#tray.classList.toggle("long", actions.length > 6);
    byId("game").dataset.rows = String(Math.min(Math.ceil(actions.length / 2), 3));
    named(this.#tray, this.#voice.words.menus[menu]).replaceChildren(...this.#choices.map(({ element }) => element));
    // Right after its button, so that Tab goes from one into the other.
    this.#menus.get(menu)?.after(this.#tray);
    this.#menus.get(menu)?.setAttribute("aria-expanded", "true");
    this.show(this.#state);
  }

  #choose(action: string): void {
    if (availability(this.#state, action).allowed) this.close();
    this.#controls.act(action);
  }

  #showChoice(choice: Choice): void {
    const [state, { action, element }, { words, labels, clock }] = [this.#state, choice, this.#voice];
    const { reason, detail } = availability(state, action);
    lock(element, (detail && words.details?.[detail]) ?? (reason && words.refusals[reason]));
    element.classList.toggle("too-dear", detail === "no-money");
    const seconds = reason ? 0 : clock.secondsUntil(endOfActivity(step(state, { action })));
    setText(choice.lasts, seconds >= 60 ? spanText(Math.round(seconds / 60) * 60) : "");
    const [changes, remedies] = [forecast(state, action), this.#remediesOf(action)];
    if (choice.shown === JSON.stringify([changes, remedies])) return;
    choice.shown = JSON.stringify([changes, remedies]);
    element.querySelector(".chips")?.remove();
    const shown = chips(changes, words, MOST_CHIPS);
    const { price = 0, pays = 0 } = tablesOf(state).actions[action] ?? {};
    if (shown.childElementCount === 0) shown.append(...remedies.map((title) => html("s", "good", title)));
    if (shown.childElementCount === 0 && pays === price) shown.append(labels.noEffect);
    if (pays !== price) shown.prepend(moneyChip(pays - price));
    element.append(shown);
  }

  /** The titles of the ailments that he has, and that this would cure or ease. */
  #remediesOf(action: string): string[] {
    const { cures = [], eases = {} } = tablesOf(this.#state).actions[action] ?? {};
    const helped: string[] = [...cures, ...Object.keys(eases)];
    return this.#state.conditions
      .filter((id) => helped.includes(id))
      .map((id) => this.#voice.words.conditions[id].title);
  }

  /** What he cannot do at his age, or in the life that he leads, is not shown at all. Snacks are left to the shop. */
  #offers(menu: Menu): { action: string; reason?: Reason }[] {
    const { actions } = tablesOf(this.#state);
    const all = Object.entries(actions).filter(([, action]) => action.menu === menu);
    const atHome = all.filter(([, action]) => !isSnack(action));
    // A mod may have put a price on every meal.
    return (atHome.length > 0 ? atHome : all)
      .map(([action]) => ({ action, ...availability(this.#state, action) }))
      .filter(({ reason }) => reason !== "too-young" && reason !== "unknown-action");
  }

  /** A menu is locked when everything in it is, for one and the same reason, or for as long as he is busy. */
  #lockOn(menu: Menu): Reason | undefined {
    const reasons = this.#offers(menu).map(({ reason }) => reason);
    const isLocked = reasons.every((reason) => reason && (reason === reasons[0] || this.#state.activity));
    return isLocked ? (reasons.find((reason) => reason === "busy") ?? reasons[0] ?? "unknown-action") : undefined;
  }
}

function pictureButton(className: string, picture: SVGElement, label: string, onClick: () => void): HTMLButtonElement {
  return button(className, onClick, picture, html("b", "", label), html("span", "padlock", icon(padlock)));
}

function lock(element: HTMLElement, why = ""): void {
  if (element.title === why) return;
  element.title = why;
  element.classList.toggle("locked", why !== "");
}

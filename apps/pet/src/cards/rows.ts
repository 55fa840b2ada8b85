import { BEDTIME, MAX_NAME_LENGTH, WAKING } from "@core/pet";
import { html } from "@core/shell/dom";
import { choice, named } from "@core/shell/widgets";
import type { Pace, Pet } from "../life/save.ts";
import { ShownClock } from "../life/shown-clock.ts";
import type { Labels } from "../words/en.ts";
import { clockText } from "../words/figures.ts";
import type { CardContext } from "./card-context.ts";

/** A minute of the day. */
export const USUAL_BEDTIME: number = 23 * 60;

export function row(label: string, control: HTMLElement): HTMLElement {
  return html(control instanceof HTMLInputElement ? "label" : "div", "field", html("span", "", label), control);
}

export function choiceRow<Value>(
  label: string,
  values: readonly (readonly [Value, string])[],
  current: Value,
  choose: (value: Value) => void,
): HTMLElement {
  return row(label, choice(label, values, current, choose));
}

export function nameField(value: string): HTMLInputElement {
  return Object.assign(html("input", ""), {
    value,
    maxLength: MAX_NAME_LENGTH,
    autocomplete: "off",
    spellcheck: false,
  });
}

export function paceRows({ adoption }: Labels, pace: Pace, choose: (pace: Pace) => void): HTMLElement[] {
  const paces = (["story", "real"] as const).map((one) => [one, adoption[one]] as const);
  return [choiceRow(adoption.pace, paces, pace, choose), html("p", "hint", adoption[`${pace}Hint`])];
}

export function languageRow(context: CardContext): HTMLElement {
  const labels = context.labels();
  return choiceRow(
    labels.language,
    [
      ["system", labels.automatic],
      ["pt", "Português"],
      ["en", "English"],
    ] as const,
    context.settings().language,
    (language) => void context.changeLanguage(language),
  );
}

/** `choose` gets a minute of the day, or nothing while the field is incomplete. */
export function bedtimeRow(
  label: string,
  minute: number | undefined,
  choose: (minute: number | undefined) => void,
): HTMLElement {
  const input = Object.assign(html("input", ""), {
    type: "time",
    value: minute === undefined ? "" : clockText(minute),
  });
  input.addEventListener("input", () => choose(input.value ? Math.floor(input.valueAsNumber / 60_000) : undefined));
  return row(label, input);
}

/** When he will really sleep next, which is not at his bedtime while his clock is still meeting the player's. */
export function nightText(pet: Pet, { night }: Labels): string {
  const clock = new ShownClock(() => pet);
  const [from, until] = [clock.minuteOfNext(BEDTIME), clock.minuteOfNext(WAKING)];
  if (pet.state.conditions.includes("asleep")) return night.now(clockText(until));
  const isUsual = pet.clock.pace === "real" && from === pet.clock.bedtime;
  return (isUsual ? night.usual : night.next)(clockText(from), clockText(until));
}

/** Empty, and so unseen, until something goes wrong. */
export function complaint(): HTMLElement {
  const line = html("p", "complaint");
  line.setAttribute("role", "alert");
  return line;
}

export function dated(when: string, text: string): HTMLElement {
  return html("li", "", html("small", "", when), " ", text);
}

/** The part of a card that scrolls, which a keyboard can reach. */
export function scrolling(name: string, ...content: Node[]): HTMLElement {
  const region = named(html("div", "scroll", ...content), name);
  region.setAttribute("role", "group");
  region.tabIndex = 0;
  return region;
}

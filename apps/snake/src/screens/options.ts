import { html } from "@core/shell/dom";
import { button, choice, dialog } from "@core/shell/widgets";
import type { Saves, Settings } from "../saves.ts";

export function optionsScreen(saves: Saves, back: () => void): HTMLElement {
  const { words, settings } = saves;
  const { on, off, swipe, buttons, system } = words.choices;
  const row = <Name extends Exclude<keyof Settings, "difficulty" | "name">>(
    name: Name,
    ...values: [Settings[Name], string][]
  ): HTMLElement =>
    html(
      "div",
      "row",
      html("span", "", words[name]),
      choice(words[name], values, settings[name], (value) => saves.change({ [name]: value })),
    );
  return dialog(
    "options",
    words.options,
    row("sound", [true, on], [false, off]),
    row("vibration", [true, on], [false, off]),
    row("steering", ["swipe", swipe], ["buttons", buttons]),
    row("language", ["system", system], ["pt", "Português"], ["en", "English"]),
    button("main", back, words.back),
  );
}

// What the teacher chooses before printing, and the form in which she does.
import type { Level } from "@core/fractions";
import { html, setText } from "@core/shell/dom";
import { button, named } from "@core/shell/widgets";
import { defaultPlan, type PracticePlan, type Printable } from "./questions.ts";
import { VERSION_LETTERS } from "./versions.ts";

const COUNTS = [5, 10, 20, 40];
const PARTS = { all: "Tudo", sheets: "Só as folhas", key: "Só o gabarito" };

export interface Settings extends PracticePlan {
  readonly versions: number;
  readonly parts: keyof typeof PARTS;
  readonly keepsOrder: boolean;
  readonly isLarge: boolean;
  readonly hasHints: boolean;
  readonly isTwoSided: boolean;
}

type Flag = "keepsOrder" | "isLarge" | "hasHints" | "isTwoSided";

export function defaultSettings(lesson: Printable): Settings {
  const flags = { keepsOrder: false, isLarge: false, hasHints: false, isTwoSided: false };
  return { ...defaultPlan(lesson), versions: 2, parts: "all", ...flags };
}

export function settingsForm(lesson: Printable, initial: Settings, changed: (settings: Settings) => void): HTMLElement {
  let settings = initial;
  function set(change: Partial<Settings>): void {
    settings = { ...settings, ...change };
    changed(settings);
  }

  function oneOf<Key extends keyof Settings>(
    legend: string,
    key: Key,
    values: readonly Settings[Key][],
    nameOf: (value: Settings[Key]) => string = String,
  ): HTMLElement {
    const labels = values.map((value) => {
      const input = Object.assign(html("input", ""), { type: "radio", name: legend, checked: value === initial[key] });
      input.addEventListener("change", () => set({ [key]: value }));
      return html("label", "", input, html("span", "", nameOf(value)));
    });
    return html("fieldset", "", html("legend", "", legend), html("div", "ws-choice", ...labels));
  }

  function flag(label: string, key: Flag): HTMLElement {
    const input = Object.assign(html("input", ""), { type: "checkbox", checked: initial[key] });
    input.addEventListener("change", () => set({ [key]: input.checked }));
    return html("label", "ws-flag", input, label);
  }

  /** Draws are numbered, so that last week's sheet, and its key, can be printed again. */
  function draws(): HTMLElement {
    const current = html("output", "");
    const turn = (by: number): void => {
      if (by !== 0) set({ seed: Math.max(1, settings.seed + by) });
      setText(current, `Sorteio ${settings.seed}`);
      back.disabled = settings.seed === 1;
    };
    const back = named(
      button("plain", () => turn(-1), "‹"),
      "Sorteio anterior",
    );
    turn(0);
    return html(
      "div",
      "ws-draws",
      back,
      current,
      button("plain", () => turn(1), "Outras questões"),
    );
  }

  const counts = [...new Set([...COUNTS, initial.count])].sort((a, b) => a - b);
  const levels: (Level | null)[] = [null, 1, 2, 3];
  const ofPractice = lesson.practice
    ? [
        oneOf("Questões", "count", counts),
        oneOf("Nível", "level", levels, (level) => `${level ?? "Crescente"}`),
        draws(),
      ]
    : [];
  return html(
    "div",
    "ws-settings",
    ...ofPractice,
    oneOf(
      "Versões embaralhadas",
      "versions",
      [...VERSION_LETTERS].map((_, index) => index + 1),
    ),
    oneOf("O que imprimir", "parts", ["all", "sheets", "key"], (parts) => PARTS[parts]),
    html(
      "div",
      "",
      flag("Manter a ordem das questões", "keepsOrder"),
      flag("Letra grande", "isLarge"),
      flag("Gabarito com explicações", "hasHints"),
      flag("Frente e verso", "isTwoSided"),
    ),
  );
}

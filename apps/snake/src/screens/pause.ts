import { html } from "@core/shell/dom";
import { button, dialog } from "@core/shell/widgets";
import type { Words } from "../words/en.ts";

/** `keeping` says what becomes of the run if the player leaves. */
export function pauseScreen(
  words: Words,
  keeping: string,
  { resume, options, quit }: Record<"resume" | "options" | "quit", () => void>,
): HTMLElement {
  return dialog(
    "pause",
    words.paused,
    button("main", resume, words.resume),
    button("", options, words.options),
    button("", quit, words.menu),
    ...(keeping ? [html("p", "hint", keeping)] : []),
  );
}

import { button, dialog } from "@core/shell/widgets";
import type { Words } from "../words/en.ts";

export function pauseScreen(
  words: Words,
  { resume, options, quit }: Record<"resume" | "options" | "quit", () => void>,
): HTMLElement {
  return dialog(
    "pause",
    words.paused,
    button("main", resume, words.resume),
    button("", options, words.options),
    button("", quit, words.menu),
  );
}

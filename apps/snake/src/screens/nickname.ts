import { readName } from "@core/ranking-protocol/name";
import { html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import type { Saves } from "../saves.ts";

/** `about` says who will see the name. */
export function nameScreen(
  { words, settings }: Pick<Saves, "words"> & { readonly settings: { readonly name: string } },
  save: (name: string) => void,
  back: () => void,
  about = words.ranking.nameHint,
): HTMLElement {
  const { ranking } = words;
  const field = Object.assign(named(html("input", ""), ranking.nickname), {
    value: settings.name,
    autocomplete: "nickname",
    enterKeyHint: "send",
    spellcheck: false,
  });
  const hint = html("p", "hint", about);
  hint.setAttribute("role", "status");

  const submit = (): void => {
    const read = readName(field.value);
    if (!read.problem) {
      save(read.name);
      return;
    }
    hint.replaceChildren(html("strong", "", ranking.nameProblems[read.problem]));
    field.setAttribute("aria-invalid", "true");
    field.focus();
  };
  // For a gamepad, which cannot type.
  const suggest = (): void => {
    const any = (count: number): number => Math.floor(Math.random() * count);
    field.value = `${ranking.species[any(ranking.species.length)]} ${100 + any(900)}`;
  };
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || event.repeat || (event.key !== "Enter" && event.key !== "Escape")) return;
    // Otherwise the same press would go on to whichever button takes the focus.
    event.preventDefault();
    (event.key === "Enter" ? submit : back)();
  });

  return dialog(
    "nickname",
    ranking.nickname,
    field,
    hint,
    html(
      "div",
      "buttons",
      button("main", submit, ranking.save),
      button("", suggest, ranking.suggest),
      button("", back, words.back),
    ),
  );
}

import { html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import { icon } from "../screens/widgets.ts";
import type { Words } from "../words/en.ts";
import { sharingWords } from "./words.ts";

interface LinkView {
  readonly title: string;
  readonly about: string;
  readonly link: string;
  /** The nickname in the link, and the way to change it. */
  readonly sender?: { readonly name: string; rename(): void };
  /** Offered for a link that is too long for a chat. */
  readonly saveFile?: () => void;
}

type Actions = Record<"copy" | "back", () => void>;

export function linkScreen(words: Words, view: LinkView, { copy, back }: Actions): HTMLElement {
  const { title, about, link, sender, saveFile } = view;
  const own = sharingWords(words);
  const field = Object.assign(named(html("input", "link"), own.link), { readOnly: true, value: link });
  const from =
    sender &&
    html(
      "p",
      "sender",
      html("span", "", `${own.from} `, html("bdi", "", sender.name)),
      named(button("round", sender.rename, icon("pencil")), own.rename),
    );
  return dialog(
    "sharing",
    title,
    saveFile ? html("p", "warning", own.tooLong(link.length.toLocaleString(words.tag))) : html("p", "hint", about),
    html(
      "div",
      "buttons",
      saveFile ? button("main", saveFile, own.saveFile) : "",
      button(saveFile ? "" : "main", copy, own.copyLink),
      button("", back, words.back),
    ),
    html("div", "what", from ?? "", field),
  );
}

export function dailyScreen(words: Words, text: string, { copy, back }: Actions): HTMLElement {
  const own = sharingWords(words);
  return dialog(
    "sharing",
    words.shareDaily,
    html("div", "what", html("p", "link", text)),
    html("div", "buttons", button("main", copy, own.copyResult), button("", back, words.back)),
  );
}

import { afterLayout, html } from "@core/shell/dom";
import { button, dialog, named } from "@core/shell/widgets";
import { ELEMENT_IDS, ITEM_KINDS } from "@core/snake";
import { itemIcon } from "../scene/item-icon.ts";
import { paintSnapshot } from "../scene/pictures.ts";
import type { Words } from "../words/en.ts";

/** Every item and element, beside its picture. */
export function helpScreen(words: Words, back: () => void): HTMLElement {
  const entry = (picture: Node, [name, about]: readonly [string, string]): HTMLElement =>
    html("li", "", picture, html("p", "", html("b", "", name), html("span", "", about)));
  const elements = ELEMENT_IDS.map((id) => {
    const canvas = html("canvas", "picture snapshot");
    afterLayout(() => paintSnapshot(canvas, id));
    return entry(canvas, words.elements[id]);
  });
  const page = html(
    "section",
    "scroll",
    html("p", "", words.helpIntro),
    html("h2", "", words.helpItems),
    html("ul", "", ...ITEM_KINDS.map((kind) => entry(itemIcon(kind), words.items[kind]))),
    html("h2", "", words.helpElements),
    html("ul", "", ...elements),
    html("p", "", words.helpMixes),
  );
  page.tabIndex = 0;
  return dialog("help", words.help, named(page, words.help), button("main", back, words.back));
}

import { html } from "@core/shell/dom";
import { button } from "@core/shell/widgets";
import { link } from "../classroom/widgets.ts";

/** A large link or button: a drawing, a title, and some lines under it. */
export function card(
  target: string | (() => void),
  sign: Node,
  title: string,
  ...lines: (Node | string)[]
): HTMLElement {
  const words = html("span", "words", html("b", "", title), ...lines.map((line) => html("small", "", line)));
  return typeof target === "string" ? link("tile", target, sign, words) : button("tile", target, sign, words);
}

export function cards(items: readonly Node[], className = ""): HTMLElement {
  return html("div", `tiles ${className}`, ...items);
}

export function section(title: string, ...content: Node[]): HTMLElement {
  return html("section", "column", html("h3", "", title), ...content);
}

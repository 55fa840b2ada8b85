import { html } from "@core/shell/dom";
import { nameKey } from "./names.ts";

/** A child's initial on a colour of her own, by which one who reads slowly finds her name. */
export function badge(name: string): HTMLElement {
  const [initial = ""] = name;
  const element = html("span", "initial");
  element.dataset.initial = initial.toUpperCase();
  const hue = [...nameKey(name)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 359, 0);
  element.style.setProperty("--hue", String(hue));
  element.setAttribute("aria-hidden", "true");
  return element;
}

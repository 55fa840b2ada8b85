import { svg } from "@core/shell/dom";

/** One of the symbols drawn in index.html. */
export function icon(name: "right" | "wrong"): SVGElement {
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

import { svg } from "@core/shell/dom";

/** One of the symbols drawn in index.html. */
export function icon(name: string, className = ""): SVGElement {
  return svg("svg", { class: `icon ${className}`, "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

import { html, svg } from "@core/shell/dom";
import { onTap } from "@core/shell/touch";
import { named } from "@core/shell/widgets";

/** One of the page's symbols. */
export function icon(name: string, className = ""): SVGElement {
  return svg("svg", { class: `icon ${className}`, "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/** An icon that only the adventure has. */
export function drawnIcon(path: string): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path, fill: "none" }),
  );
}

/** A button that hears a tap even while another finger holds the duck running. */
export function tapButton(className: string, onTapped: () => void, ...content: (Node | string)[]): HTMLButtonElement {
  const button = html("button", className, ...content);
  onTap(button, onTapped);
  return button;
}

export function toolButton(name: string, onTapped: () => void, ...icons: Node[]): HTMLButtonElement {
  return named(tapButton("level-tool", onTapped, ...icons), name);
}

import { svg } from "@core/shell/dom";
import { tapButton } from "@core/shell/touch";
import { named } from "@core/shell/widgets";

/** An icon that only the adventure has. */
export function drawnIcon(path: string): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path, fill: "none" }),
  );
}

export function toolButton(name: string, onTapped: () => void, ...icons: Node[]): HTMLButtonElement {
  return named(tapButton("level-tool", onTapped, ...icons), name);
}

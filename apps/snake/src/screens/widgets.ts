import { html, svg } from "@core/shell/dom";

const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7Z",
  close: "M6 6l12 12M18 6 6 18",
  arrow: "M5 15l7-7 7 7",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

export function figure(label: string, value: Node | string): HTMLElement {
  return html("p", "figure", html("small", "", label), html("b", "", value));
}

import { html, svg } from "@core/shell/dom";

const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7Z",
  close: "M6 6l12 12M18 6 6 18",
  arrow: "M5 15l7-7 7 7",
  pencil: "M5 19l1-4L16 5l3 3L9 18Z",
  bin: "M4 7h16M10 3h4M7 9l1 11h8l1-11",
  lock: "M6 13h12v7H6ZM8 12V8a4 4 0 0 1 8 0v4M9 16h6",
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

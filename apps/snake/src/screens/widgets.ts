import { html, svg } from "@core/shell/dom";

const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7Z",
  close: "M6 6l12 12M18 6 6 18",
  arrow: "M5 15l7-7 7 7",
  pencil: "M5 19l1-4L16 5l3 3L9 18Z",
  bin: "M4 7h16M10 3h4M7 9l1 11h8l1-11",
  lock: "M6 13h12v7H6ZM8 12V8a4 4 0 0 1 8 0v4M9 16h6",
  friends: "M8 5a3 3 0 1 0 .01 0M2 20c0-7 12-7 12 0M16 5c4 0 4 6 0 6M18 15q4 1 4 5",
  calendar: "M4 6h16v14H4ZM4 11h16M8 3v4M16 3v4",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  target: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12v.01",
  board: "M5 3h14v18H5ZM9 17V7h6v5h-2v5h2",
  medal: "M12 9a6 6 0 1 0 .01 0M9 9 6 3h12l-3 6",
  bricks: "M3 5h18v14H3ZM3 12h18M9 5v7M15 12v7",
  shirt: "M9 4q3 3 6 0l6 4-2 4-2-1v9H7v-9l-2 1-2-4Z",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0ZM12 14v6M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  question: "M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 20v.01",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  house: "M3 12l9-8 9 8M6 10v10h12V10",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

export function figure(label: string, value: Node | string): HTMLElement {
  return html("p", "figure", html("small", "", label), html("b", "", value));
}

import { svg } from "@core/shell/dom";
import { drawing, line, shape } from "./markup.ts";
import { DUCKLING, STAR_OUTLINE } from "./props.ts";

/** Strokes on a square of 24. */
const OUTLINES = {
  back: "M20 12H4m7-7-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  hat: "M2 17q10 5 20 0M6 17 7.5 6q4.5-2 9 0L18 17M7 13q5 2 10 0",
  menu: "M4 6h16M4 12h16M4 18h16",
  lock: "M8 11V8a4 4 0 0 1 8 0v3M6 11h12v9H6ZM12 15v1",
  right: "m5 13 5 5 9-11",
  again: "M5 12a7 7 0 1 0 2.5-5.400L5 9m0-5v5h5",
};

export function glyph(name: keyof typeof OUTLINES): SVGElement {
  const outline = svg("path", { d: OUTLINES[name], fill: "none", "stroke-width": 2.8 });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, outline);
}

/** One that is not earned is hollow and dark, so colour is not the only sign. */
export function star(isEarned = true): HTMLElement {
  const markup = isEarned
    ? shape(STAR_OUTLINE, "#ffd84a", "#8a5a08") + line("M-4.5-1.2-1.6-1.6 0-5", "#fff8d0", 1.2)
    : shape(STAR_OUTLINE, "#16264a88", "#ffffff99");
  return drawing(isEarned ? "star earned" : "star", "-12 -12 24 24", `<g stroke-width="1.4">${markup}</g>`);
}

export function duckling(className = ""): HTMLElement {
  return drawing(`duckling ${className}`, "-19 -33 40 37", DUCKLING);
}

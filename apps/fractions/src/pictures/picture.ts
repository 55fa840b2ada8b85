import type { Picture } from "@core/fractions";
import { svg } from "@core/shell/dom";
import type { Painter } from "./drawing.ts";
import { rows, ruler } from "./rows.ts";
import { set } from "./set.ts";
import { area, shares, sideBySide } from "./side-by-side.ts";

const PAINTERS: Record<Picture["shape"], Painter> = {
  pie: sideBySide,
  grid: sideBySide,
  bar: rows,
  line: rows,
  set,
  area,
  ruler,
  shares,
};

/** A hint's picture, with its numerals, or a question's figure, without them. */
export function drawPicture(picture: Picture, role: "hint" | "figure" = "hint"): SVGElement {
  const { width, height, shapes } = PAINTERS[picture.shape](picture, role === "figure");
  const numerals = Number(shapes.some(({ localName }) => localName === "text"));
  const style = `aspect-ratio: ${width / height}; --wide: ${width}; --tall: ${height}; --numerals: ${numerals}`;
  const size = { viewBox: `0 0 ${width} ${height}`, style };
  return svg("svg", { class: "picture", "aria-hidden": "true", ...size }, ...shapes);
}

import type { Picture } from "@core/fractions";
import { layOutPicture } from "@core/fractions/pictures";
import { svg } from "@core/shell/dom";

/** A hint's picture, with its numerals, or a question's figure, without them. */
export function drawPicture(picture: Picture, role: "hint" | "figure" = "hint"): SVGElement {
  const { width, height, shapes } = layOutPicture(picture, { numerals: role === "hint" });
  const numerals = Number(shapes.some(({ text }) => text));
  const style = `aspect-ratio: ${width / height}; --wide: ${width}; --tall: ${height}; --numerals: ${numerals}`;
  const size = { viewBox: `0 0 ${width} ${height}`, style };
  const elements = shapes.map(({ tag, attributes, text }) => svg(tag, attributes, text));
  return svg("svg", { class: "picture", "aria-hidden": "true", ...size }, ...elements);
}

import type { Picture } from "../questions/picture.ts";
import type { Shape } from "./drawing.ts";
import { layOutPicture, type PictureOptions } from "./lay-out.ts";

const INK = "#16264a";
const ORANGE = "#ffa62b";
const OUTLINE = { fill: "#fff", stroke: INK, "stroke-width": 2, "stroke-linejoin": "round", "stroke-linecap": "round" };

/** By class. They are attributes, so they need no style sheet, and any rule of a page's wins over them. */
const PAINTS: Record<string, Shape["attributes"]> = {
  part: OUTLINE,
  "bar-line": OUTLINE,
  frame: { fill: "none", stroke: INK, "stroke-width": 2, "stroke-linejoin": "round" },
  thin: { "stroke-width": 1 },
  pale: { fill: "#ffe6b8" },
  taken: { fill: ORANGE },
  way: { stroke: ORANGE, "stroke-width": 8 },
};

/** A picture as a whole SVG document. Throws an `InputError` that names a field that cannot be drawn. */
export function pictureToSvg(picture: Picture, options: PictureOptions = {}): string {
  const { width, height, shapes } = layOutPicture(picture, options);
  const box = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height };
  const type = { fill: INK, "font-family": "sans-serif", "font-size": 19, "text-anchor": "middle" };
  return markup("svg", { ...box, ...type }, shapes.map(painted).join(""));
}

function painted({ tag, attributes, text }: Shape): string {
  const paints = String(attributes.class)
    .split(" ")
    .map((name) => PAINTS[name]);
  return markup(tag, Object.assign({}, attributes, ...paints), escaped(text));
}

function markup(tag: string, attributes: Shape["attributes"], content: string): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${rounded(String(value))}"`);
  return `<${tag}${written.join("")}>${content}</${tag}>`;
}

function rounded(value: string): string {
  return value.replace(/\d+\.\d{3,}(?:e-\d+)?/g, (number) => String(Math.round(Number(number) * 100) / 100));
}

/** XML has no way to write a control character, or half of a pair. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

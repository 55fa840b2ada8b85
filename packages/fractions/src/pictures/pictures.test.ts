import { Parser } from "saxen";
import { expect, test } from "vitest";
import { generateQuestions, SKILLS } from "../index.ts";
import { layOutPicture, pictureToSvg } from "./index.ts";

const of = (shape, numerator, denominator, more) => ({
  shape,
  fractions: [{ numerator, denominator }],
  signs: [],
  ...more,
});

function read(svg) {
  const [parser, elements, texts] = [new Parser(), [], []];
  parser.on("openTag", (tag, attributes) => elements.push({ tag, ...attributes() }));
  parser.on("text", (text, decode) => texts.push(decode(text)));
  for (const fault of ["error", "warn"]) parser.on(fault, (error) => expect.fail(error.message));
  parser.parse(svg);
  return { elements, texts };
}

test("every picture of practice is a well-formed document that brings its own paint", () => {
  const pictures = SKILLS.flatMap((skill) => generateQuestions({ skill, count: 18 })).flatMap(({ figure, picture }) =>
    figure ? [figure, picture] : [picture],
  );
  expect(new Set(pictures.map(({ shape }) => shape)).size).toBe(8);
  for (const [index, picture] of pictures.entries()) {
    const svg = pictureToSvg(picture, { numerals: index % 2 === 0 });
    const [root, ...shapes] = read(svg).elements;
    expect(root).toMatchObject({ tag: "svg", xmlns: "http://www.w3.org/2000/svg" });
    expect(shapes.filter(({ tag, stroke }) => tag !== "text" && !stroke)).toEqual([]);
    expect(svg).not.toMatch(/NaN|undefined|Infinity|\.\d{3}/);
  }
});

test.each(["pie", "bar", "grid", "set"])("a %s of 3/8 has three parts painted and five blank", (shape) => {
  const fills = read(pictureToSvg(of(shape, 3, 8))).elements.map(({ fill }) => fill);
  expect(["#ffa62b", "#fff"].map((colour) => fills.filter((fill) => fill === colour).length)).toEqual([3, 5]);
});

test("a pie is cut at equal angles", () => {
  for (const [index, { attributes }] of layOutPicture(of("pie", 1, 7)).shapes.entries()) {
    const [x, y] = attributes.d.slice(0, -1).split(" ").slice(-2).map(Number);
    expect(x).toBeCloseTo(26 + 24 * Math.sin((2 * Math.PI * (index + 1)) / 7), 9);
    expect(y).toBeCloseTo(26 - 24 * Math.cos((2 * Math.PI * (index + 1)) / 7), 9);
  }
});

test("the fraction is written only when asked for, and a label stays text", () => {
  expect(read(pictureToSvg(of("pie", 3, 4))).texts).toEqual([]);
  expect(read(pictureToSvg(of("pie", 3, 4), { numerals: true })).texts).toEqual(["3", "4"]);
  expect(read(pictureToSvg(of("bar", 3, 4, { labels: ["<b>&\0"] }), { numerals: true })).texts).toEqual(["<b>&"]);
});

test.each([
  ["picture", () => pictureToSvg(undefined)],
  ["picture.fractions", () => pictureToSvg(of("pie", 1, 1e9))],
  ["options.numeral", () => pictureToSvg(of("pie", 1, 2), { numeral: true })],
])("a bad %s is named", (field, call) => {
  expect(call).toThrow(expect.objectContaining({ name: "InputError", field }));
});

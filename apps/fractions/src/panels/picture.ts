import type { Fraction, Picture } from "@core/fractions";
import { svg } from "@core/shell/dom";

/** Sizes in the picture's own units. */
const HEIGHT = 96;
const RADIUS = 24;
const PIE_PITCH = 76;
const BAR_WIDTH = 132;

/** The fractions of a hint: pies side by side, or bars one above the other so that their lengths compare. */
export function drawPicture(picture: Picture): SVGElement {
  const { width, shapes } = picture.shape === "pie" ? pies(picture) : bars(picture);
  const size = { viewBox: `0 0 ${width} ${HEIGHT}`, style: `aspect-ratio: ${width / HEIGHT}` };
  return svg("svg", { class: "picture", ...size }, ...shapes);
}

interface Drawing {
  readonly width: number;
  readonly shapes: SVGElement[];
}

function pies({ fractions, signs }: Picture): Drawing {
  const centre = (index: number): number => RADIUS + 2 + index * PIE_PITCH;
  return {
    width: centre(fractions.length - 1) + RADIUS + 2,
    shapes: [
      ...fractions.flatMap((fraction, index) => [
        ...pie(fraction, centre(index)),
        ...numeral(fraction, centre(index), 75),
      ]),
      ...signs.map((sign, index) => svg("text", { x: centre(index + 0.5), y: RADIUS + 11, "font-size": 26 }, sign)),
    ],
  };
}

function pie(fraction: Fraction, x: number): SVGElement[] {
  const y = RADIUS + 2;
  const { denominator } = fraction;
  if (denominator === 1) return [svg("circle", { cx: x, cy: y, r: RADIUS, class: partClass(fraction, 0) })];
  const rim = (part: number): string => {
    const angle = (2 * Math.PI * part) / denominator;
    return `${x + RADIUS * Math.sin(angle)} ${y - RADIUS * Math.cos(angle)}`;
  };
  return Array.from({ length: denominator }, (_, part) =>
    svg("path", {
      d: `M${x} ${y}L${rim(part)}A${RADIUS} ${RADIUS} 0 0 1 ${rim(part + 1)}Z`,
      class: partClass(fraction, part),
    }),
  );
}

function bars({ fractions, signs }: Picture): Drawing {
  const row = HEIGHT / fractions.length;
  const left = 52;
  const shapes = fractions.flatMap((fraction, index) => {
    const y = (index + 0.5) * row;
    const width = BAR_WIDTH / fraction.denominator;
    const parts = Array.from({ length: fraction.denominator }, (_, part) =>
      svg("rect", {
        x: left + part * width,
        y: y - row * 0.32,
        width,
        height: row * 0.64,
        class: partClass(fraction, part),
      }),
    );
    const sign = svg("text", { x: 8, y: y + 7, "font-size": 24 }, signs[index - 1] ?? "");
    return [sign, ...numeral(fraction, 33, y), ...parts];
  });
  return { width: left + BAR_WIDTH + 2, shapes };
}

function partClass({ numerator }: Fraction, part: number): string {
  return part < numerator ? "part taken" : "part";
}

/** A stacked fraction with its bar at `y`, or a whole number. */
function numeral({ numerator, denominator }: Fraction, x: number, y: number): SVGElement[] {
  if (denominator === 1) return [svg("text", { x, y: y + 8, "font-size": 26 }, String(numerator))];
  return [
    svg("text", { x, y: y - 4 }, String(numerator)),
    svg("path", { d: `M${x - 9} ${y}h18`, class: "bar-line" }),
    svg("text", { x, y: y + 18 }, String(denominator)),
  ];
}

// Pies and grids: each fraction beside the last, with its numeral beneath.
import type { Fraction } from "../questions/fraction.ts";
import type { Picture } from "../questions/picture.ts";
import { type Drawing, element, numeral, type Piece, piecesOf, type Shape, sign, times, wholesIn } from "./drawing.ts";

const GAP = { wholes: 6, fractions: 28 };
const NUMERAL_HEIGHT = 44;
const MOST_COLUMNS = 10;
const TURN = 6.283185307179586;
const SINE_TERMS = 20;

export function sideBySide({ shape, fractions, signs, joined }: Picture, bare: boolean): Drawing {
  const size = shape === "pie" ? 48 : 64;
  const paint = shape === "pie" ? pie : grid;
  let left = 2;
  const shapes = fractions.flatMap((fraction, index) => {
    const [start, wholes] = [left, wholesIn(fraction)];
    const width = wholes * (size + GAP.wholes) - GAP.wholes;
    left += width + GAP.fractions;
    return [
      ...sign(signs[index - 1], start - GAP.fractions / 2, 2 + size / 2),
      ...times(wholes, (whole) =>
        paint(piecesOf(fraction, whole, joined), start + whole * (size + GAP.wholes), size),
      ).flat(),
      ...(bare ? [] : numeral(fraction, start + width / 2, size + 27)),
    ];
  });
  return { width: left - GAP.fractions + 2, height: size + 4 + (bare ? 0 : NUMERAL_HEIGHT), shapes };
}

/** A quotient: a pie for each whole that is shared out, with one person's part taken from each. */
export function shares({ fractions }: Picture, bare: boolean): Drawing {
  const fraction = fractions[0] as Fraction;
  const { numerator, denominator } = fraction;
  const size = numerator > 3 ? 32 : 44;
  const width = numerator * (size + GAP.wholes) - GAP.wholes;
  const part = piecesOf({ numerator: 1, denominator }, 0);
  const pies = times(numerator, (whole) => pie(part, 2 + whole * (size + GAP.wholes), size));
  return {
    width: width + 4,
    height: size + 4 + (bare ? 0 : NUMERAL_HEIGHT),
    shapes: [...pies.flat(), ...(bare ? [] : numeral(fraction, 2 + width / 2, size + 27))],
  };
}

/** Of an angle in turns, by its series, since the last bits of `Math.sin` differ between JavaScript engines. */
function sine(turns: number): number {
  const angle = TURN * turns;
  let sum = 0;
  for (let power = 2 * SINE_TERMS; power > 0; power -= 2) sum = angle - (angle * angle * sum) / (power * (power + 1));
  return sum;
}

function pie(pieces: readonly Piece[], left: number, size: number): Shape[] {
  const radius = size / 2;
  const [x, y] = [left + radius, 2 + radius];
  const rim = (share: number): string => `${x + radius * sine(share)} ${y - radius * sine(share + 0.25)}`;
  return pieces.map(({ from, to, class: look }) =>
    pieces.length === 1
      ? element("circle", { cx: x, cy: y, r: radius, class: look })
      : element("path", {
          d: `M${x} ${y}L${rim(from)}A${radius} ${radius} 0 ${to - from > 0.5 ? 1 : 0} 1 ${rim(to)}Z`,
          class: look,
        }),
  );
}

/** Filled a column at a time, so that 3/10 and 30/100 have one outline. */
function grid(pieces: readonly Piece[], left: number, size: number): Shape[] {
  const columns =
    times(MOST_COLUMNS, (fewer) => MOST_COLUMNS - fewer).find((count) => pieces.length % count === 0) ?? 1;
  const rows = pieces.length / columns;
  const [width, height] = [size / columns, size / rows];
  return [
    ...pieces.map((piece, index) => {
      const corner = { x: left + Math.floor(index / rows) * width, y: 2 + (index % rows) * height };
      return element("rect", { ...corner, width, height, class: `${piece.class} thin` });
    }),
    frame(left, size),
  ];
}

function frame(left: number, size: number): Shape {
  return element("rect", { x: left, y: 2, width: size, height: size, class: "frame" });
}

/** One square, cut into columns for the first fraction and rows for the second. Their product is where both are painted. */
export function area({ fractions }: Picture, bare: boolean): Drawing {
  const [across, down] = fractions as [Fraction, Fraction];
  const [left, size] = [bare ? 2 : 34, 72];
  const [width, height] = [size / across.denominator, size / down.denominator];
  const cells = times(across.denominator, (column) =>
    times(down.denominator, (row) => {
      const look = ["", " pale", " taken"][Number(column < across.numerator) + Number(row < down.numerator)];
      return element("rect", {
        x: left + column * width,
        y: 2 + row * height,
        width,
        height,
        class: `part thin${look}`,
      });
    }),
  );
  const numerals = [
    ...numeral(across, left + (across.numerator * width) / 2, size + 26),
    ...numeral(down, 16, Math.max(20, (down.numerator * height) / 2)),
  ];
  return {
    width: left + size + 2,
    height: size + 4 + (bare ? 0 : NUMERAL_HEIGHT),
    shapes: [...cells.flat(), frame(left, size), ...(bare ? [] : numerals)],
  };
}

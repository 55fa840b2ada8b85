// Bars and number lines: each fraction beneath the last, so that their lengths compare.
import type { Fraction } from "../questions/fraction.ts";
import type { Picture } from "../questions/picture.ts";
import { type Drawing, element, numeral, piecesOf, type Shape, sign, times, wholesIn } from "./drawing.ts";

const ROW = 46;
const MOST_SPACES = 24;
const BETWEEN_BARS = 7;
/** Room at each end of a line for its number. */
const OVERHANG = 8;

interface Track {
  readonly left: number;
  readonly length: number;
  readonly y: number;
  readonly wholes: number;
}

export function rows(picture: Picture, bare: boolean): Drawing {
  const { shape, fractions, signs, joined, labels } = picture;
  const wholes = picture.wholes ?? Math.max(...fractions.map(wholesIn));
  const room = labels ? 46 : 36;
  const left = (bare ? 2 : room) + (signs.length > 0 ? 18 : 0);
  const length = bare ? 210 : 150;
  const shapes = fractions.flatMap((fraction, index) => {
    const track = { left, length, y: (index + 0.5) * ROW, wholes };
    return [
      ...sign(signs[index - 1], 8, track.y),
      ...(bare ? [] : label(fraction, labels?.[index], left - room / 2 - 2, track.y)),
      ...(shape === "bar" ? bars(fraction, track, joined) : line(fraction, track, bare)),
    ];
  });
  return { width: left + length + 2, height: fractions.length * ROW + (shape === "line" ? 6 : 0), shapes };
}

/** A bar laid along a number line, so that a part of a whole is seen to be a point too. */
export function ruler({ fractions }: Picture, bare: boolean): Drawing {
  const fraction = fractions[0] as Fraction;
  const [left, length, wholes] = [bare ? 2 : 36, 160, wholesIn(fraction)];
  const width = (length - 2 * OVERHANG) / wholes;
  const pieces = times(wholes, (whole) =>
    piecesOf(fraction, whole).map(({ from, to, class: look }) => {
      const x = left + OVERHANG + (whole + from) * width;
      return element("rect", { x, y: 4, width: (to - from) * width, height: 26, class: look });
    }),
  );
  const shapes = [
    ...(bare ? [] : numeral(fraction, left - 20, 32)),
    ...pieces.flat(),
    ...line(fraction, { left, length, y: 47, wholes }, false),
  ];
  return { width: left + length + 2, height: 72, shapes };
}

function label(fraction: Fraction, text: string | undefined, x: number, y: number): Shape[] {
  return text ? [element("text", { x, y: y + 4 }, text)] : numeral(fraction, x, y);
}

function bars(fraction: Fraction, { left, length, y, wholes }: Track, joined?: number): Shape[] {
  const width = (length + BETWEEN_BARS) / wholes - BETWEEN_BARS;
  return times(wholesIn(fraction), (whole) =>
    piecesOf(fraction, whole, joined).map(({ from, to, class: look }) => {
      const x = left + whole * (width + BETWEEN_BARS) + from * width;
      return element("rect", { x, y: y - 15, width: (to - from) * width, height: 30, class: look });
    }),
  ).flat();
}

/** A question's line has an arrow at the point. A hint's has the whole way there painted. */
function line({ numerator, denominator }: Fraction, { left, length, y, wholes }: Track, bare: boolean): Shape[] {
  const at = (mark: number): number => left + OVERHANG + ((length - 2 * OVERHANG) * mark) / (denominator * wholes);
  const axis = bare ? y + 3 : y - 3;
  // A mark for every hundredth would run into the next, so the line then marks tenths.
  const spaces = denominator > MOST_SPACES ? 10 : denominator;
  const marks = times(spaces * wholes + 1, (mark) => {
    const reach = mark % spaces === 0 ? 8 : 5;
    return `M${at((mark * denominator) / spaces)} ${axis - reach}v${2 * reach}`;
  });
  const way = element("path", { d: `M${at(0)} ${axis}H${at(numerator)}`, class: "way" });
  const arrow = element("path", { d: `M${at(numerator)} ${axis - 8}l-7-9h4v-7h6v7h4Z`, class: "part taken thin" });
  return [
    ...(bare ? [] : [way]),
    element("path", { d: `M${at(0)} ${axis}H${at(denominator * wholes)}${marks.join("")}`, class: "bar-line" }),
    ...times(wholes + 1, (whole) => element("text", { x: at(whole * denominator), y: axis + 24 }, String(whole))),
    bare ? arrow : element("circle", { cx: at(numerator), cy: axis, r: 4.5, class: "part taken" }),
  ];
}

// One figure, in its own box. The first fraction is painted solid and the second in stripes, so colour is not needed.
import { svg } from "@core/shell/dom";
import type { Frame } from "./layout.ts";
import { type Board, type Figure, isGathered, isStacked, type Side, upTo } from "./model.ts";

/** Shares of a box's height. */
const RULER = { bar: 0.46, axis: 0.54, type: 0.25 };
const LINE = { type: 0.24, pin: 0.15, tick: 0.09 };
/** In CSS pixels: a smaller number is left out. */
const SMALLEST_TYPE = 14;
/** In CSS pixels, from one stripe to the next. */
const STRIPES = { finest: 8, widest: 30 };

export function drawFigure(board: Board, side: Side, frame: Frame): SVGElement[] {
  const figure = board.figures[side];
  const shaded = new Set(isGathered(board) ? upTo(figure.shaded.length) : figure.shaded);
  const { shape, height } = frame;
  if (shape === "line") return line(figure, frame, side === 1, isStacked(board));
  if (shape === "pie") return wholes(figure, frame, shaded, pie(frame));
  const bars = wholes(figure, frame, shaded, bar(frame, shape === "ruler" ? RULER.bar * height : height - 4));
  // Laid over the first, the second figure's line serves for both.
  return shape === "bar" || (isStacked(board) && side === 0) ? bars : [...bars, ...ruler(figure, frame)];
}

/** Paths within one of a figure's wholes, by shares of it. */
interface Outlines {
  piece(whole: number, from: number, to: number): string;
  cut(whole: number, at: number): string;
}

function wholes({ parts }: Figure, frame: Frame, shaded: ReadonlySet<number>, { piece, cut }: Outlines): SVGElement[] {
  // Thin pieces get thin cuts, or they would be all outline.
  const style = `--room: ${frame.length / parts / 5}px`;
  return upTo(frame.wholes).flatMap((whole) => {
    const paint = upTo(parts).flatMap((part) =>
      shaded.has(whole * parts + part) ? piece(whole, part / parts, (part + 1) / parts) : [],
    );
    const cuts = upTo(parts > 1 ? parts : 0).map((part) => cut(whole, part / parts));
    return [
      svg("path", { d: piece(whole, 0, 1), class: "bd-blank" }),
      svg("path", { d: paint.join(""), class: "bd-shaded" }),
      svg("path", { d: cuts.join(""), class: "bd-marks bd-cut", style }),
      svg("path", { d: piece(whole, 0, 1), class: "bd-stroke" }),
    ];
  });
}

function bar({ start, pitch, length }: Frame, bottom: number): Outlines {
  const x = (whole: number, share: number): number => start + whole * pitch + share * length;
  return {
    piece: (whole, from, to): string => `M${x(whole, from)} 4H${x(whole, to)}V${bottom}H${x(whole, from)}Z`,
    cut: (whole, at): string => `M${x(whole, at)} 4V${bottom}`,
  };
}

function pie({ pitch, length }: Frame): Outlines {
  const point = (whole: number, share: number, reach = length / 2): string =>
    `${(whole + 0.5) * pitch + reach * Math.sin(2 * Math.PI * share)} ${pitch / 2 - reach * Math.cos(2 * Math.PI * share)}`;
  const cut = (whole: number, at: number): string => `M${point(whole, 0, 0)}L${point(whole, at)}`;
  function piece(whole: number, from: number, to: number): string {
    const arcs = [(from + to) / 2, to].map((share) => `A${length / 2} ${length / 2} 0 0 1 ${point(whole, share)}`);
    return `${to - from === 1 ? `M${point(whole, 0)}` : cut(whole, from)}${arcs.join("")}Z`;
  }
  return { piece, cut };
}

function xOf({ parts }: Figure, { start, pitch }: Frame, mark: number): number {
  return start + (mark * pitch) / parts;
}

/** A line with its marks, which reach `above` and `below` it, and further at a whole number. */
function axis(figure: Figure, frame: Frame, y: number, above: number, below: number): SVGElement[] {
  const last = figure.parts * frame.wholes;
  const tick = (mark: number, reach: number): string =>
    `M${xOf(figure, frame, mark)} ${y - reach * above}v${reach * (above + below)}`;
  const marks = upTo(last).map((mark) => tick(mark, 1));
  const ends = upTo(frame.wholes + 1).map((whole) => tick(whole * figure.parts, 1.6));
  return [
    svg("path", { d: marks.join(""), class: "bd-marks", style: `--room: ${frame.pitch / figure.parts / 4}px` }),
    svg("path", { d: `M${frame.start} ${y}H${xOf(figure, frame, last)}${ends.join("")}`, class: "bd-stroke" }),
  ];
}

/** The whole numbers and the fractions between them, centred on `y`. A crowded line has only the figure's own fraction. */
function numbers(figure: Figure, frame: Frame, y: number, size: number): SVGElement[] {
  const { parts, isHidden } = figure;
  const digits = String(Math.max(parts, parts * frame.wholes - 1)).length;
  const fitting = Math.min(size * 0.72, frame.pitch / parts / (0.6 * digits + 0.7));
  const isCrowded = fitting < Math.max(SMALLEST_TYPE, size / 2);
  const small = isCrowded ? size * 0.72 : fitting;
  const text = (x: number, middle: number, type: number, value: number): SVGElement =>
    svg("text", { x, y: middle + 0.35 * type, "font-size": type }, String(value));
  return upTo(parts * frame.wholes + 1).flatMap((mark) => {
    const x = xOf(figure, frame, mark);
    if (mark % parts === 0) return [text(x, y, Math.max(size, SMALLEST_TYPE), mark / parts)];
    const reach = small * (0.3 * digits + 0.1);
    const toWhole = Math.abs(x - xOf(figure, frame, Math.round(mark / parts) * parts));
    const hasRoom = !isCrowded || (mark === figure.shaded.length && toWhole > reach + size / 2);
    if (isHidden || !hasRoom || small < SMALLEST_TYPE) return [];
    const stroke = svg("path", {
      d: `M${x - reach} ${y}h${2 * reach}`,
      class: "bd-marks",
      style: `--room: ${small / 12}px`,
    });
    return [text(x, y - 0.55 * small, small, mark), stroke, text(x, y + 0.57 * small, small, parts)];
  });
}

function ruler(figure: Figure, frame: Frame): SVGElement[] {
  const { height } = frame;
  const [y, tick] = [RULER.axis * height, height / 32];
  const point = { cx: xOf(figure, frame, figure.shaded.length), cy: y, r: height / 16, class: "bd-pin" };
  return [
    ...axis(figure, frame, y, tick, tick),
    ...numbers(figure, frame, 0.82 * height, RULER.type * height),
    svg("circle", point),
  ];
}

/** Laid together, two lines share one axis: the first keeps above it, and the second below. */
function line(figure: Figure, frame: Frame, isSecond: boolean, isShared: boolean): SVGElement[] {
  const { height, start } = frame;
  const x = xOf(figure, frame, figure.shaded.length);
  const [tick, radius] = [LINE.tick * height, LINE.pin * height];
  const y = isShared ? (isSecond ? 0 : height) : height / 2;
  const [toPin, toNumbers] = isShared ? (isSecond ? [1, 1] : [-1, -1]) : [-1, 1];
  const head = y + toPin * height * (isShared ? 0.82 : 0.33);
  const [above, below] = [isShared && isSecond ? 0 : tick, isShared && !isSecond ? 0 : tick];
  const way = { x: start, y: y - above, width: x - start, height: above + below, class: "bd-shaded" };
  const stem = isShared
    ? `M${x} ${y}v${toPin * 1.8 * tick}M${x} ${head}v${-toPin * 1.4 * radius}`
    : `M${x} ${y}V${head}`;
  const arrows = [-1, 1].map(
    (to) =>
      `M${x + to * 0.22 * radius} ${head - 0.34 * radius}l${to * 0.34 * radius} ${0.34 * radius}l${-to * 0.34 * radius} ${0.34 * radius}`,
  );
  return [
    svg("rect", way),
    ...axis(figure, frame, y, above, below),
    ...numbers(figure, frame, y + toNumbers * (isShared ? 0.38 : 0.33) * height, LINE.type * height),
    svg("path", { d: stem, class: "bd-stroke" }),
    svg("circle", { cx: x, cy: head, r: radius, class: "bd-pin" }),
    svg("path", { d: arrows.join(""), class: "bd-arrows", "stroke-width": radius / 7 }),
  ];
}

/** The paint of the second fraction. Between its stripes, the first shows through. */
export function stripes({ height }: Frame): SVGElement {
  const pitch = Math.max(STRIPES.finest, Math.min(STRIPES.widest, height / 8));
  return svg(
    "pattern",
    { id: "bd-stripes", width: pitch, height: pitch, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
    svg("rect", { width: 0.45 * pitch, height: pitch }),
  );
}

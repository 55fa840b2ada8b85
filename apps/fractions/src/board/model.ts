// What is on the board, and every change that the teacher can make to it. A change that does not fit gives undefined.

export const SHAPES = ["bar", "pie", "line", "ruler"] as const;
export const MOST = { parts: 100, wholes: 4 } as const;

export type Shape = (typeof SHAPES)[number];
export type Side = 0 | 1;

/** One fraction. Its pieces are numbered from 0, on through the wholes. */
export interface Figure {
  readonly parts: number;
  /** In rising order. */
  readonly shaded: readonly number[];
  readonly isHidden: boolean;
}

export interface Board {
  readonly shape: Shape;
  readonly figures: readonly [Figure, Figure];
  /** The fewest that are drawn. A fraction that needs more gets them. */
  readonly wholes: number;
  readonly isComparing: boolean;
  readonly isOverlaid: boolean;
  readonly showsSign: boolean;
  readonly showsDecimal: boolean;
  readonly showsPercent: boolean;
}

export const NEW_BOARD: Board = {
  shape: "bar",
  figures: [
    { parts: 2, shaded: [0], isHidden: false },
    { parts: 3, shaded: [0], isHidden: false },
  ],
  wholes: 1,
  isComparing: true,
  isOverlaid: false,
  showsSign: false,
  showsDecimal: false,
  showsPercent: false,
};

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Both figures have as many wholes, of one size, or their lengths could not be compared. */
export function wholesOf({ wholes, figures, isComparing }: Board): number {
  const shown = isComparing ? figures : [figures[0]];
  return Math.max(wholes, ...shown.map(({ parts, shaded }) => Math.ceil(((shaded.at(-1) ?? 0) + 1) / parts)));
}

export function isStacked({ isComparing, isOverlaid }: Board): boolean {
  return isComparing && isOverlaid;
}

/** On a line, or with one figure over the other, only an unbroken stretch from 0 shows which is more. */
export function isGathered(board: Board): boolean {
  return isStacked(board) || board.shape === "line" || board.shape === "ruler";
}

export function signOf({ figures: [a, b] }: Board): "<" | "=" | ">" {
  const difference = a.shaded.length * b.parts - b.shaded.length * a.parts;
  return difference === 0 ? "=" : difference < 0 ? "<" : ">";
}

export function withFigure(board: Board, side: Side, change: Partial<Figure>): Board {
  const [a, b] = board.figures;
  return { ...board, figures: side === 0 ? [{ ...a, ...change }, b] : [a, { ...b, ...change }] };
}

function fits(numerator: number, parts: number): boolean {
  const areWhole = Number.isInteger(numerator) && Number.isInteger(parts);
  return areWhole && parts >= 1 && parts <= MOST.parts && numerator >= 0 && numerator <= parts * MOST.wholes;
}

/** Shades the first blank pieces, or clears the last shaded ones. */
export function withNumerator(board: Board, side: Side, numerator: number): Board | undefined {
  const { parts, shaded } = board.figures[side];
  if (!fits(numerator, parts)) return undefined;
  const blank = upTo(numerator).filter((piece) => !shaded.includes(piece));
  return withFigure(board, side, { shaded: [...shaded, ...blank].slice(0, numerator).sort((a, b) => a - b) });
}

/** Keeps the numerator, so the fraction changes its value. */
export function withDenominator(board: Board, side: Side, parts: number): Board | undefined {
  const numerator = board.figures[side].shaded.length;
  return fits(numerator, parts) ? withFigure(board, side, { parts, shaded: upTo(numerator) }) : undefined;
}

/** Cuts every piece into `cuts`, so that the same area is shaded. */
export function split(board: Board, side: Side, cuts: number): Board | undefined {
  const { parts, shaded } = board.figures[side];
  if (parts * cuts > MOST.parts) return undefined;
  const pieces = shaded.flatMap((piece) => upTo(cuts).map((cut) => piece * cuts + cut));
  return withFigure(board, side, { parts: parts * cuts, shaded: pieces });
}

export function simplified(board: Board, side: Side): Board | undefined {
  const { parts, shaded } = board.figures[side];
  const common = gcd(shaded.length, parts);
  if (common === 1) return undefined;
  return withFigure(board, side, { parts: parts / common, shaded: upTo(shaded.length / common) });
}

export function withCommonDenominator(board: Board): Board | undefined {
  const [{ parts: a }, { parts: b }] = board.figures;
  const first = a === b || !board.isComparing ? undefined : split(board, 0, b / gcd(a, b));
  return first && split(first, 1, a / gcd(a, b));
}

/** Shaded pieces that would be left out move to the front, if they fit there. */
export function withWholes(board: Board, wholes: number): Board | undefined {
  const fit = (figure: Figure): Figure =>
    figure.shaded.every((piece) => piece < wholes * figure.parts)
      ? figure
      : { ...figure, shaded: upTo(figure.shaded.length) };
  const changed: Board = { ...board, wholes, figures: [fit(board.figures[0]), fit(board.figures[1])] };
  return wholes >= 1 && wholes <= MOST.wholes && wholesOf(changed) === wholes ? changed : undefined;
}

/** Shades or clears one piece. The wholes stay, so that nothing moves under the teacher's finger. */
export function painted(board: Board, side: Side, piece: number, isShaded: boolean): Board {
  const others = board.figures[side].shaded.filter((other) => other !== piece);
  const shaded = isShaded ? [...others, piece].sort((a, b) => a - b) : others;
  return withFigure({ ...board, wholes: wholesOf(board) }, side, { shaded });
}

/** Shades the first `count` pieces and no other. */
export function filled(board: Board, side: Side, count: number): Board {
  return withFigure({ ...board, wholes: wholesOf(board) }, side, { shaded: upTo(count) });
}

// Other ways to write a fraction. They are worked out in whole numbers, and say so when they are rounded.
import { type Board, type Figure, wholesOf } from "./model.ts";

const PLACES = { decimal: 3, percent: 1 };

/** Such as "= 1 1/3", "≈ 1,333" and "≈ 133,3%". */
export function readingsOf(board: Board, { shaded, parts }: Figure): string[] {
  const { showsDecimal, showsPercent } = board;
  const numerator = shaded.length;
  const [wholes, rest] = [Math.floor(numerator / parts), numerator % parts];
  const mixed = rest === 0 ? `= ${wholes}` : `= ${wholes} ${rest}/${parts}`;
  return [
    ...(wholes > 0 && wholesOf(board) > 1 && !(rest === 0 && showsDecimal) ? [mixed] : []),
    ...(showsDecimal ? [decimal(numerator, parts, PLACES.decimal)] : []),
    ...(showsPercent ? [`${decimal(100 * numerator, parts, PLACES.percent)}%`] : []),
  ];
}

/** One that ends is written to its end, if that takes just one more place, as 1/16 does. */
function decimal(numerator: number, denominator: number, places: number): string {
  const isExact = (numerator * 10 ** (places + 1)) % denominator === 0;
  const scale = 10 ** (isExact ? places + 1 : places);
  const rounded = Math.round((numerator * scale) / denominator) / scale;
  return (isExact ? `= ${rounded}` : `≈ ${rounded.toFixed(places)}`).replace(".", ",");
}

import type { Fraction } from "../questions/fraction.ts";
import type { Picture } from "../questions/picture.ts";
import { type Drawing, element, type Shape, times } from "./drawing.ts";

const PITCH = 20;
/** Around the marbles of a group, and between groups. */
const MARGIN = 4;
const MOST_ROWS = 5;
const LONGEST_ROW = 6;

/** Marbles: loose if each is a part, or else in a box for each part. */
export function set({ fractions, objects }: Picture): Drawing {
  const { numerator, denominator } = fractions[0] as Fraction;
  const each = (objects ?? denominator) / denominator;
  const look = (group: number): string => (group < numerator ? "part thin taken" : "part thin");
  if (each === 1) {
    const columns = denominator > LONGEST_ROW ? Math.ceil(denominator / 2) : denominator;
    const shapes = times(denominator, (index) => marble(index, columns, 0, 0, look(index)));
    return { width: columns * PITCH, height: Math.ceil(denominator / columns) * PITCH, shapes };
  }
  const columns = Math.ceil(each / (denominator > LONGEST_ROW ? MOST_ROWS + 1 : MOST_ROWS - 1));
  const box = { width: columns * PITCH + MARGIN, height: Math.ceil(each / columns) * PITCH + MARGIN };
  const shapes = times(denominator, (group) => {
    const x = 1 + group * (box.width + MARGIN);
    return [
      element("rect", { ...box, x, y: 1, rx: 7, class: `part thin${group < numerator ? " pale" : ""}` }),
      ...times(each, (index) => marble(index, columns, x + MARGIN / 2, 1 + MARGIN / 2, look(group))),
    ];
  });
  return { width: denominator * (box.width + MARGIN) - MARGIN + 2, height: box.height + 2, shapes: shapes.flat() };
}

function marble(index: number, columns: number, left: number, top: number, look: string): Shape {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return element("circle", { cx: left + (column + 0.5) * PITCH, cy: top + (row + 0.5) * PITCH, r: 7.5, class: look });
}

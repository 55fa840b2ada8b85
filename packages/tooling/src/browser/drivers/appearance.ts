export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** What a screen shows, in a form that two browsers can be compared by. */
export interface Appearance {
  /** Every visible text, in the page's order. */
  readonly words: readonly string[];
  /** Every visible control, part with an id, and first picture of a list. */
  readonly boxes: readonly (readonly [name: string, box: Box])[];
  /** The controls that are out of reach. */
  readonly offScreen: readonly string[];
  /** The mean colours of the canvas, cell by cell. */
  readonly colours: readonly number[];
}

/** Browsers measure letters a little differently, which moves an edge by a few pixels. In CSS pixels. */
const BOX_TOLERANCE = 8;
/** Far down a box that scrolls, the roundings of its lines have added up. As a share of the way down. */
const DRIFT_TOLERANCE = 0.01;
/** They smooth edges differently too, and sparks fall at random. Out of 255. */
const COLOUR_TOLERANCE = 4;

/** How a screen differs from the same screen in another browser, by more than browsers must. */
export function differences(appearance: Appearance, reference: Appearance): string[] {
  const namesOf = ({ words, boxes }: Appearance): string[] => [...words, ...boxes.map(([name]) => name)];
  const [names, expected] = [namesOf(appearance), namesOf(reference)];
  if (names.join() !== expected.join()) return [`shows ${without(names, expected)} for ${without(expected, names)}`];
  const moved = appearance.boxes.flatMap(([name, box], index) => {
    const [, place = []] = reference.boxes[index] ?? [];
    const tolerance = Math.max(BOX_TOLERANCE, DRIFT_TOLERANCE * box[1]);
    return widestGap(box, place) > tolerance ? `${name} is at ${box}, not ${place}` : [];
  });
  const colourGap = widestGap(appearance.colours, reference.colours);
  return colourGap > COLOUR_TOLERANCE ? [...moved, `the canvas's colours are off by ${colourGap}`] : moved;
}

function without(names: readonly string[], others: readonly string[]): string {
  return JSON.stringify(names.filter((name) => !others.includes(name)));
}

function widestGap(values: readonly number[], others: readonly number[]): number {
  return Math.max(0, ...values.map((value, index) => Math.abs(value - (others[index] ?? 0))));
}

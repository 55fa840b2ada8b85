import { integer, list } from "@core/kit";
import * as v from "valibot";
import type { Fraction } from "./fraction.ts";

const SHAPES = ["pie", "bar", "line", "set", "grid", "area", "ruler", "shares"] as const;
const SINGLE: readonly string[] = ["set", "ruler", "shares"];
const SIGNS = ["=", "<", ">", "+", "-", "×"] as const;
/** More than these are too thin, or too small, to count. */
const MOST = { parts: 24, fineParts: 100, wholes: 4, objects: 60, fractions: 3, shared: 6, label: 5 };

/** Fractions to draw side by side, such as 1/2 + 1/2 = 2/2. One above 1 takes several wholes. */
export interface Picture {
  /**
   * A `line` is a number line with a point on it, a `set` is objects in equal groups, and a `grid` is a square that can
   * show hundredths. An `area` is one square cut both ways, to show the product of two fractions. A `ruler` is a bar
   * laid along a number line. `shares` shows 3/4 as a quotient: three pies, with a quarter taken from each.
   */
  readonly shape: (typeof SHAPES)[number];
  readonly fractions: readonly Fraction[];
  /** The sign between each fraction and the next. */
  readonly signs: readonly (typeof SIGNS)[number][];
  /** The number at which a line ends; by default, the first that holds every fraction. */
  readonly wholes?: number;
  /** How many objects a set has; by default, one to a group. */
  readonly objects?: number;
  /** How many of a pie's or a bar's last parts are drawn as one piece, so that its pieces are unequal. */
  readonly joined?: number;
  /** What to write beside each bar or line in place of its fraction, such as 0,25. An empty one leaves the fraction. */
  readonly labels?: readonly string[];
}

export function pictureOf(shape: Picture["shape"], fraction: Fraction): Picture {
  return equation(shape, [fraction]);
}

export function equation(shape: Picture["shape"], fractions: readonly Fraction[], ...signs: Picture["signs"]): Picture {
  return { shape, fractions, signs };
}

const FIELDS = v.strictObject({
  shape: v.picklist(SHAPES),
  fractions: list(v.strictObject({ numerator: integer(0), denominator: integer(1) }), 1, MOST.fractions),
  signs: list(v.picklist(SIGNS), 0, MOST.fractions - 1),
  wholes: v.optional(integer(1, MOST.wholes)),
  objects: v.optional(integer(1, MOST.objects)),
  joined: v.optional(integer(2, MOST.parts)),
  labels: v.optional(list(v.pipe(v.string(), v.maxLength(MOST.label)), 1, MOST.fractions)),
});

export const PICTURE: v.GenericSchema<unknown, Picture> = v.pipe(
  FIELDS,
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const input = dataset.value;
    const fault = faultOf(input);
    if (!fault) return;
    const [key, message] = fault;
    addIssue({ message, path: [{ type: "object", origin: "value", input, key, value: input[key] }] });
  }),
);

/** The field that cannot be drawn, and why. */
function faultOf(picture: Picture): [keyof Picture, string] | undefined {
  const { shape, fractions, signs, wholes, objects, joined, labels } = picture;
  const some = (isFaulty: (fraction: Fraction) => boolean): boolean => fractions.some(isFaulty);
  const mostParts = shape === "grid" || shape === "line" ? MOST.fineParts : MOST.parts;
  const mostWholes = shape === "set" || shape === "area" ? 1 : (wholes ?? MOST.wholes);
  if (signs.length !== fractions.length - 1) return ["signs", "must have one between every two fractions"];
  if (shape === "area" && fractions.length !== 2) return ["fractions", "must be two, for an area"];
  if (SINGLE.includes(shape) && fractions.length !== 1) return ["fractions", `must be one, for the shape ${shape}`];
  if (shape === "shares" && some(({ numerator }) => numerator < 1 || numerator > MOST.shared))
    return ["fractions", `must share 1 to ${MOST.shared} wholes`];
  if (labels && labels.length !== fractions.length) return ["labels", "must have one for each fraction"];
  if (some(({ denominator }) => denominator > mostParts))
    return ["fractions", `must have denominators of at most ${mostParts}`];
  if (some(({ numerator, denominator }) => numerator > mostWholes * denominator))
    return ["fractions", `must be worth at most ${mostWholes}`];
  if (objects && some(({ denominator }) => objects % denominator !== 0))
    return ["objects", "must divide into equal groups"];
  if (joined && some(({ numerator, denominator }) => joined > denominator - numerator))
    return ["joined", "must not exceed the parts left blank"];
  return undefined;
}

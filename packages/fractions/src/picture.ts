import { integer, list } from "@core/kit";
import * as v from "valibot";

/** More parts than this are too thin to count in a hint's picture. */
const MAX_PARTS = 12;
const MAX_FRACTIONS = 3;

export interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
}

/** Fractions to draw side by side, such as 1/2 + 1/2 = 2/2. */
export interface Picture {
  readonly shape: "pie" | "bar";
  readonly fractions: readonly Fraction[];
  /** The sign between each fraction and the next. */
  readonly signs: readonly ("=" | "<" | ">" | "+" | "-")[];
}

const FRACTION = v.pipe(
  v.strictObject({ numerator: integer(0, MAX_PARTS), denominator: integer(1, MAX_PARTS) }),
  v.forward(
    v.check(({ numerator, denominator }) => numerator <= denominator, "must not exceed the denominator"),
    ["numerator"],
  ),
);

export const PICTURE: v.GenericSchema<unknown, Picture> = v.pipe(
  v.strictObject({
    shape: v.picklist(["pie", "bar"]),
    fractions: list(FRACTION, 1, MAX_FRACTIONS),
    signs: list(v.picklist(["=", "<", ">", "+", "-"]), 0, MAX_FRACTIONS - 1),
  }),
  v.forward(
    v.check(
      ({ fractions, signs }) => signs.length === fractions.length - 1,
      "must have one between every two fractions",
    ),
    ["signs"],
  ),
);

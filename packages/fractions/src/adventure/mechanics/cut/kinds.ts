// The numbers of each kind of problem. Every table has a row for each difficulty.
import type { Dice } from "@core/kit";
import type { Level, Skill } from "../../../questions/curriculum.ts";
import { type Fraction, over } from "../../../questions/fraction.ts";
import { firstOf, sum } from "./problem.ts";

export interface Numbers {
  readonly target: Fraction;
  /** One by default. */
  readonly wholes?: number;
  /** The equal parts that it comes in, or else the sizes of its unequal pieces. It comes whole by default. */
  readonly parts?: number;
  readonly uneven?: readonly number[];
  /** Whether it has to be used as it was cut. */
  readonly isFixed?: boolean;
  readonly isMixed?: boolean;
  readonly leaves?: boolean;
}

export interface Kind {
  readonly skill: Skill;
  readonly code: string;
  draw(dice: Dice, difficulty: Level): Numbers;
}

type Table = readonly [string, string, string];

/** The numbers of one entry of a table, such as "3/4" or "3/4:8". */
function entryOf(dice: Dice, difficulty: Level, table: Table): { target: Fraction; more: number[] } {
  const entry = dice.pick(table[difficulty - 1]?.split(" ") ?? []);
  const [numerator = 1, denominator = 1, ...more] = entry.split(/\D/).map(Number);
  return { target: over(numerator, denominator), more };
}

function kind(
  table: Table,
  make: (target: Fraction, more: number[], dice: Dice) => Omit<Numbers, "target"> = () => ({}),
  skill: Skill = "parts-of-a-whole",
  code = "EF05MA03",
): Kind {
  return {
    skill,
    code,
    draw(dice, difficulty): Numbers {
      const { target, more } = entryOf(dice, difficulty, table);
      return { target, ...make(target, more, dice) };
    },
  };
}

/** Starts a list at any of its items, and reads it in either direction. */
function turned(dice: Dice, sizes: readonly number[]): number[] {
  const start = dice.between(0, sizes.length - 1);
  const list = [...sizes.slice(start), ...sizes.slice(0, start)];
  return dice.flip() ? list : list.reverse();
}

/** The pieces of an uneven whole that make up an amount, if any do. */
export function piecesMaking(uneven: readonly number[], { numerator, denominator }: Fraction): number[] | undefined {
  return firstOf(1 << uneven.length)
    .map((set) => firstOf(uneven.length).filter((piece) => (set >> piece) & 1))
    .find((pieces) => sum(pieces.map((piece) => uneven[piece] ?? 0)) * denominator === numerator * sum(uneven));
}

/** For logs and bamboo. After a colon come the parts that a whole is already in, or the sizes of its pieces. */
export const BUILDING: Readonly<Record<string, Kind>> = {
  ready: kind(["2/5 3/5 4/5 2/6", "2/6 4/6 5/6 3/7 2/7", "3/8 5/8 4/7 4/9 3/10"], ({ denominator }) => ({
    parts: denominator,
    isFixed: true,
  })),
  unit: kind(["1/2 1/3 1/4", "1/3 1/4 1/5", "1/4 1/5 1/6"]),
  // The terms add up to ten at most, so that a child who sets part against part can cut that way and be understood.
  part: kind(["2/3 3/4 2/4 2/5", "2/3 3/4 2/5 3/5 4/5", "3/5 4/5 2/6 4/6 2/7 3/7"]),
  rest: kind(["2/3 3/4 1/3 1/4", "3/4 2/5 3/5 4/5", "2/5 3/5 1/6 5/6 2/7"], () => ({ leaves: true })),
  finer: kind(
    ["1/2:6 1/2:8 1/3:6 1/4:8", "2/3:6 1/3:9 1/4:8 3/4:8 1/5:10", "3/4:8 2/3:9 2/5:10 3/5:10"],
    (_, [parts]) => ({ parts, isFixed: true }),
    "equivalence",
    "EF05MA04",
  ),
  // As many pieces as the denominator says, and no choice of them is right. Now and then they are equal after all.
  crooked: kind(
    [
      "1/3:2,3,7 2/3:2,3,7 1/4:2,3,5,8 3/4:2,3,5,8",
      "2/3:3,5,10 1/4:3,3,6,8 3/4:3,3,6,8 2/4:3,3,5,9 3/4",
      "2/3:4,5,9 3/4:3,4,6,7 2/5:3,3,3,4,7 3/5:3,3,3,4,7 2/5",
    ],
    ({ denominator }, sizes, dice) => (sizes.length > 0 ? { uneven: turned(dice, sizes) } : { parts: denominator }),
  ),
  // Some choice of the pieces is right, but never as many of them as the numerator says.
  uneven: kind(
    [
      "3/7:3,1,1,2 4/8:4,2,1,1 3/8:3,1,2,2 4/9:4,1,2,2",
      "3/8:1,2,4,1 4/8:1,3,2,2 3/7:1,2,2,2 4/9:1,3,3,2",
      "3/4:3,3,1,1 1/2:1,3,2,2 1/3:1,2,2,4 3/5:6,1,1,2",
    ],
    (_, sizes, dice) => ({ uneven: turned(dice, sizes), isFixed: true }),
  ),
  "past-one": kind(["3/2 4/3 5/4", "4/3 5/3 5/4", "5/3 5/4 6/4 6/5"], () => ({ wholes: 2 })),
  "short-of-one": kind(["2/3 2/4", "2/3 2/4 3/4", "3/4 2/5 3/5"], () => ({ wholes: 2 })),
  mixed: kind(["3/2 4/3", "4/3 5/3 5/4", "5/3 5/4 6/5"], () => ({ wholes: 2, isMixed: true })),
};

const cakes = ({ numerator }: Fraction, [parts]: number[]): Omit<Numbers, "target"> => ({
  wholes: numerator,
  parts,
  isFixed: parts !== undefined,
});

/** Each entry is the cakes over the ducklings. */
export const SHARING: Readonly<Record<string, Kind>> = {
  one: kind(["1/2 1/3 1/4", "1/3 1/4 1/5", "1/4 1/5"], cakes, "halves-and-thirds", "EF03MA09"),
  sliced: kind(
    ["1/2:6 1/3:6 1/4:8 1/2:8", "2/4:6 2/3:6 2/4:8 1/3:9", "3/4:8 2/6:9 3/6:8 2/3:9"],
    cakes,
    "quotient-and-ratio",
  ),
  few: kind(["2/3 3/4 2/5", "2/3 3/4 2/5 3/5", "3/4 3/5 4/5 4/6 5/6"], cakes, "quotient-and-ratio"),
  many: kind(["3/2 4/3", "3/2 4/3 5/2 5/4", "4/3 5/3 5/4"], cakes, "quotient-and-ratio"),
};

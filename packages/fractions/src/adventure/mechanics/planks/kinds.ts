// The numbers that each kind of problem can have.
import type { Skill } from "../../../questions/curriculum.ts";
import { gcd, lcm } from "../../../questions/fraction.ts";
import { grainsOf, type Length, type Numbers, type Pile } from "./problem.ts";

/** Two denominators. Each kind says what they are for. */
type Sizes = readonly [number, number];

export interface Kind {
  readonly skill: Skill;
  readonly code: string;
  /** For each difficulty. */
  readonly sizes: readonly [readonly Sizes[], readonly Sizes[], readonly Sizes[]];
  /** All that may be asked with these sizes. What cannot be solved, or takes too long, is dropped later. */
  list(first: number, second: number): Numbers[];
}

const EQUIVALENCE = { skill: "equivalence", code: "EF05MA04" } as const;
const ADDING = { skill: "adding-subtracting", code: "EF06MA10" } as const;
const ONE: Length = { numerator: 1, denominator: 1, label: "1" };

/** Reads "2:4 3:6 | 4:8 | 3:12" as the sizes of the three difficulties. */
function sizes(table: string): Kind["sizes"] {
  const pair = (text: string): Sizes => {
    const [first = 1, second = first] = text.split(":").map(Number);
    return [first, second];
  };
  const [easy = [], middling = [], hard = []] = table.split(" | ").map((row) => row.split(" ").map(pair));
  return [easy, middling, hard];
}

function length(numerator: number, denominator: number): Length {
  return { numerator, denominator, label: `${numerator}/${denominator}` };
}

/** Every fraction of these parts between 0 and 1. */
function proper(parts: number): Length[] {
  return Array.from({ length: parts - 1 }, (_, index) => length(index + 1, parts));
}

function lowest(parts: number): Length[] {
  return proper(parts).filter(({ numerator }) => gcd(numerator, parts) === 1);
}

/** The mixed numbers of these parts between 1 and 2. */
function mixed(parts: number): Length[] {
  return lowest(parts).map(({ numerator, label }) => ({ ...length(parts + numerator, parts), label: `1 ${label}` }));
}

function pile(parts: number, stock: number | null = null): Pile {
  return { parts, stock };
}

function bridge(gap: Length[], ...piles: Pile[]): Numbers {
  return { saws: false, gap, ready: null, piles: piles.sort((a, b) => a.parts - b.parts) };
}

function pairs(firsts: Length[], seconds: Length[]): [Length, Length][] {
  return firsts.flatMap((first) => seconds.map((second): [Length, Length] => [first, second]));
}

/** Beside the planks that fit is the size that adding the denominators would ask for. */
function sums(terms: [Length, Length][]): Numbers[] {
  return terms.flatMap(([a, b]) => {
    const [common, added] = [lcm(a.denominator, b.denominator), a.denominator + b.denominator];
    const piles = added <= 12 && added !== 11 ? [pile(common), pile(added)] : [pile(common)];
    return grainsOf([a, b]) < grainsOf([ONE]) ? bridge([a, b], ...piles) : [];
  });
}

/** The shorter of each pair is the built part of a bridge, or else the gap that a rail must be sawn down to. */
function differences(saws: boolean, lengths: [Length, Length][]): Numbers[] {
  return lengths.flatMap(([a, b]) => {
    const [longer, shorter] = grainsOf([a]) > grainsOf([b]) ? [a, b] : [b, a];
    const piles = [pile(lcm(a.denominator, b.denominator))];
    return { saws, gap: [saws ? shorter : longer], ready: saws ? longer : shorter, piles };
  });
}

/** A bridge is finished, and a rail is sawn, by the same subtractions. */
function subtracting(saws: boolean): Record<"like" | "one" | "unlike" | "mixed", Kind> {
  return {
    like: {
      ...ADDING,
      sizes: sizes("6 8 | 8 10 | 10 12"),
      list: (parts) => differences(saws, pairs(proper(parts), lowest(parts))),
    },
    one: {
      ...ADDING,
      sizes: sizes("6 8 10 | 8 9 10 | 8 10 12"),
      list: (parts) => differences(saws, pairs([ONE], proper(parts))),
    },
    unlike: {
      ...ADDING,
      sizes: sizes("2:6 2:8 4:8 2:10 | 3:6 4:8 5:10 3:9 | 2:5 3:4 4:6 3:12 4:12"),
      list: (first, second) => differences(saws, pairs(lowest(first), lowest(second))),
    },
    mixed: {
      ...ADDING,
      sizes: sizes("4 5 | 2:4 2:6 3:6 6 | 2:3 3:6 4:8 2:8 2:6 8"),
      list: (first, second) => differences(saws, pairs(mixed(first), lowest(second))),
    },
  };
}

const [FINISHING, SAWING] = [subtracting(false), subtracting(true)];

export const KINDS: Readonly<Record<string, Kind>> = {
  "bridge-same": {
    skill: "parts-of-a-whole",
    code: "EF05MA03",
    sizes: sizes("4 5 6 | 5 6 8 | 8 10 12"),
    list: (parts) =>
      proper(parts)
        .slice(1)
        .map((gap) => bridge([gap], pile(parts))),
  },
  // The gap's own planks have run out, and there are only smaller ones.
  "bridge-finer": {
    ...EQUIVALENCE,
    sizes: sizes("2:4 2:6 2:8 2:10 3:6 4:8 | 3:6 4:8 3:9 5:10 2:12 | 3:9 5:10 3:12 4:12 6:12"),
    list: (coarse, fine) => lowest(coarse).map((gap) => bridge([gap], pile(coarse, 0), pile(fine))),
  },
  "bridge-coarser": {
    ...EQUIVALENCE,
    sizes: sizes("3:6 4:8 5:10 | 4:8 5:10 3:9 6:12 | 5:10 3:12 4:12 6:12"),
    list: (coarse, fine) =>
      proper(coarse).map(({ numerator }) =>
        bridge([length((numerator * fine) / coarse, fine)], pile(coarse), pile(fine, 0)),
      ),
  },
  // Neither pile makes a whole by itself.
  "bridge-whole": {
    ...EQUIVALENCE,
    sizes: sizes("2:4 2:6 2:8 2:10 | 2:8 2:10 3:6 3:9 4:8 | 3:9 4:8 5:10 3:12 4:12"),
    list: (coarse, fine) =>
      proper(Math.min(coarse, 3)).map(({ numerator }) => bridge([ONE], pile(coarse, numerator), pile(fine, fine - 1))),
  },
  // There are too few of the gap's own planks.
  "bridge-scarce": {
    ...ADDING,
    sizes: sizes("2:6 2:8 4:8 3:6 5:10 | 4:8 3:6 3:9 5:10 | 5:10 3:12 4:12 6:12"),
    list: (coarse, fine) =>
      proper(fine)
        .filter(({ numerator }) => numerator > fine / coarse && numerator % (fine / coarse) !== 0)
        .map((gap) => bridge([gap], pile(coarse), pile(fine, Math.min(gap.numerator - 1, 3)))),
  },
  // No plank is of the gap's parts, and no one size measures it.
  "bridge-unlike": {
    ...ADDING,
    sizes: sizes("2:3 2:5 3:4 | 2:5 3:4 4:6 | 2:5 3:4 4:6 2:3"),
    list: (first, second) =>
      lowest(lcm(first, second)).map((gap) =>
        bridge([gap], pile(first), pile(second), pile([4, 3, 2].find((n) => n !== first && n !== second) ?? 2)),
      ),
  },
  "bridge-long": {
    ...EQUIVALENCE,
    sizes: sizes("2 3 4 5 | 3 4 5 2:4 | 4 5 2:4 2:6 3:6"),
    list: (parts, plank) => mixed(parts).map((gap) => bridge([gap], pile(plank))),
  },
  "bridge-sum-like": {
    ...ADDING,
    sizes: sizes("4 5 6 | 5 6 8 | 6 8 10"),
    list: (parts) => sums(pairs(proper(parts), proper(parts))),
  },
  "bridge-sum": {
    ...ADDING,
    sizes: sizes("2:4 2:6 2:8 3:6 2:10 | 3:6 4:8 2:8 2:3 3:9 | 2:3 2:5 3:4 4:6 3:9 4:12"),
    list: (first, second) => sums(pairs(lowest(first), lowest(second))),
  },
  "bridge-rest-like": FINISHING.like,
  "bridge-rest-one": FINISHING.one,
  "bridge-rest": FINISHING.unlike,
  "bridge-rest-mixed": FINISHING.mixed,
  "saw-like": SAWING.like,
  "saw-one": SAWING.one,
  "saw-unlike": SAWING.unlike,
  "saw-mixed": SAWING.mixed,
};

import type { Answer } from "@core/fractions/adventure";
import type { Habits, ProblemOf } from "./habit.ts";

type Hops = ProblemOf<"hops">;

const SHARES: Readonly<Record<string, string>> = { "a metade": "1/2", "um terço": "1/3", "um quarto": "1/4" };
const DIAL_TOP = 12;

/** A habit that one wording calls up. It is given the numbers of the prompt, in order, with 0 for a missing denominator. */
function on(wording: RegExp, set: (...numbers: number[]) => Answer | false): (problem: Hops) => Answer | undefined {
  return ({ prompt, setting }) => {
    const numbers = wording.exec(prompt.replace(/a metade|um terço|um quarto/, (name) => SHARES[name] ?? name));
    const answer = numbers && set(...numbers.slice(1).map((digits) => Number(digits ?? 0)));
    return answer && Math.max(...answer) <= DIAL_TOP && String(answer) !== String(setting) ? answer : undefined;
  };
}

const HOW_MANY = /^Quantos pulos de (\d+)\/(\d+) chegam a (\d+)(?:\/(\d+))?/;
const HOW_LONG = /^Chegue a (\d+)(?:\/(\d+))? em (\d+)/;
const IN_ONE = /dá (\d+) pulos de (\d+)\/(\d+)/;
const SHARE_OF = /pula (\d+)\/(\d+)\. Pule (\d+)\/(\d+)/;

export const HOPS_HABITS: Habits<Hops> = {
  // She turns each dial up a few notches, as answers are seldom far from where a dial starts.
  guess({ setting, dials, broken }, pick): Answer {
    const turn = (): Answer =>
      setting.map((number, index) =>
        dials.some((dial) => dial.index === index) ? Math.min(number + pick(7), DIAL_TOP) : number,
      );
    let turned = turn();
    while (turned[2] === broken || String(turned) === String(setting)) turned = turn();
    return turned;
  },
  misconceptions: {
    "numerator-only": on(HOW_MANY, (top, bottom, goalTop, goalBottom) => goalBottom > 0 && [goalTop, top, bottom]),
    "denominator-only": on(
      HOW_MANY,
      (top, bottom, _, goalBottom) => goalBottom > 0 && top === 1 && [bottom, top, bottom],
    ),
    "ignores-wholes": on(
      HOW_MANY,
      (top, bottom, _, goalBottom) => goalBottom === 0 && top === 1 && [bottom, top, bottom],
    ),
    "divides-as-times": on(HOW_LONG, (top, bottom, hops) => [hops, top * hops, bottom || 1]),
    "swaps-terms": on(HOW_LONG, (top, bottom, hops) => bottom === 0 && top > 1 && [hops, hops, top]),
    "multiplies-both": on(IN_ONE, (hops, top, bottom) => [1, hops * top, hops * bottom]),
    "wrong-operation": on(IN_ONE, (hops, top, bottom) => [1, hops + top, bottom]),
    "cross-multiplies": on(SHARE_OF, (top, bottom, shareTop, shareBottom) => [1, top * shareBottom, bottom * shareTop]),
    "keeps-denominator": on(
      SHARE_OF,
      (top, bottom, shareTop, shareBottom) => bottom === shareBottom && [1, top * shareTop, bottom],
    ),
    "keeps-numerators": on(/não dá .* Chegue a (\d+)\/(\d+)/, (top, bottom) => [top, 1, 2 * bottom]),
  },
};

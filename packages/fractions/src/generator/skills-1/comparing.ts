import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { compare, type Fraction, lcm, over, written } from "../../questions/fraction.ts";
import { equation } from "../../questions/picture.ts";
import { fraction, ordering } from "../choice.ts";
import { lowestTerms, range, shuffled } from "../draws.ts";
import type { Draft, Kind, Kinds, Mistake } from "../kind.ts";
import type { Misconception } from "../misconception.ts";

/** Three fractions from the least to the greatest, and how to tell. */
interface Trio {
  readonly fractions: readonly Fraction[];
  readonly hint: string;
}

const HALF = over(1, 2);
/** Denominators that share a small multiple. */
const FAMILIES = [
  [2, 4, 8],
  [2, 3, 4, 6, 12],
  [2, 5, 10],
];

const ADVICE = {
  "smaller-wins": "As partes são do mesmo tamanho. Então, quanto mais partes, maior a fração.",
  "larger-denominator": "Quanto maior o denominador, menor é cada parte do inteiro.",
  "numerator-only": "Não basta olhar o número de cima: as partes têm tamanhos diferentes.",
  "denominator-only": "Não basta olhar o tamanho das partes. Veja também quantas são.",
} satisfies Partial<Record<Misconception, string>>;

/** Why a child would think that `less` is worth more than `more`. */
export function confusion(less: Fraction, more: Fraction): [Misconception, string] {
  const why = (misconception: keyof typeof ADVICE): [Misconception, string] => [misconception, ADVICE[misconception]];
  if (less.denominator === more.denominator) return why("smaller-wins");
  if (less.numerator > more.numerator) return why("numerator-only");
  return why(less.denominator > more.denominator ? "larger-denominator" : "denominator-only");
}

function threeOf(dice: Dice, pool: readonly number[]): number[] {
  return shuffled(dice, pool).slice(0, 3);
}

function sameDenominator(dice: Dice, level: Level): Trio {
  const denominator = dice.between(4, level === 1 ? 8 : 12);
  return {
    fractions: threeOf(dice, range(1, denominator - 1))
      .map((numerator) => over(numerator, denominator))
      .sort(compare),
    hint: "Com denominadores iguais, é maior a fração que tem o maior numerador.",
  };
}

function sameNumerator(dice: Dice, level: Level): Trio {
  const numerator = level === 1 ? 1 : dice.between(2, 5);
  return {
    fractions: threeOf(dice, range(numerator + 1, level === 1 ? 8 : 12))
      .map((denominator) => over(numerator, denominator))
      .sort(compare),
    hint: "Com numeradores iguais, é maior a fração que tem o menor denominador.",
  };
}

/** In lowest terms and over different denominators, so no two are equal. */
function unlike(dice: Dice): Trio {
  const denominators = threeOf(dice, dice.pick(FAMILIES));
  const fractions = denominators.map((denominator) => lowestTerms(dice, [denominator])).sort(compare);
  const common = denominators.reduce(lcm);
  const alike = fractions.map(({ numerator, denominator }) => over((numerator * common) / denominator, common));
  return { fractions, hint: `Escrevendo todas com denominador ${common}: ${ordering(alike).text}.` };
}

function extreme(trio: (dice: Dice, level: Level) => Trio): Kind["draft"] {
  return (dice, level) => {
    const { fractions, hint } = trio(dice, level);
    const asksGreatest = dice.flip();
    const [right = HALF, ...others] = asksGreatest ? [...fractions].reverse() : fractions;
    return {
      prompt: `Qual destas frações é a ${asksGreatest ? "maior" : "menor"}?`,
      right: fraction(right.numerator, right.denominator),
      hint,
      picture: equation("bar", fractions, "<", "<"),
      mistakes: others.map((other) => [
        fraction(other.numerator, other.denominator),
        ...(asksGreatest ? confusion(other, right) : confusion(right, other)),
      ]),
    };
  };
}

function order(dice: Dice, level: Level): Draft {
  const { fractions, hint } = level === 3 ? unlike(dice) : sameNumerator(dice, level);
  const [least = HALF, middle = HALF, greatest = HALF] = fractions;
  return {
    prompt: "Em qual lista as frações vão da menor para a maior?",
    right: ordering(fractions),
    hint,
    picture: equation("bar", fractions, "<", "<"),
    mistakes: shuffled<Mistake>(dice, [
      [ordering([greatest, middle, least]), ...confusion(least, greatest)],
      [ordering([middle, least, greatest]), ...confusion(least, middle)],
      [ordering([least, greatest, middle]), ...confusion(middle, greatest)],
    ]),
  };
}

/** The wrong options look large when a large fraction is asked for, and small when a small one is. */
function againstHalf(dice: Dice): Draft {
  const asksAbove = dice.flip();
  const side = (parts: number, above: boolean): Fraction =>
    over(above ? Math.floor(parts / 2) + 1 : Math.ceil(parts / 2) - 1, parts);
  const [own = 0, ...others] = threeOf(dice, range(3, 12));
  const right = side(own, asksAbove);
  const halfOf = (parts: number): string => String(parts / 2).replace(".", ",");
  const versus = ({ numerator, denominator }: Fraction, above: boolean): string =>
    `A metade de ${denominator} é ${halfOf(denominator)}, e ${numerator} é ${above ? "mais" : "menos"} que isso.`;
  return {
    prompt: `Qual destas frações é ${asksAbove ? "maior" : "menor"} que 1/2?`,
    right: fraction(right.numerator, right.denominator),
    hint: `${versus(right, asksAbove)} Então ${written(right)} ${asksAbove ? ">" : "<"} 1/2.`,
    picture: equation("bar", [right, HALF], asksAbove ? ">" : "<"),
    mistakes: others.map((parts) => {
      const other = side(parts, !asksAbove);
      const [misconception] = asksAbove ? confusion(other, right) : confusion(right, other);
      return [fraction(other.numerator, parts), misconception, versus(other, !asksAbove)];
    }),
  };
}

export const COMPARING: Kinds = {
  "same-denominator": { levels: [1], draft: extreme(sameDenominator) },
  "same-numerator": { levels: [1, 2], draft: extreme(sameNumerator) },
  "against-half": { levels: [2, 3], draft: againstHalf },
  order: { levels: [1, 2, 3], draft: order },
  unlike: { levels: [3], draft: extreme(unlike) },
};

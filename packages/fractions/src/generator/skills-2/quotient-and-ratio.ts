// EF07MA08 is about comparing, so a quotient that is only to be found belongs to the fifth year's parts of a whole.
import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { compare, type Fraction, over, written } from "../../questions/fraction.ts";
import { equation, type Picture, pictureOf } from "../../questions/picture.ts";
import { type Choice, fraction, simplest, whole } from "../choice.ts";
import { type ByLevel, lowestTerms, range, shuffled } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import type { Misconception } from "../misconception.ts";
import { confusion } from "../skills-1/comparing.ts";
import { counted } from "../wording.ts";
import {
  asWritten,
  type Bounded,
  cast,
  isLowest,
  kind,
  lowest,
  oneOf,
  shareOf,
  simplified,
  threeOf,
  worded,
} from "./drafting.ts";

const DENOMINATORS: ByLevel<number[]> = { 1: [2, 3, 4], 2: [3, 4, 5], 3: [4, 5, 6, 7] };

/** Three different fractions below one, of which the greatest or the least is `best`. */
interface Rivals {
  readonly rising: readonly Fraction[];
  readonly ranking: string;
  readonly asksMost: boolean;
  readonly best: Fraction;
  readonly others: readonly Fraction[];
  /** Why a child would choose one of the others. */
  readonly why: (other: Fraction) => Misconception;
}

function drawRivals(dice: Dice, level: Level): Rivals {
  const pool = DENOMINATORS[level].flatMap((parts) => range(1, parts - 1).map((count) => over(count, parts)));
  const rising = threeOf(dice, pool.filter(isLowest)).sort(compare);
  const asksMost = dice.flip();
  const [best, ...others] = (asksMost ? [...rising].reverse() : rising) as [Fraction, ...Fraction[]];
  const why = (other: Fraction): Misconception => (asksMost ? confusion(other, best) : confusion(best, other))[0];
  return { rising, asksMost, best, others, why, ranking: rising.map(written).join(" < ") };
}

function compareShares(dice: Dice, level: Level): Bounded {
  const { asksMost, best, others, why, ranking } = drawRivals(dice, level);
  const more = asksMost ? "mais" : "menos";
  const [one, many, people, prompt] = dice.pick([
    [
      "pizza",
      "pizzas",
      "pessoas",
      `Em cada mesa, pizzas iguais são divididas igualmente. Em qual mesa cada pessoa come ${more}?`,
    ],
    [
      "bolo",
      "bolos",
      "crianças",
      `Três grupos repartem bolos do mesmo tamanho. Em qual grupo cada criança ganha ${more} bolo?`,
    ],
    [
      "cocada",
      "cocadas",
      "amigos",
      `${cast(dice).name} vai repartir cocadas iguais entre amigos. Em qual caso cada amigo recebe ${more}?`,
    ],
    [
      "folha",
      "folhas",
      "alunos",
      `Na aula de artes, as equipes repartem folhas iguais. Em qual equipe cada aluno fica com ${more} papel?`,
    ],
    [
      "melão",
      "melões",
      "pessoas",
      `No piquenique, três famílias repartem melões iguais. Em qual família cada pessoa come ${more}?`,
    ],
  ] as const);
  const shared = (share: Fraction): Choice =>
    worded(`${counted(share.numerator, one, many)} para ${share.denominator} ${people}`, asWritten(share));
  const division = (share: Fraction): string => `${share.numerator} ÷ ${share.denominator} = ${written(share)}`;
  return {
    prompt,
    right: shared(best),
    hint: `A parte de cada um é um quociente: ${division(best)}. Comparando os três: ${ranking}.`,
    picture: pictureOf("shares", best),
    mistakes: others.map((other) => [
      shared(other),
      why(other),
      `Aí cada um recebe ${division(other)}. Faça as outras divisões e compare.`,
    ]),
  };
}

function compareRatios(dice: Dice, level: Level): Bounded {
  const { rising, asksMost, best, others, why, ranking } = drawRivals(dice, level);
  const { name } = cast(dice);
  const good = asksMost ? "melhor" : "pior";
  const [one, many, tries, setting] = dice.pick([
    ["gol", "gols", "chutes", `${name} anotou seus chutes a gol em três treinos.`],
    ["cesta", "cestas", "lances", "Três amigas treinaram lances livres no basquete."],
    ["vitória", "vitórias", "jogos", "Veja os resultados de três times de queimada."],
    ["acerto", "acertos", "jogadas", `Na festa junina, ${name} foi três vezes à barraca das argolas.`],
  ] as const);
  const prompt = `${setting} Qual foi o ${good} aproveitamento?`;
  const score = (ratio: Fraction): Choice =>
    worded(`${counted(ratio.numerator, one, many)} em ${ratio.denominator} ${tries}`, asWritten(ratio));
  return {
    prompt,
    right: score(best),
    hint: `O aproveitamento é a razão entre ${many} e ${tries}. Comparando as três razões: ${ranking}.`,
    picture: equation("bar", rising, "<", "<"),
    mistakes: others.map((other) => [
      score(other),
      why(other),
      `Essa razão é ${written(other)}. Escreva as outras como frações e compare.`,
    ]),
  };
}

/** A ratio in lowest terms, and two amounts that are `factor` times its terms. */
interface Ratio {
  readonly ratio: Fraction;
  readonly factor: number;
  readonly first: number;
  readonly second: number;
  readonly picture: Picture;
}

function drawRatio(dice: Dice, level: Level, fewest = level === 1 ? 1 : 2): Ratio {
  const drawn = lowestTerms(dice, level === 1 ? [3, 4, 5, 7] : [3, 4, 5], level === 1 ? 2 : 1);
  const ratio = drawn.numerator > 1 && dice.flip() ? over(drawn.denominator, drawn.numerator) : drawn;
  const factor = dice.between(fewest, fewest + level - 1);
  const [first, second] = [ratio.numerator * factor, ratio.denominator * factor];
  const picture = shareOf(over(ratio.numerator, ratio.numerator + ratio.denominator), first + second);
  return { ratio, factor, first, second, picture };
}

function ratioOfParts(dice: Dice, level: Level): Bounded {
  const { ratio, first, second, picture } = drawRatio(dice, level);
  const { name } = cast(dice);
  const ofFigure = "Qual é a razão entre o número de bolinhas pintadas e o de bolinhas brancas?";
  const prompt = oneOf(
    dice,
    first + second <= 14 && ofFigure,
    `Na roda de capoeira há ${first} meninas e ${second} meninos. Qual é a razão entre o número de meninas e o de meninos?`,
    first < second &&
      `Um refresco leva ${first} copos de suco de caju e ${second} de água. Qual é a razão entre o suco e a água?`,
    `O time de ${name} teve ${first} vitórias e ${second} derrotas. Qual é a razão entre vitórias e derrotas?`,
    `Um abrigo cuida de ${first} gatos e ${second} cães. Qual é a razão entre o número de gatos e o de cães?`,
  );
  return {
    prompt,
    ...(prompt === ofFigure && { figure: pictureOf("set", over(first, first + second)) }),
    right: asWritten(ratio),
    hint: `A razão de ${first} para ${second} é ${simplified(over(first, second))}. O que é dito primeiro vai em cima.`,
    picture,
    mistakes: [
      [
        simplest(first, first + second),
        "part-to-whole",
        "Essa é a razão entre uma parte e o total. A pergunta compara as duas partes.",
      ],
      [
        fraction(ratio.denominator, ratio.numerator),
        "reverses-ratio",
        "A ordem importa: o que é dito primeiro vai em cima.",
      ],
      [
        simplest(second, first + second),
        "part-to-whole",
        "Essa razão usa o total. A pergunta compara as duas partes, na ordem em que aparecem.",
      ],
    ],
  };
}

function ratioToTotal(dice: Dice, level: Level): Bounded {
  const { first, second, picture } = drawRatio(dice, level);
  const [total, { name }] = [first + second, cast(dice)];
  return {
    prompt: oneOf(
      dice,
      first > second &&
        `${name} acertou ${first} questões e errou ${second}. Qual é a razão entre os acertos e o total de questões?`,
      `Um saco tem ${first} bolinhas azuis e ${second} verdes. Qual é a razão entre as azuis e o total de bolinhas?`,
      `No pomar há ${first} mangueiras e ${second} goiabeiras. Qual é a razão entre as mangueiras e o total de árvores?`,
    ),
    right: lowest(over(first, total)),
    most: 1,
    hint: `O total é ${first} + ${second} = ${total}. A razão de ${first} para ${total} é ${simplified(over(first, total))}.`,
    picture,
    mistakes: [
      [
        simplest(first, second),
        "part-to-part",
        "Essa é a razão entre as duas partes. Some as duas para achar o total.",
      ],
      [simplest(second, total), "counts-the-rest", "Essa é a razão entre a outra parte e o total."],
      [simplest(second, first), "part-to-part", "Essa razão compara as duas partes. Some as duas para achar o total."],
    ],
  };
}

function keepRatio(dice: Dice, level: Level): Bounded {
  const { ratio, factor, first, second, picture } = drawRatio(dice, level, 2);
  const { numerator, denominator } = ratio;
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Em uma tinta, a razão entre potes de azul e de amarelo é ${written(ratio)}. Para ${second} potes de amarelo, quantos vão de azul?`,
      `No colar de ${name}, a razão entre sementes e miçangas é ${written(ratio)}. Se há ${second} miçangas, quantas são as sementes?`,
      `No coral, a razão entre meninos e meninas é ${written(ratio)}. Se há ${second} meninas, quantos são os meninos?`,
    ),
    right: whole(first),
    hint: `${second} é ${factor} vezes ${denominator}. Multiplicando os dois termos por ${factor}: ${written(ratio)} = ${first}/${second}.`,
    picture,
    mistakes: [
      [
        whole(second - denominator + numerator),
        "compares-differences",
        "O que se mantém é a razão, e não a diferença. Multiplique os dois termos pelo mesmo número.",
      ],
      ...shuffled<Mistake>(dice, [
        [
          whole((second * denominator) / numerator),
          "reverses-ratio",
          `A ordem importa: o ${second} corresponde ao número de baixo.`,
        ],
        [
          whole(second * numerator),
          "skips-dividing",
          `Descubra primeiro por quanto o ${denominator} foi multiplicado para chegar a ${second}.`,
        ],
        [
          whole(numerator),
          "scales-one-term",
          `O ${denominator} virou ${second}, então o outro termo precisa mudar junto.`,
        ],
      ]),
    ],
  };
}

export const QUOTIENT_AND_RATIO: Kinds = {
  "compare-shares": kind("EF07MA08", [1, 2, 3], compareShares),
  "compare-ratios": kind("EF07MA08", [1, 2, 3], compareRatios),
  "ratio-of-parts": kind("EF07MA09", [1, 2, 3], ratioOfParts),
  "ratio-to-total": kind("EF07MA09", [1, 2, 3], ratioToTotal),
  "keep-ratio": kind("EF07MA09", [2, 3], keepRatio),
};

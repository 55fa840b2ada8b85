import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over, written } from "../../questions/fraction.ts";
import { equation, type Picture, pictureOf } from "../../questions/picture.ts";
import { aroundComma, type Choice, decimal, fraction, NONE } from "../choice.ts";
import { type ByLevel, lowestTerms, shuffled } from "../draws.ts";
import type { Kinds, Mistake } from "../kind.ts";
import { counted, portion } from "../wording.ts";
import { asWritten, type Bounded, cast, chain, isUsual, kind, line, oneOf, worded } from "./drafting.ts";

const PLACES = "A primeira casa depois da vírgula é a dos décimos. A segunda é a dos centésimos.";
const NOT_A_COMMA = "O traço da fração não é uma vírgula.";
/** The sixth year's, which must first be turned into tenths or hundredths. */
const DENOMINATORS: ByLevel<number[]> = { 1: [2, 4, 5], 2: [4, 5, 20, 25], 3: [2, 4, 5] };

function placesOf(scale: number): string {
  return scale === 10 ? "Décimos têm uma casa depois da vírgula" : "Centésimos têm duas casas depois da vírgula";
}

/** Tenths at first, then hundredths, among them the ones that need a zero. */
function drawDecimal(dice: Dice, level: Level): Fraction {
  if (level === 1) return lowestTerms(dice, [10]);
  return dice.flip()
    ? over(lowestTerms(dice, [10]).numerator, level === 2 && dice.flip() ? 10 : 100)
    : lowestTerms(dice, [100]);
}

function writeDecimal(dice: Dice, level: Level): Bounded {
  const value = level === 1 ? over(dice.between(1, 9), 10) : drawDecimal(dice, level);
  const { numerator, denominator } = value;
  const inWords = counted(numerator, denominator === 10 ? "décimo" : "centésimo");
  const { name, pronoun } = cast(dice);
  const right = decimal(numerator, denominator);
  return {
    prompt: oneOf(
      dice,
      `Como se escreve ${inWords} com vírgula?`,
      `No ditado de números, a professora disse “${inWords}”. O que ${name} deve escrever?`,
      `${name} venceu a corrida por ${inWords} de segundo. Como se escreve esse número com vírgula?`,
      denominator === 100 &&
        `O pé de feijão de ${name} mede ${counted(numerator, "centímetro")}. Como ${pronoun} escreve essa medida em metros?`,
      denominator === 10 && `A febre de ${name} baixou ${inWords} de grau. Como se escreve esse número com vírgula?`,
    ),
    right,
    hint: `${placesOf(denominator)}: ${written(value)} = ${right.text}.`,
    picture: pictureOf("grid", value),
    mistakes: [
      [decimal(numerator, denominator === 10 ? 100 : 10), "place-value", PLACES],
      [
        denominator === 10 ? aroundComma(numerator, 10) : NONE,
        "reads-digits",
        `Antes da vírgula vão só os inteiros. ${placesOf(denominator)}.`,
      ],
      [
        aroundComma(numerator, 0),
        "drops-denominator",
        `Antes da vírgula vão só os inteiros. ${placesOf(denominator)}.`,
      ],
    ],
  };
}

function shadedDecimal(dice: Dice, level: Level): Bounded {
  const value = level === 1 ? over(dice.between(1, 9), 10) : drawDecimal(dice, level);
  const { numerator, denominator } = value;
  const picture = pictureOf("grid", value);
  const right = decimal(numerator, denominator);
  const whole = `${denominator} partes iguais`;
  return {
    prompt: oneOf(
      dice,
      `O quadrado é um inteiro, com ${whole}. Que número decimal mostra a parte pintada?`,
      `O mosaico de ${cast(dice).name} tem ${whole}. Que número decimal mostra a parte pintada?`,
      `A horta tem ${whole}. As pintadas têm couve. Que número decimal as representa?`,
    ),
    figure: picture,
    right,
    hint: `${placesOf(denominator)}: ${written(value)} = ${right.text}.`,
    picture,
    most: 1,
    mistakes: [
      [decimal(numerator, denominator === 10 ? 100 : 10), "place-value", PLACES],
      [decimal(denominator - numerator, denominator), "counts-the-rest", "Essa é a parte que ficou em branco."],
      [
        decimal(numerator + denominator / 10, denominator),
        "miscounts",
        "Conte de novo. Cada coluna inteira vale um décimo.",
      ],
    ],
  };
}

function readDecimal(dice: Dice, level: Level): Bounded {
  const drawn = drawDecimal(dice, level);
  const { numerator, denominator } = drawn;
  const { text } = decimal(numerator, denominator);
  const said = (one: string, scale: number): Choice => worded(counted(numerator, one), fraction(numerator, scale));
  const [tenths, hundredths] = [said("décimo", 10), said("centésimo", 100)];
  const { name, pronoun } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Como se lê o número ${text}?`,
      `Apareceu ${text} na calculadora de ${name}. Como ${pronoun} deve ler esse número?`,
      `No bingo dos decimais, saiu a pedra ${text}. Como se lê esse número?`,
      `A balança da feira marcou ${text} kg. Como se lê esse número?`,
    ),
    right: denominator === 10 ? tenths : hundredths,
    hint: `${placesOf(denominator)}: ${text} = ${written(drawn)}.`,
    picture: pictureOf("grid", drawn),
    mistakes: [
      [denominator === 10 ? hundredths : tenths, "place-value", PLACES],
      [said("inteiro", 1), "drops-denominator", "Os inteiros ficam antes da vírgula, e aqui não há nenhum."],
    ],
  };
}

function money(centavos: number): Choice {
  const text = `R$ ${Math.floor(centavos / 100)},${String(centavos % 100).padStart(2, "0")}`;
  return Number.isInteger(centavos) ? worded(text, fraction(centavos, 100)) : NONE;
}

function coins(dice: Dice, level: Level): Bounded {
  const coin = dice.pick(level === 1 ? [10] : level === 2 ? [5, 10] : [5, 10, 25]);
  const count = level === 3 ? dice.between(3, coin === 25 ? 7 : 15) : dice.between(2, 9);
  const total = coin * count;
  const { name, pronoun } = cast(dice);
  const purse = `${count} moedas de ${coin} centavos`;
  const places = "Antes da vírgula vão os reais. Os centavos ocupam as duas casas depois dela.";
  return {
    prompt: oneOf(
      dice,
      `${name} tem ${purse} no cofrinho. Quanto ${pronoun} tem, em reais?`,
      `Na padaria, ${name} recebeu ${purse} de troco. Quanto recebeu, em reais?`,
      `${name} pagou um doce com ${purse}, sem troco. Quanto custou o doce?`,
    ),
    right: money(total),
    hint: `${count} × ${coin} = ${total} centavos. Cada centavo é um centésimo do real: ${money(total).text}.`,
    picture: pictureOf("grid", over(total, 100)),
    mistakes: shuffled<Mistake>(dice, [
      [money(10 * total), "place-value", `São ${total} centavos. ${places}`],
      [money(count), "stops-halfway", `${count} é o número de moedas, e cada uma vale ${coin} centavos.`],
      [money(100 * total), "drops-denominator", `São ${total} centavos, e não ${total} reais. ${places}`],
      [money(coin), "stops-halfway", `Esse é o valor de uma moeda só. São ${count} moedas.`],
    ]),
  };
}

interface Conversion {
  readonly value: Fraction;
  /** The same value in tenths, or in hundredths if it must. */
  readonly scaled: Fraction;
  readonly asDecimal: Choice;
  readonly picture: Picture;
}

/** Above one at the top level. */
function drawConversion(dice: Dice, level: Level, denominators = DENOMINATORS[level]): Conversion {
  const { numerator: part, denominator } = lowestTerms(dice, denominators);
  const value = over(part + (level === 3 ? denominator * dice.between(1, 2) : 0), denominator);
  const scale = 10 % denominator === 0 ? 10 : 100;
  const scaled = over((value.numerator * scale) / denominator, scale);
  const asDecimal = decimal(value.numerator, denominator);
  const picture =
    level === 3 ? { ...line(3, value), labels: [asDecimal.text] } : equation("grid", [value, scaled], "=");
  return { value, scaled, asDecimal, picture };
}

function toDecimal(dice: Dice, level: Level): Bounded {
  const { value, scaled, asDecimal, picture } = drawConversion(dice, level);
  const { numerator, denominator } = value;
  const { name } = cast(dice);
  const isSmall = numerator < denominator;
  const convert = `Procure uma fração equivalente com denominador ${scaled.denominator}.`;
  return {
    prompt: oneOf(
      dice,
      `Qual número decimal é igual a ${written(value)}?`,
      `${name} quer digitar ${written(value)} na calculadora, como número decimal. O que deve digitar?`,
      `No jogo da memória, cada fração faz par com um decimal de mesmo valor. Qual é o par de ${written(value)}?`,
      isSmall &&
        isUsual("quilo", value) &&
        `${name} pediu ${portion(value, "quilo")} de queijo coalho. Que número decimal indica essa quantidade, em quilos?`,
      isSmall &&
        isUsual("litro", value) &&
        `Uma garrafa tem ${portion(value, "litro")} de guaraná. Como fica essa medida em litros, com vírgula?`,
    ),
    right: asDecimal,
    hint: `${placesOf(scaled.denominator)}: ${chain(written(value), written(scaled), asDecimal.text)}.`,
    picture,
    mistakes: [
      [aroundComma(numerator, denominator), "reads-digits", `${NOT_A_COMMA} ${convert}`],
      [
        aroundComma(0, numerator === 1 ? denominator : numerator),
        "reads-digits",
        `Não é só copiar um dos termos depois da vírgula. ${convert}`,
      ],
      [decimal(scaled.numerator, scaled.denominator === 10 ? 100 : 1000), "place-value", PLACES],
    ],
  };
}

function fromDecimal(dice: Dice, level: Level): Bounded {
  const { value, scaled, asDecimal, picture } = drawConversion(dice, level);
  const { text } = asDecimal;
  const [wholes = 0, digits = 0] = text.split(",").map(Number);
  const { name } = cast(dice);
  return {
    prompt: oneOf(
      dice,
      `Qual fração é igual a ${text}?`,
      `Uma divisão deu ${text} na calculadora de ${name}. Que fração tem esse valor?`,
      `Qual fração fica no mesmo ponto da reta que ${text}?`,
      wholes === 0 && isUsual("quilo", value) && `A balança marcou ${text} kg de castanha. Que fração do quilo é essa?`,
      wholes === 0 &&
        isUsual("metro", value) &&
        `${name} comprou ${text} m de chita para a festa junina. Que fração do metro é essa?`,
    ),
    right: asWritten(value),
    most: wholes === 0 ? 1 : undefined,
    hint: `${placesOf(scaled.denominator)}: ${chain(text, written(scaled), written(value))}.`,
    picture,
    mistakes: [
      [
        fraction(wholes || 1, digits),
        "reads-digits",
        `O que vem depois da vírgula não é o denominador: ${text} = ${written(scaled)}.`,
      ],
      [
        fraction(value.numerator % value.denominator, value.denominator),
        "ignores-wholes",
        "Essa é só a parte depois da vírgula. Falta a parte inteira.",
      ],
      [fraction(scaled.numerator, 10 * scaled.denominator), "place-value", PLACES],
      [
        fraction(value.denominator - value.numerator, value.denominator),
        "counts-the-rest",
        `Essa fração é o que falta a ${text} para completar um inteiro.`,
      ],
      [
        fraction(value.denominator, value.numerator),
        "swaps-terms",
        `Essa fração está invertida. Comece por ${text} = ${written(scaled)} e simplifique.`,
      ],
    ],
  };
}

function decimalPoint(dice: Dice, level: Level): Bounded {
  const { value, asDecimal } = drawConversion(dice, level, level === 1 ? [10, 10, 2] : [4, 5]);
  const { numerator, denominator } = value;
  const wholes = Math.ceil(numerator / denominator);
  const { name } = cast(dice);
  const figure = line(wholes, value);
  return {
    prompt: oneOf(
      dice,
      "Que número decimal a seta marca na reta?",
      `A reta mostra uma trilha, em quilômetros. ${name} parou na seta. Que distância percorreu, em km?`,
      `A seta marca até onde rolou a bolinha de gude de ${name}, em metros. Que número ela marca?`,
      "Um caracol saiu do 0 e chegou até a seta. Em que número decimal ele está?",
    ),
    figure,
    right: asDecimal,
    hint: `Cada espaço vale 1/${denominator} = ${decimal(1, denominator).text}. A seta está em ${written(value)} = ${asDecimal.text}.`,
    picture: { ...figure, labels: [asDecimal.text] },
    mistakes: [
      [
        aroundComma(wholes - 1, numerator % denominator),
        "wrong-whole",
        `Cada espaço só valeria 0,1 se fossem 10 até o 1. Aqui são ${denominator}.`,
      ],
      [decimal(numerator + 1, denominator), "counts-marks", "O risquinho do 0 não entra na conta. Conte os espaços."],
      [
        decimal(numerator % denominator, denominator),
        "ignores-wholes",
        "A seta já passou do 1. Falta a parte inteira.",
      ],
      [
        decimal(denominator - numerator, denominator),
        "counts-the-rest",
        "Essa é a distância da seta até o 1. Comece a contar no 0.",
      ],
    ],
  };
}

export const DECIMALS: Kinds = {
  "write-decimal": kind("EF04MA10", [1, 2, 3], writeDecimal),
  "read-decimal": kind("EF04MA10", [1, 2, 3], readDecimal),
  "shaded-decimal": kind("EF04MA10", [1, 2], shadedDecimal),
  coins: kind("EF04MA10", [1, 2, 3], coins),
  "to-decimal": kind("EF06MA08", [1, 2, 3], toDecimal),
  "from-decimal": kind("EF06MA08", [1, 2, 3], fromDecimal),
  "decimal-point": kind("EF06MA08", [1, 2, 3], decimalPoint),
};

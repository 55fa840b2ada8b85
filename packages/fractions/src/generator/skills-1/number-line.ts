import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, over } from "../../questions/fraction.ts";
import type { Picture } from "../../questions/picture.ts";
import { fraction, whole } from "../choice.ts";
import { type ByLevel, range, shuffled } from "../draws.ts";
import type { Draft, Kinds, Mistake } from "../kind.ts";
import { counted } from "../wording.ts";

const PARTS: ByLevel<number[]> = { 1: range(2, 5), 2: range(4, 10), 3: range(3, 6) };
const WHICH_POINT = "Que fração a seta marca na reta?";
const COUNT_SPACES = "Conte os espaços entre o 0 e o 1, e não os risquinhos.";
const ONE_WHOLE = "O inteiro vai só do 0 ao 1. Em quantos espaços esse trecho foi dividido?";

function line(wholes: number, ...fractions: Fraction[]): Picture {
  return { shape: "line", fractions, signs: fractions.slice(1).map(() => "<"), wholes };
}

/** The line goes past 1 at the top level, where its whole length can be mistaken for the unit. */
function unitPoint(dice: Dice, level: Level): Draft {
  const parts = dice.pick(PARTS[level]);
  const wholes = level === 3 ? 2 : 1;
  const picture = line(wholes, over(1, parts));
  return {
    prompt: WHICH_POINT,
    figure: picture,
    right: fraction(1, parts),
    hint: `Do 0 ao 1 há ${parts} espaços iguais. Cada espaço vale 1/${parts}.`,
    picture,
    mistakes: [
      [fraction(1, parts * wholes), "wrong-whole", ONE_WHOLE],
      [fraction(1, parts + 1), "counts-marks", COUNT_SPACES],
      [fraction(parts - 1, parts), "counts-the-rest", "Essa é a distância da seta até o 1. Comece a contar no 0."],
      [fraction(parts, 1), "swaps-terms", "O número de espaços do inteiro vai embaixo, no denominador."],
    ],
  };
}

function furtherPoint(dice: Dice, level: Level): Draft {
  const parts = dice.pick(PARTS[level]);
  const wholes = level === 3 ? 2 : 1;
  const steps = dice.pick(range(2, wholes * parts - 1).filter((count) => count !== parts));
  const picture = line(wholes, over(steps, parts));
  return {
    prompt: WHICH_POINT,
    figure: picture,
    right: fraction(steps, parts),
    hint: `Cada espaço vale 1/${parts}. A seta está a ${steps} espaços do 0.`,
    picture,
    mistakes: [
      [fraction(steps, parts * wholes), "wrong-whole", ONE_WHOLE],
      [fraction(steps + 1, parts + 1), "counts-marks", "Conte os espaços, e não os risquinhos."],
      [fraction(steps - parts, parts), "ignores-wholes", "A seta já passou do 1. Conte os espaços desde o 0."],
      [fraction(parts - steps, parts), "counts-the-rest", "Essa é a distância da seta até o 1. Comece a contar no 0."],
    ],
  };
}

function nearest(dice: Dice, level: Level): Draft {
  const pool = level === 1 ? [2, 3, 4, 5, 10] : range(2, 12);
  const most = shuffled(dice, pool)
    .slice(0, 3)
    .sort((a, b) => b - a);
  const toZero = dice.flip();
  const [right = 0, ...others] = toZero ? most : [...most].reverse();
  const mistake = (parts: number): Mistake => [
    fraction(1, parts),
    "larger-denominator",
    toZero
      ? `Dividir em ${parts} dá partes maiores do que dividir em ${right}. Perto do 0 fica a menor parte.`
      : `Dividir em ${parts} dá partes menores do que dividir em ${right}. Perto do 1 fica a maior parte.`,
  ];
  return {
    prompt: `Na reta numérica, qual destas frações fica mais perto do ${toZero ? 0 : 1}?`,
    right: fraction(1, right),
    hint: "Quanto mais partes tem o inteiro, menor fica cada uma.",
    picture: line(1, ...most.map((parts) => over(1, parts))),
    mistakes: others.map(mistake),
  };
}

function hops(dice: Dice, level: Level): Draft {
  const parts = dice.pick(PARTS[level]);
  const wholes = level === 1 ? 1 : dice.between(2, level);
  const count = parts * wholes;
  return {
    prompt: `O pato dá pulos de 1/${parts} na reta. Com quantos pulos ele vai do 0 ao ${wholes}?`,
    right: whole(count),
    hint: `Cada inteiro tem ${parts} pulos de 1/${parts}.${wholes > 1 ? ` Em ${wholes} inteiros, são ${count}.` : ""}`,
    picture: line(wholes, over(count, parts)),
    mistakes: [
      [whole(parts), "ignores-wholes", `Com ${parts} pulos ele só chega ao 1. Falta ir até o ${wholes}.`],
      [whole(count + 1), "counts-marks", "O 0 é a partida e não conta como pulo. Conte só os espaços."],
      [whole(count - 1), "counts-marks", `Com ${counted(count - 1, "pulo")} ele fica um risquinho antes do ${wholes}.`],
    ],
  };
}

export const NUMBER_LINE: Kinds = {
  "unit-point": { levels: [1, 2, 3], draft: unitPoint },
  nearest: { levels: [1, 2], draft: nearest },
  hops: { levels: [1, 2, 3], draft: hops },
  "further-point": { levels: [2, 3], draft: furtherPoint },
};

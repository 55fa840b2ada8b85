// The numbers, hints and mistakes are those of rules 1, told in more ways.
import type { Dice } from "@core/kit";
import type { Level } from "../../questions/curriculum.ts";
import { type Fraction, written } from "../../questions/fraction.ts";
import { fraction } from "../choice.ts";
import type { Draft, Kinds, Mistake } from "../kind.ts";
import { expand, missingTerm, sameShading, simplify } from "../skills-1/equivalence.ts";
import { type Bounded, cast, kind, oneOf } from "./drafting.ts";

/** The two equal fractions that a draft's picture shows. */
function pairOf({ picture }: Draft): [Fraction, Fraction] {
  return picture.fractions as [Fraction, Fraction];
}

function expanding(dice: Dice, level: Level): Bounded {
  const draft = expand(dice, level);
  const [small, large] = pairOf(draft);
  const given = written(small);
  const { name, friend } = cast(dice);
  const prompt = oneOf(
    dice,
    draft.prompt,
    `${name} pintou ${given} de um cartaz. Que outra fração representa a mesma parte do cartaz?`,
    `No dominó das frações, ${name} precisa de uma peça que valha o mesmo que ${given}. Qual serve?`,
    `${name} já andou ${given} do caminho até a praça, e ${friend} andou o mesmo tanto. Que fração mostra quanto ${friend} andou?`,
    `Qual fração fica no mesmo ponto da reta que ${given}?`,
  );
  // Without this one, the right option would nearly always lie between the other two.
  const slip: Mistake = [
    fraction(large.numerator + 1, large.denominator),
    "miscounts",
    `O ${small.denominator} foi multiplicado por ${large.denominator / small.denominator}. Confira a mesma conta com o ${small.numerator}.`,
  ];
  return { ...draft, prompt, most: 1, mistakes: [...draft.mistakes, slip] };
}

function completing(dice: Dice, level: Level): Bounded {
  const draft = missingTerm(dice, level);
  const [small, large] = pairOf(draft);
  if (draft.prompt.endsWith("?")) return draft;
  const [given, parts] = [written(small), large.denominator];
  const { name } = cast(dice);
  const prompt = oneOf(
    dice,
    draft.prompt,
    parts <= 12 &&
      parts % 2 === 0 &&
      `Uma pizza tem ${parts} fatias iguais. Quantas fatias equivalem a ${given} da pizza?`,
    `Uma barra de chocolate tem ${parts} quadradinhos iguais. Quantos equivalem a ${given} da barra?`,
    `${name} quer escrever ${given} com denominador ${parts}. Qual deve ser o numerador?`,
    [4, 6, 8, 12, 16].includes(parts) &&
      `${name} dobrou uma folha em ${parts} partes iguais. Quantas deve pintar para cobrir ${given} da folha?`,
  );
  if (prompt === draft.prompt) return draft;
  // The advice speaks of the numbers above and below, which a story does not show.
  const stated = (advice: string): string => `Pense em ${given} = ?/${parts}. ${advice}`;
  return {
    ...draft,
    prompt,
    hint: `${given} = ${written(large)}. ${draft.hint}`,
    most: parts - 1,
    mistakes: draft.mistakes.map(([choice, why, advice]) => [choice, why, stated(advice)]),
  };
}

function simplifying(dice: Dice, level: Level): Bounded {
  const draft = simplify(dice, level);
  const [large] = pairOf(draft);
  const { numerator: part, denominator: all } = large;
  const { name } = cast(dice);
  const prompt = oneOf(
    dice,
    draft.prompt,
    `${name} acertou ${written(large)} das questões da prova. Qual é a forma mais simples dessa fração?`,
    `De ${all} mudas de ipê, ${part} já foram plantadas. Que fração é essa, na forma mais simples?`,
    `O time da escola venceu ${part} de ${all} jogos. Que fração dos jogos ele venceu, na forma mais simples?`,
  );
  return { ...draft, prompt, most: 1 };
}

function matching(dice: Dice, level: Level): Bounded {
  const draft = sameShading(dice, level);
  const prompt = oneOf(
    dice,
    draft.prompt,
    `A parte pintada mostra quanto ${cast(dice).name} comeu de um chocolate. Qual fração equivale a ela?`,
    "A parte pintada da barra mostra a carga do celular. Qual fração é equivalente a ela?",
  );
  return { ...draft, prompt, most: 1 };
}

export const EQUIVALENCE: Kinds = {
  "same-shading": kind("EF05MA04", [1, 2], matching),
  expand: kind("EF05MA04", [1, 2, 3], expanding),
  "missing-term": kind("EF05MA04", [1, 2, 3], completing),
  simplify: kind("EF05MA04", [2, 3], simplifying),
};

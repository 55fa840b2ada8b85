import { counted } from "../../../generator/wording.ts";
import { over, written } from "../../../questions/fraction.ts";
import type { Answer, Posed, Task } from "../mechanic.ts";
import { CUT } from "./cut.ts";
import { BUILDING, type Kind, type Numbers, piecesMaking, SHARING } from "./kinds.ts";
import { type Craft, type CutProblem, firstOf, sum } from "./problem.ts";
import { benchOf, SITES } from "./sites.ts";

/** With more, a piece would be too narrow to stand at, or a slice too thin to count. */
const MOST_PARTS = { alone: 10, several: 6, cake: 8 };
const NOUNS = {
  raft: { made: "a jangada", the: "da tora", one: "de uma tora", stock: "tora" },
  ladder: { made: "a escada", the: "da vara", one: "de uma vara", stock: "vara" },
};

type Words = Omit<Posed, "mechanic">;

function labelOf({ target, leaves, isMixed }: Numbers): string {
  const { numerator, denominator } = target;
  if (isMixed) return `1 ${written(over(numerator - denominator, denominator))}`;
  return written(leaves ? over(denominator - numerator, denominator) : target);
}

function modelOf({ target, parts = 1, uneven, isFixed }: Numbers): Answer {
  if (!isFixed) return [target.denominator, ...firstOf(target.numerator)];
  if (uneven) return [0, ...(piecesMaking(uneven, target) ?? [])];
  return [parts, ...firstOf((target.numerator * parts) / target.denominator)];
}

function describeCuts({ parts = 1, uneven, isFixed }: Numbers): string {
  const fixed = isFixed ? " Não dá para cortar de novo." : "";
  if (uneven)
    return `, em ${uneven.length} pedaços que medem ${uneven.join(", ")} ${isFixed ? "faixas" : "dedos"}.${fixed}`;
  return parts > 1 ? `, já em ${parts} partes iguais.${fixed}` : ", sem cortes.";
}

function teachingOf(numbers: Numbers, stock: string): string {
  const { target, parts, uneven, isFixed, leaves, isMixed, wholes = 1 } = numbers;
  const { numerator, denominator } = target;
  const [label, taken] = [labelOf(numbers), modelOf(numbers).length - 1];
  if (uneven && isFixed)
    return `Conte as faixas, e não os pedaços: ${label} são ${(numerator * sum(uneven)) / denominator} das ${sum(uneven)} faixas.`;
  if (uneven) return `Pedaços desiguais não valem! Serre de novo em ${denominator} partes iguais e pegue ${taken}.`;
  if (parts === denominator)
    return `São ${parts} partes iguais, cada uma de 1/${parts}. Para ter ${label}, pegue ${taken}!`;
  if (parts)
    return `Cada 1/${denominator} tem ${parts / denominator} destas partes. Para ter ${label}, pegue ${taken}!`;
  if (leaves) return `Serre em ${denominator} partes iguais. Deixe ${denominator - numerator} e pegue o resto!`;
  if (isMixed) return `Serre em ${denominator}. Pegue uma ${stock} inteira e mais ${label.slice(2)} da outra!`;
  if (wholes > 1) return `Cada ${stock} é 1 inteiro. Para ter ${label}, serre em ${denominator} e pegue ${taken}!`;
  return `Para ter ${label}, serre em ${denominator} partes iguais e pegue ${taken}!`;
}

function buildingWords(craft: keyof typeof NOUNS, numbers: Numbers): Words {
  const { made, the, one, stock } = NOUNS[craft];
  const { wholes = 1, leaves, target } = numbers;
  const of = wholes === 1 ? the : target.numerator > target.denominator ? `de ${stock}` : one;
  const amount = `${labelOf(numbers)} ${of}`;
  return {
    prompt: leaves ? `Deixe ${amount} e faça ${made} com o resto.` : `Faça ${made} com ${amount}.`,
    teaching: teachingOf(numbers, stock),
    description: `Há ${counted(wholes, stock, `${stock}s iguais`)}${describeCuts(numbers)}`,
  };
}

function sharingWords(numbers: Numbers): Words {
  const { numerator: cakes, denominator: ducklings } = numbers.target;
  const [parts = 1, ...slices] = modelOf(numbers);
  const fromEach = cakes === 1 ? "Ponha 1 fatia no prato!" : `Cada um ganha 1 fatia de cada bolo: pegue ${cakes}!`;
  return {
    prompt: `Reparta ${counted(cakes, "bolo")} entre ${ducklings} patinhos. Monte o prato de 1 patinho!`,
    teaching: numbers.isFixed
      ? `São ${cakes * parts} fatias para ${ducklings} patinhos. Ponha ${slices.length} no prato!`
      : `São ${ducklings} patinhos: corte em ${ducklings}. ${fromEach}`,
    description: `Todos ganham um prato igual, e não pode sobrar. Há ${counted(cakes, "bolo", "bolos iguais")}${describeCuts(numbers)}`,
  };
}

function problemOf(craft: Craft, numbers: Numbers): CutProblem {
  const { target, wholes = 1, uneven = [], parts = uneven.length > 0 ? 0 : 1, leaves = false, isFixed } = numbers;
  const isCake = craft === "cake";
  const isOneOfEach = isCake && !isFixed;
  return {
    mechanic: "cut",
    ...(isCake ? sharingWords(numbers) : buildingWords(craft, numbers)),
    craft,
    label: isCake ? "" : labelOf(numbers),
    leaves,
    target,
    wholes,
    parts,
    mostParts: isFixed ? 0 : MOST_PARTS[isCake ? "cake" : wholes > 1 ? "several" : "alone"],
    uneven,
    model: isOneOfEach
      ? [target.denominator, ...firstOf(wholes).map((cake) => cake * target.denominator)]
      : modelOf(numbers),
    ...benchOf(craft, wholes),
  };
}

function tasksOf(craft: Craft, kinds: Readonly<Record<string, Kind>>): [string, Task<CutProblem>][] {
  return Object.entries(kinds).map(([id, { skill, code, draw }]) => [
    `${craft}-${id}`,
    { mechanic: CUT, site: SITES[craft], skill, code, pose: (dice, level) => problemOf(craft, draw(dice, level)) },
  ]);
}

export const CUT_TASKS: Readonly<Record<string, Task<CutProblem>>> = Object.fromEntries([
  ...tasksOf("raft", BUILDING),
  ...tasksOf("ladder", BUILDING),
  ...tasksOf("cake", SHARING),
]);

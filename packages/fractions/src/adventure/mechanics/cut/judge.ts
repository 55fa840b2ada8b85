import type { Misconception } from "../../../generator/misconception.ts";
import { counted } from "../../../generator/wording.ts";
import { compare, type Fraction, over, written } from "../../../questions/fraction.ts";
import { soleCause } from "../helpers.ts";
import type { Answer, Verdict } from "../mechanic.ts";
import { amountOf, type CutProblem } from "./problem.ts";

type Explanation = Pick<Verdict, "why" | "fault">;

/** Only the amount counts, so two eighths make as good a raft as one quarter. */
export function judge(problem: CutProblem, answer: Answer): Verdict {
  const amount = amountOf(problem, answer);
  const correct = compare(amount, problem.target) === 0;
  return {
    correct,
    misconception: correct ? null : soleCause(causesOf(problem, answer)),
    written: nameOf(amount),
    ...explain(problem, answer, correct),
  };
}

function explain(problem: CutProblem, answer: Answer, correct: boolean): Explanation {
  if (problem.craft === "cake") return { why: whyShared(problem, amountOf(problem, answer)) };
  return correct ? { why: whyRight(problem, answer) } : explainMiss(problem, answer);
}

function causesOf(problem: CutProblem, answer: Answer): Partial<Record<Misconception, boolean>> {
  const { craft, target, wholes, label, leaves, mostParts } = problem;
  const { numerator, denominator } = target;
  const [parts = 1, ...pieces] = answer;
  const isWorth = (top: number, bottom: number): boolean => compare(amountOf(problem, answer), over(top, bottom)) === 0;
  if (craft === "cake")
    return {
      "ignores-wholes": isWorth(1, denominator),
      "swaps-terms": numerator > 1 && isWorth(denominator, numerator),
    };
  const takesNumerator = pieces.length === numerator;
  if (parts === 0) return { "unequal-parts": takesNumerator };
  const isMixed = label.includes(" ");
  const cutsAsTold = mostParts > 0 && !leaves && !isMixed;
  return {
    "counts-the-rest": wholes === 1 && isWorth(denominator - numerator, denominator),
    miscounts: cutsAsTold && takesNumerator && parts === denominator + 1,
    "part-to-part": cutsAsTold && takesNumerator && parts === denominator + numerator,
    "swaps-terms": cutsAsTold && parts === numerator && pieces.length === denominator,
    "numerator-only": mostParts === 0 && takesNumerator,
    "wrong-whole": wholes > 1 && isWorth(numerator * wholes, denominator),
    "ignores-wholes": isMixed && isWorth(numerator % denominator, denominator),
  };
}

function nameOf(amount: Fraction): string {
  return amount.denominator === 1 ? String(amount.numerator) : written(amount);
}

function whyRight(problem: CutProblem, answer: Answer): string {
  const { label, leaves, craft } = problem;
  const amount = amountOf(problem, answer);
  const [cheer, name] = [craft === "raft" ? "Flutuou!" : "Chegou!", nameOf(amount)];
  if (leaves) return `${cheer} Tirando ${label} do inteiro, o resto é ${name}.`;
  if (name !== label) return `${cheer} ${name} é o mesmo que ${label}.`;
  if (answer[0] === 0) return `${cheer} O que vale é o tamanho: ${label} do inteiro.`;
  if (amount.numerator === 1) return `${cheer} Uma de ${amount.denominator} partes iguais é ${label}.`;
  return `${cheer} ${amount.numerator} partes de 1/${amount.denominator} são ${label}.`;
}

function explainMiss(problem: CutProblem, answer: Answer): Explanation {
  const { target, label, leaves, craft } = problem;
  const amount = amountOf(problem, answer);
  const excess = compare(amount, target);
  const taken = answer[0] === 0 ? "Os pedaços não são iguais! Você pegou" : "Você pegou";
  const wanted = leaves ? `o resto é ${written(target)}` : `o pedido é ${label}`;
  // The difference is named only in parts that she has seen: her own, or the sign's.
  const gap = [
    over(Math.abs(excess) / target.denominator, amount.denominator),
    over(Math.abs(excess) / amount.denominator, target.denominator),
  ].find(({ numerator }) => Number.isInteger(numerator));
  const verb = excess < 0 ? "Faltou" : "Sobrou";
  const stuff = craft === "raft" ? "madeira" : "bambu";
  return {
    why: `${taken} ${nameOf(amount)}, e ${wanted}. ${verb} ${gap ? nameOf(gap) : stuff}.`,
    fault: gap ? { label: `${verb} ${nameOf(gap)}`, parts: gap.numerator } : { label: verb },
  };
}

function whyShared({ target, wholes }: CutProblem, amount: Fraction): string {
  const excess = compare(amount, target);
  const each = `${nameOf(amount)} para cada um`;
  if (excess === 0) return `Todos iguais! ${counted(wholes, "bolo")} para ${target.denominator} patinhos: ${each}.`;
  return excess < 0 ? `Com ${each}, sobra bolo. Eles querem mais!` : `Com ${each}, o bolo não dá para todos!`;
}

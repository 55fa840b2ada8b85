import type { Misconception } from "../generator/misconception.ts";
import { over } from "../questions/fraction.ts";
import type { Question } from "../questions/question.ts";

type Cause = Misconception | null;

interface Diagnosed extends Question {
  readonly misconceptions: readonly [Cause, Cause, Cause];
}

/** The default game, in order. Each wrong option names the misconception that it tests. */
export const DEFAULT_QUESTIONS: readonly Diagnosed[] = [
  {
    prompt: "Qual fração representa 2 de 4 partes?",
    options: ["1/2", "1/3", "2/3"],
    answer: 0,
    hint: "2/4 é igual a 1/2.",
    skill: "equivalence",
    misconceptions: [null, "additive", "numerator-only"],
    picture: { shape: "pie", fractions: [over(2, 4), over(1, 2)], signs: ["="] },
  },
  {
    prompt: "Qual fração é maior?",
    options: ["1/4", "3/4", "2/4"],
    answer: 1,
    hint: "Quanto maior o numerador, mais partes foram tomadas.",
    skill: "comparing",
    misconceptions: ["smaller-wins", null, "smaller-wins"],
    picture: { shape: "pie", fractions: [over(1, 4), over(2, 4), over(3, 4)], signs: ["<", "<"] },
  },
  {
    prompt: "Qual fração representa uma parte de três?",
    options: ["1/2", "2/3", "1/3"],
    answer: 2,
    hint: "Uma parte entre três é 1/3.",
    skill: "parts-of-a-whole",
    misconceptions: ["part-to-part", "counts-the-rest", null],
    picture: { shape: "pie", fractions: [over(1, 3)], signs: [] },
  },
  {
    prompt: "Quanto é 1/2 + 1/2?",
    options: ["1/2", "1 inteiro", "2/4"],
    answer: 1,
    hint: "Duas metades formam um inteiro.",
    skill: "adding-subtracting",
    misconceptions: ["adds-denominators", null, "adds-denominators"],
    picture: { shape: "pie", fractions: [over(1, 2), over(1, 2), over(1, 1)], signs: ["+", "="] },
  },
  {
    prompt: "Qual é equivalente a 2/3?",
    options: ["4/6", "2/6", "3/4"],
    answer: 0,
    hint: "Multiplique numerador e denominador por 2.",
    skill: "equivalence",
    misconceptions: [null, "scales-one-term", "additive"],
    picture: { shape: "bar", fractions: [over(2, 3), over(4, 6)], signs: ["="] },
  },
];

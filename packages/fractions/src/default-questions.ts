import type { Fraction } from "./picture.ts";
import type { Question } from "./question.ts";

function over(numerator: number, denominator: number): Fraction {
  return { numerator, denominator };
}

/** The default game, in order. Beside each wrong option stands the misconception that it tests. */
export const DEFAULT_QUESTIONS: readonly Question[] = [
  {
    prompt: "Qual fração representa 2 de 4 partes?",
    options: [
      "1/2",
      "1/3", // simplifies by subtracting 1 from both numbers
      "2/3", // matches the numerator and ignores the size of the parts
    ],
    answer: 0,
    hint: "2/4 é igual a 1/2.",
    picture: { shape: "pie", fractions: [over(2, 4), over(1, 2)], signs: ["="] },
  },
  {
    prompt: "Qual fração é maior?",
    options: [
      "1/4", // applies "the smaller number wins" to numerators
      "3/4",
      "2/4", // takes the familiar half for the largest
    ],
    answer: 1,
    hint: "Quanto maior o numerador, mais partes foram tomadas.",
    picture: { shape: "pie", fractions: [over(1, 4), over(2, 4), over(3, 4)], signs: ["<", "<"] },
  },
  {
    prompt: "Qual fração representa uma parte de três?",
    options: [
      "1/2", // compares the part taken with the parts left, not with the whole
      "2/3", // counts the parts left
      "1/3",
    ],
    answer: 2,
    hint: "Uma parte entre três é 1/3.",
    picture: { shape: "pie", fractions: [over(1, 3)], signs: [] },
  },
  {
    prompt: "Quanto é 1/2 + 1/2?",
    options: [
      "1/2", // keeps the numerator along with the denominator
      "1 inteiro",
      "2/4", // adds the denominators too
    ],
    answer: 1,
    hint: "Duas metades formam um inteiro.",
    picture: { shape: "pie", fractions: [over(1, 2), over(1, 2), over(1, 1)], signs: ["+", "="] },
  },
  {
    prompt: "Qual é equivalente a 2/3?",
    options: [
      "4/6",
      "2/6", // multiplies the denominator alone
      "3/4", // adds 1 to both numbers
    ],
    answer: 0,
    hint: "Multiplique numerador e denominador por 2.",
    picture: { shape: "bar", fractions: [over(2, 3), over(4, 6)], signs: ["="] },
  },
];

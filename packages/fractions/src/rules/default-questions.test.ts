import { expect, test } from "vitest";
import { createGame } from "../index.ts";

const { questions } = createGame();

test("the default game asks its five questions, in order", () => {
  expect(questions.map((q) => [q.prompt, ...q.options, q.options[q.answer], q.hint].join(" | "))).toEqual([
    "Qual fração representa 2 de 4 partes? | 1/2 | 1/3 | 2/3 | 1/2 | 2/4 é igual a 1/2.",
    "Qual fração é maior? | 1/4 | 3/4 | 2/4 | 3/4 | Quanto maior o numerador, mais partes foram tomadas.",
    "Qual fração representa uma parte de três? | 1/2 | 2/3 | 1/3 | 1/3 | Uma parte entre três é 1/3.",
    "Quanto é 1/2 + 1/2? | 1/2 | 1 inteiro | 2/4 | 1 inteiro | Duas metades formam um inteiro.",
    "Qual é equivalente a 2/3? | 4/6 | 2/6 | 3/4 | 4/6 | Multiplique numerador e denominador por 2.",
  ]);
});

test.each(questions)("the picture for $prompt is true and ends on the right answer", ({ picture, options, answer }) => {
  const twelfths = picture.fractions.map(({ numerator, denominator }) => (12 * numerator) / denominator);
  const [numerator, denominator = 1] = options[answer].match(/\d+/g);
  expect(twelfths.at(-1)).toBe((12 * numerator) / denominator);

  let left = twelfths[0];
  for (const [index, sign] of picture.signs.entries()) {
    const right = twelfths[index + 1];
    if (sign !== "+") expect(["<", "=", ">"][Math.sign(left - right) + 1]).toBe(sign);
    left = sign === "+" ? left + right : right;
  }
});

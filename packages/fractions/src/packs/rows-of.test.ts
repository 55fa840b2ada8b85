import { expect, test } from "vitest";
import { createGame, generateQuestions, SKILLS } from "../index.ts";
import { formatPack, packOf, parsePack, rowsOf } from "./index.ts";

const kept = ({ prompt, figure, options, answer, hint }) => ({ prompt, figure, options, answer, hint });
const read = (prompt) => packOf([{ prompt, options: ["1/2", "3/4", ""], key: 1, hint: "" }]).questions[0];

test.each(SKILLS)("questions on %s are read back from their pack, figures included", (skill) => {
  for (const rules of [1, 2]) {
    const questions = generateQuestions({ skill, count: 90, seed: 3, rules });
    expect(parsePack(formatPack(rowsOf(questions))).questions).toEqual(questions.map(kept));
  }
});

test("every shape of picture can be a figure, after the longest prompt", () => {
  const pictures = SKILLS.flatMap((skill) => generateQuestions({ skill, count: 30 })).map(({ picture }) => picture);
  const questions = pictures.map(({ labels: _, ...figure }) => ({
    ...kept(createGame().questions[0]),
    prompt: "a".repeat(200),
    figure,
  }));
  expect(new Set(pictures.map(({ shape }) => shape)).size).toBe(8);
  expect(parsePack(formatPack(rowsOf(questions))).questions).toEqual(questions);
});

test("a figure may be typed in any case, with or without accents and spaces", () => {
  const figure = { shape: "line", fractions: [{ numerator: 3, denominator: 4 }], signs: [], wholes: 2 };
  for (const typed of [" [figura: reta 3/4, até 2]", "[ Figura :RETA 3 / 4,ate 2 ] ", "\n[figura: reta ¾, até 2]"])
    expect(read(`Onde?${typed}`)).toMatchObject({ prompt: "Onde?", figure });
});

test.each(["veja o quadro", "pizza", "pizza 3/99", "pizza 1/2 1/3", "reta 1/2, até", "pizza 1/2, azul 2"])(
  "[figura: %s] stays in the prompt",
  (words) => {
    const prompt = `Qual? [figura: ${words}]`;
    expect(read(prompt)).toEqual({ prompt, options: ["1/2", "3/4", ""], answer: 1, hint: "" });
  },
);

test("a figure alone is no prompt", () => {
  expect(() => read("[figura: pizza 3/4]")).toThrow("Falta a pergunta");
});

test("a description with any one character changed gives a playable question", () => {
  const prompt = "Qual? [figura: barra 1/2 < 2/3, até 2]";
  for (let at = 0; at < prompt.length; at++)
    for (const typo of ["", " ", ",", "9", "[", "]", "é", "-"])
      expect(() => createGame({ questions: [read(prompt.slice(0, at) + typo + prompt.slice(at + 1))] })).not.toThrow();
});

import { createGame, generateQuestions, SKILLS, step } from "@core/fractions";
import { expect, test } from "vitest";
import { endingMessage, endingTitle, verdict } from "./words.ts";

const verdictOn = (option) =>
  verdict({ questions: [{ options: [option, "b", "c"] }] }, { questionIndex: 0, pick: 0, correct: false });

test("a wrong option is part of the sentence if it is a number, and is quoted if it has words", () => {
  expect(["1/3", "R$ 0,30", "2 1/4", "Não sobrou nada"].map(verdictOn)).toEqual([
    "Não é 1/3.",
    "Não é R$ 0,30.",
    "Não é 2 1/4.",
    "Não é esta: “Não sobrou nada”",
  ]);
  const options = SKILLS.flatMap((skill) => generateQuestions({ skill, count: 60 })).flatMap(({ options }) => options);
  const unquoted = options.map(verdictOn).map((text) => text.replace(/esta: “.*”$/, ""));
  expect(unquoted.filter((text) => /^Não é .*[a-z<]/.test(text))).toEqual([]);
});

/** A round of four, with this many missed first. */
function endingAfter(misses) {
  let state = createGame({ practice: { count: 4 } });
  while (state.status === "playing") {
    const { questions, questionIndex, answers } = state;
    const isMiss = questionIndex < misses && answers.at(-1)?.questionIndex !== questionIndex;
    state = step(state, { pick: (questions[questionIndex].answer + Number(isMiss)) % 3 });
  }
  return `${endingTitle(state)} | ${endingMessage(state)}`;
}

test("the end of a practice counts first attempts, and praises from half of them up", () => {
  expect([0, 2, 3].map(endingAfter)).toEqual([
    "Parabéns! | Você venceu todos os desafios e fez 400 pontos!",
    "Parabéns! | Você acertou 2 de 4 na primeira tentativa e fez 200 pontos.",
    "Fim do treino | Você acertou 1 de 4 na primeira tentativa e fez 100 pontos. Leia com calma antes de escolher!",
  ]);
});

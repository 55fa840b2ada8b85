import { expect, test } from "vitest";
import { createGame } from "../index.ts";
import { play, reply } from "../playtest.ts";
import { createReport, formatReport } from "./index.ts";

/** The default game: the first question after ten seconds and a miss, then three clean ones, then the last missed twice. */
function played() {
  const state = play(createGame({ lives: null }), {}, 600);
  for (const off of [1, 0, 0, 0, 0, 2, 1]) reply(state, off);
  return state;
}

test("a report has each question's attempts and time", () => {
  expect(createReport(played()).questions).toMatchObject([
    { chosen: ["1/3", "1/2"], rightFirstTime: false, solved: true, seconds: 11, misconception: { id: "additive" } },
    { chosen: ["3/4"], rightFirstTime: true, solved: true, seconds: 1, misconception: null },
    { chosen: ["1/3"] },
    { chosen: ["1 inteiro"] },
    { chosen: ["3/4", "2/6"], rightFirstTime: false, solved: false, misconception: { id: "additive" } },
  ]);
});

test("and each skill's share right, with the misconception that first attempts showed most", () => {
  const [equivalence, comparing] = createReport(played()).skills;
  expect(equivalence).toMatchObject({
    codes: ["EF05MA04"],
    asked: 2,
    percent: 0,
    misconception: { id: "additive", times: 2 },
  });
  expect(comparing).toMatchObject({ name: "Comparar e ordenar", asked: 1, percent: 100, misconception: null });
});

test("questions that were never answered are left out", () => {
  expect(createReport(createGame())).toEqual({ questions: [], skills: [] });
});

test("a caller's own skills and misconceptions stand for themselves", () => {
  const own = { prompt: "?", options: ["a", "b", "c"], answer: 0, hint: "" };
  const questions = [{ ...own, skill: "constructor", misconceptions: [null, "toString", null] }, own];
  const state = reply(reply(reply(createGame({ questions }), 1)));
  expect(createReport(state).skills).toMatchObject([
    { name: "constructor", codes: [], misconception: { text: "toString" } },
    { skill: null, name: "Perguntas da turma", percent: 100 },
  ]);
});

test("the CSV quotes its text, marks what is not to be converted, and has its newer columns last", () => {
  const questions = [{ prompt: '=1+1; "dois"', options: ["1/2", "@a", "0,5 ou mais"], answer: 0, hint: "" }];
  const report = createReport(reply(reply(createGame({ questions }), 1)));
  const csv = formatReport(report, "-Zé", { lesson: "5º B", date: "2026-03-09T14:05" });
  expect(csv.replaceAll("\u200B", "·").split("\r\n")).toEqual([
    '\uFEFF"aluno";"número";"habilidade";"pergunta";"respostas dadas";"resposta certa";"acertou de primeira";"tentativas";"segundos";"dificuldade provável";"data";"aula";"opção A";"opção B";"opção C"',
    '"·-Zé";1;"Perguntas da turma";"·=1+1; ""dois""";"·@a | 1/2";"·1/2";"não";2;1;;"2026-03-09 14:05";"5º B";"·1/2";"·@a";"0,5 ou mais"',
    "",
    '"aluno";"BNCC";"habilidade";"perguntas";"acertos de primeira";"acertos (%)";"dificuldade provável";"data";"aula"',
    '"·-Zé";;"Perguntas da turma";1;0;0;;"2026-03-09 14:05";"5º B"',
    "",
  ]);
  expect(formatReport(report).split("\r\n")[4]).toBe(';;"Perguntas da turma";1;0;0;;;');
});

import { parse } from "@core/kit";
import * as v from "valibot";
import { CELL, toCsv } from "../spreadsheet.ts";
import type { Report } from "./report.ts";

/** Enough of a report to tell it from any other argument. */
const REPORT = v.object({
  questions: v.array(v.object({ question: v.object({ options: v.array(v.unknown()) }), chosen: v.array(v.unknown()) })),
  skills: v.array(v.object({ codes: v.array(v.unknown()) })),
});

/**
 * The report as CSV for a Brazilian spreadsheet: the questions, an empty row, then the skills. `student` starts every
 * row, so that a class's files can be stacked.
 */
export function formatReport(report: Report, student = ""): string {
  parse(REPORT, report, "report");
  parse(v.nullable(CELL), student, "student");
  const { questions, skills } = report;
  return toCsv([
    [
      "aluno",
      "número",
      "habilidade",
      "pergunta",
      "respostas dadas",
      "resposta certa",
      "acertou de primeira",
      "tentativas",
      "segundos",
      "dificuldade provável",
    ],
    ...questions.map(({ question, skillName, chosen, rightFirstTime, seconds, misconception }, index) => [
      student,
      index + 1,
      skillName,
      question.prompt,
      chosen.join(" | "),
      question.options[question.answer],
      rightFirstTime ? "sim" : "não",
      chosen.length,
      seconds,
      misconception?.text ?? "",
    ]),
    [],
    ["aluno", "BNCC", "habilidade", "perguntas", "acertos de primeira", "acertos (%)", "dificuldade provável"],
    ...skills.map(({ name, codes, asked, rightFirstTime, percent, misconception }) => [
      student,
      codes.join(" "),
      name,
      asked,
      rightFirstTime,
      percent,
      misconception?.text ?? "",
    ]),
  ]);
}

import { parse } from "@core/kit";
import * as v from "valibot";
import { toCsv } from "../csv.ts";
import { CELL, type OutputSheet } from "../spreadsheet.ts";
import type { QuestionResult, Report, SkillResult } from "./report.ts";

/** What a game's state does not know about itself. */
export interface ReportDetails {
  /** The lesson's name. */
  readonly lesson?: string;
  /** When it was played, in local time, such as 2026-03-09T14:05. */
  readonly date?: string;
}

/** Enough of a report to tell it from any other argument. */
const REPORT = v.object({
  questions: v.array(v.object({ question: v.object({ options: v.array(v.unknown()) }), chosen: v.array(v.unknown()) })),
  skills: v.array(v.object({ codes: v.array(v.unknown()) })),
});
const DETAILS = v.strictObject({
  lesson: v.optional(CELL, ""),
  date: v.optional(v.pipe(v.string(), v.isoDateTime("must be a date and time such as 2026-03-09T14:05"))),
});

/** Each column's heading and width. */
const GAME_COLUMNS = { aluno: 20, data: 17, aula: 22 };
const QUESTION_COLUMNS = {
  número: 10,
  habilidade: 22,
  pergunta: 44,
  "opção A": 12,
  "opção B": 12,
  "opção C": 12,
  "respostas dadas": 18,
  "resposta certa": 12,
  "acertou de primeira": 12,
  tentativas: 12,
  segundos: 11,
  "dificuldade provável": 40,
};
const SKILL_COLUMNS = {
  BNCC: 12,
  habilidade: 30,
  perguntas: 12,
  "acertos de primeira": 12,
  "acertos (%)": 12,
  "dificuldade provável": 50,
};

/** The columns that the first release lacked. In CSV they come last, since programs may count on where the others are. */
const ADDED = /^(?:data|aula|opção .)$/;

/** The report as CSV for a Brazilian spreadsheet: the questions, an empty row, then the skills. */
export function formatReport(report: Report, student = "", details: ReportDetails = {}): string {
  return toCsv(reportSheets(report, student, details).map(withAddedColumnsLast));
}

/** A sheet of questions and one of skills. Every row has the student, date and lesson, so a class's files can be stacked. */
export function reportSheets(report: Report, student = "", details: ReportDetails = {}): OutputSheet[] {
  parse(REPORT, report, "report");
  parse(v.nullable(CELL), student, "student");
  const { lesson, date } = parse(DETAILS, details, "details");
  const sheet = (name: string, widths: Record<string, number>, rows: OutputSheet["rows"]): OutputSheet => ({
    name,
    columns: Object.entries({ ...GAME_COLUMNS, ...widths }).map(([heading, width]) => ({ heading, width })),
    rows: rows.map((cells) => [student, date ? { date } : "", lesson, ...cells].map((cell) => cell ?? "")),
  });
  return [
    sheet("Perguntas", QUESTION_COLUMNS, report.questions.map(questionCells)),
    sheet("Habilidades", SKILL_COLUMNS, report.skills.map(skillCells)),
  ];
}

function questionCells(result: QuestionResult, index: number): (string | number)[] {
  const { question, skillName, chosen, rightFirstTime, seconds, misconception } = result;
  return [
    index + 1,
    skillName,
    question.prompt,
    ...question.options,
    chosen.join(" | "),
    question.options[question.answer],
    rightFirstTime ? "sim" : "não",
    chosen.length,
    seconds,
    misconception?.text ?? "",
  ];
}

function skillCells({ name, codes, asked, rightFirstTime, percent, misconception }: SkillResult): (string | number)[] {
  return [codes.join(" "), name, asked, rightFirstTime, percent, misconception?.text ?? ""];
}

function withAddedColumnsLast({ name, columns, rows }: OutputSheet): OutputSheet {
  const isAdded = columns.map(({ heading }) => ADDED.test(heading));
  const reordered = <Item>(items: readonly Item[]): Item[] => [
    ...items.filter((_, index) => !isAdded[index]),
    ...items.filter((_, index) => isAdded[index]),
  ];
  return { name, columns: reordered(columns), rows: rows.map(reordered) };
}

// A class, or one of its lessons, as the sheets of a workbook. Names and fractions are text, and figures are numbers.
import type { OutputSheet } from "@core/fractions/report";
import { titleOf } from "../lessons/lesson.ts";
import { localTime } from "../words.ts";
import { answersTo, rollOf, type Standing } from "./answers.ts";
import { comparisonsOf } from "./change.ts";
import { type Evidence, evidenceIn, grouped, percentOf, type Tally, tallyOf } from "./evidence.ts";
import type { KeptLesson, SchoolClass } from "./gradebook.ts";
import { type Grid, gridOf, RECENT_ANSWERS } from "./grid.ts";
import { groupsOf } from "./groups.ts";
import { byName } from "./pupils.ts";

type Rows = OutputSheet["rows"];

/** A class's workbook has every answer of this many of its latest lessons. Each lesson's own workbook has all of its own. */
const LESSONS_IN_FULL = 10;
export const TOO_FEW = "poucas respostas";
export const STANDINGS: Record<Standing, string> = {
  finished: "entregou",
  begun: "parou no meio",
  missing: "não entregou",
};

export function classSheets(schoolClass: SchoolClass): OutputSheet[] {
  const evidence = evidenceIn(schoolClass, schoolClass.lessons);
  const latest = [...new Set(evidence.map(({ lesson }) => lesson).reverse())].slice(0, LESSONS_IN_FULL).reverse();
  return [
    ...gridSheets(gridOf(schoolClass.pupils, evidence, RECENT_ANSWERS)),
    handInSheet(schoolClass, [...schoolClass.lessons].reverse(), evidence),
    comparisonSheet(schoolClass),
    answerSheet("Respostas recentes", schoolClass, latest),
  ].filter(({ rows }, index) => index === 0 || rows.length > 0);
}

export function lessonSheets(schoolClass: SchoolClass, lesson: KeptLesson): OutputSheet[] {
  const evidence = evidenceIn(schoolClass, [lesson]);
  return [
    handInSheet(schoolClass, [lesson], evidence),
    ...gridSheets(gridOf(schoolClass.pupils, evidence)),
    answerSheet("Respostas", schoolClass, [lesson]),
  ].filter(({ rows }, index) => index === 0 || rows.length > 0);
}

function sheet(name: string, widths: Iterable<readonly [string, number]>, rows: Rows): OutputSheet {
  return { name, columns: [...widths].map(([heading, width]) => ({ heading, width })), rows };
}

const PUPIL = ["aluno", 30] as const;
const TALLY = Object.entries({ respostas: 12, "acertos de primeira": 12, "acertos (%)": 18 });

function percentCell(tally: Tally): number | string {
  return percentOf(tally) ?? (tally.asked > 0 ? TOO_FEW : "");
}

function tallyCells(tally: Tally): Rows[number] {
  return [tally.asked, tally.right, percentCell(tally)];
}

function gridSheets(grid: Grid): OutputSheet[] {
  const { columns, rows } = grid;
  return [
    sheet(
      "Tabela",
      [PUPIL, ...columns.map(({ name }) => [`${name} (%)`, 18] as const)],
      rows.map(({ pupil, cells }) => [pupil.name, ...cells.map(percentCell)]),
    ),
    sheet(
      "Habilidades",
      [PUPIL, ["habilidade", 30], ...TALLY],
      rows.flatMap(({ pupil, cells }) =>
        cells.flatMap((cell, index) =>
          cell.asked ? [[pupil.name, columns[index]?.name ?? "", ...tallyCells(cell)]] : [],
        ),
      ),
    ),
    sheet(
      "Grupos",
      [["dificuldade provável", 60], PUPIL, ["vezes", 10], ["oportunidades", 15]],
      groupsOf(grid).flatMap(({ misconception, members }) =>
        members.map(({ pupil, times, chances }) => [misconception.text, pupil.name, times, chances]),
      ),
    ),
  ];
}

function handInSheet(schoolClass: SchoolClass, lessons: readonly KeptLesson[], all: readonly Evidence[]): OutputSheet {
  const byLesson = grouped(all, ({ lesson }) => lesson);
  const rows = lessons.flatMap((lesson) => {
    const games = grouped(byLesson.get(lesson) ?? [], ({ pupil }) => pupil);
    const standings = new Map(rollOf(schoolClass, lesson).map(({ pupil, standing }) => [pupil.id, standing]));
    const pupils = byName(schoolClass.pupils.filter(({ id }) => standings.has(id) || games.has(id)));
    return pupils.map(({ id, name }) => {
      const own = games.get(id) ?? [];
      const standing = standings.get(id);
      const tally = tallyOf(own.flatMap(({ outcomes }) => outcomes));
      const details = own[0] ? [dateCell(own[0].startedAt), ...tallyCells(tally)] : ["", "", "", ""];
      return [titleOf(lesson.plan), name, standing ? STANDINGS[standing] : "fora da lista", ...details];
    });
  });
  return sheet("Entregas", [["aula", 34], PUPIL, ["situação", 16], ["data", 17], ...TALLY], rows);
}

function comparisonSheet(schoolClass: SchoolClass): OutputSheet {
  const rows = comparisonsOf(schoolClass).flatMap(({ columns, rows: pupils }) =>
    pupils.flatMap(({ pupil, cells }) =>
      cells.map(([before, after], index) => {
        const [from, to] = [percentOf(before), percentOf(after)];
        const change = from === undefined || to === undefined ? "" : to - from;
        return [pupil.name, columns[index]?.name ?? "", percentCell(before), percentCell(after), change];
      }),
    ),
  );
  const widths = { habilidade: 30, "antes (%)": 18, "depois (%)": 18, "diferença (pontos)": 12 };
  return sheet("Antes e depois", [PUPIL, ...Object.entries(widths)], rows);
}

function answerSheet(name: string, { pupils }: SchoolClass, lessons: readonly KeptLesson[]): OutputSheet {
  const rows = lessons.flatMap((lesson) => {
    const answers = grouped(answersTo(lesson), ({ pupil }) => pupil);
    return byName(pupils).flatMap((pupil) =>
      (answers.get(pupil.id) ?? []).map(({ startedAt, number, result }) => {
        const { question, skillName, chosen, rightFirstTime, seconds, misconception } = result;
        const asked = [number, skillName, question.prompt, chosen.join(" | "), question.options[question.answer]];
        const fared = [rightFirstTime ? "sim" : "não", chosen.length, seconds, misconception?.text ?? ""];
        return [pupil.name, titleOf(lesson.plan), dateCell(startedAt), ...asked, ...fared];
      }),
    );
  });
  const asked = {
    aula: 24,
    data: 17,
    número: 10,
    habilidade: 24,
    pergunta: 44,
    "respostas dadas": 18,
    "resposta certa": 12,
  };
  const fared = { "acertou de primeira": 12, tentativas: 12, segundos: 11, "dificuldade provável": 40 };
  return sheet(name, [PUPIL, ...Object.entries({ ...asked, ...fared })], rows);
}

function dateCell(seconds: number): { date: string } {
  return { date: localTime(1000 * seconds) };
}

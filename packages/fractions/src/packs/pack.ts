import { parse } from "@core/kit";
import * as v from "valibot";
import { LIMITS, type Question } from "../questions/question.ts";
import { checkRow } from "./check.ts";
import { checkHeader, readHeader } from "./header.ts";
import { questionOf } from "./played.ts";
import { COLUMNS, type Column, OPTION_COLUMNS, PackError, type Problem, problem, quoted } from "./problem.ts";
import { parseRows, type Row, tidied, withKeyResolved, withOptions } from "./row.ts";
import { type Line, readTable, type Table } from "./table.ts";
import { reviewRow, warnOfOnePad } from "./warnings.ts";

/** The most questions in a pack, characters in a prompt or hint and in an option, and bytes in all. */
export const PACK_LIMITS = { ...LIMITS, bytes: 1_000_000 } as const;

const EXPECTED = `Cada linha precisa das colunas ${COLUMNS.join(", ")} (a dica é opcional).`;

export interface Pack {
  /** Ready for `createGame`. */
  readonly questions: Question[];
  /** What a teacher should look at, and may leave as it is. */
  readonly warnings?: Problem[];
}

/** Reads a teacher's questions from CSV, or from cells copied out of a spreadsheet. Throws a `PackError` with every problem. */
export function parsePack(text: string): Required<Pack> {
  return packOf(readRows(text));
}

/**
 * The first half of `parsePack`, for an editor: the rows as they were typed, problems and all. It throws only if the
 * text cannot be cut into rows and columns.
 */
export function readRows(text: string): Row[] {
  if (parse(v.string(), text, "text").length > PACK_LIMITS.bytes)
    throw new PackError([problem("too-large", "O texto passa de 1 MB, que é o limite de um pacote de perguntas.")]);
  const table = readTable(text);
  if (!table) throw new PackError([problem("no-questions", `Não há uma tabela de perguntas aqui. ${EXPECTED}`)]);
  const { header, headings, openQuote } = table;
  const ofHeader = header ? checkHeader(headings, header.number) : [];
  if (ofHeader.length > 0) throw new PackError(ofHeader);

  // A title has no right option. A row above the header that has one is a question, sorted or pasted there.
  const strays = table.above.filter(
    (line) => typeof toRow(line, table).key === "number" && line.cells.filter(Boolean).length > 4,
  );
  const lines = [...strays, ...table.lines].filter((line) => isQuestion(line, table));
  checkCount(lines.length);
  const read = lines.map((line) => ({ row: toRow(line, table), fault: checkCells(line, table) }));
  if (!read.some(({ fault }) => fault) && openQuote === undefined) return read.map(({ row }) => row);
  // Nothing after an open quotation mark was cut in the right places.
  const sound = read.filter(({ row }) => (row.number ?? 0) < (openQuote ?? Number.POSITIVE_INFINITY));
  const unclosed = "Há aspas que abrem uma célula e não a fecham. Feche-as ou apague-as.";
  throw new PackError([
    ...sound.flatMap(({ row, fault }) => fault ?? checkRow(row)),
    ...(openQuote === undefined ? [] : [problem("open-quote", unclosed, { row: openQuote })]),
  ]);
}

/** The second half: rows become questions, or a `PackError` has every problem. */
export function packOf(typed: readonly Row[]): Required<Pack> {
  const rows = parseRows(typed);
  checkCount(rows.length);
  const problems = rows.flatMap(checkRow);
  if (problems.length > 0) throw new PackError(problems);
  const questions = rows.map(tidied).map(questionOf);
  return { questions, warnings: [...rows.flatMap((row) => reviewRow(row).warnings), ...warnOfOnePad(questions)] };
}

function checkCount(count: number): void {
  if (count === 0) throw new PackError([problem("no-questions", `Não há nenhuma pergunta. ${EXPECTED}`)]);
  if (count > LIMITS.questions)
    throw new PackError([problem("too-many", `São ${count} perguntas, e o limite é ${LIMITS.questions}.`)]);
}

/** Not a header repeated on a new page, nor a row with nothing but its number. */
function isQuestion({ cells }: Line, { headings }: Table): boolean {
  return (
    cells.some((cell, index) => cell !== "" && (headings[index] || index >= headings.length)) &&
    !isHeaderAgain(cells, headings)
  );
}

function isHeaderAgain(cells: readonly string[], headings: Table["headings"]): boolean {
  // One cell rules out nearly every row, and spares reading the rest.
  return /^(?:perg|enun|ques|prom)/i.test(cells[headings.indexOf("pergunta")] ?? "") && readHeader(cells) !== undefined;
}

function toRow({ number, cells }: Line, { headings }: Table): Row {
  const cell = (column: Column): string => cells[headings.indexOf(column)] ?? "";
  const row: Row = {
    number,
    prompt: cell("pergunta"),
    options: ["", "", ""],
    key: cell("correta"),
    hint: cell("dica"),
  };
  return withKeyResolved(withOptions(row, OPTION_COLUMNS.map(cell)));
}

/** A cell that no column takes would be lost, and usually means that the ones before it have slipped. */
function checkCells({ number: row, cells }: Line, { headings }: Table): Problem | undefined {
  const extra = cells.slice(headings.length).find(Boolean);
  const advice = "Se um texto contém o separador (vírgula ou ponto e vírgula), ponha-o entre aspas.";
  return extra
    ? problem("extra-cells", `${quoted(extra)} ficou depois da última coluna. ${advice}`, { row })
    : undefined;
}

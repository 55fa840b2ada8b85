import { checkRow } from "./check.ts";
import { isPromptHeading, readHeader } from "./header.ts";
import type { Line } from "./lines.ts";
import type { ColumnRole } from "./options.ts";
import { COLUMNS, OPTION_COLUMNS, type Problem, problem, quoted } from "./problem.ts";
import { MOST_OPTIONS, meanings, newRow, type Row, readKey } from "./row.ts";
import { withOptionsShuffled } from "./shuffle.ts";
import type { Table } from "./table.ts";

const NAMES = ["da pergunta", ...[..."ABCDE"].map((letter) => `da opção ${letter}`), "da resposta certa", "da dica"];
/** The row that Quizizz's template has under its header. */
const INSTRUCTIONS = /^Text of the question\b/i;

/** Whether the columns' roles are enough to make questions of. */
export function checkColumns({ columns, header, lines, firstRow, doubtful, isUnsure }: Table): Problem[] {
  const say = (message: string): Problem[] => [problem("bad-header", message, { row: header?.number ?? null })];
  const times = (role: ColumnRole): number => columns.filter((column) => column === role).length;
  if (isUnsure) return say("O jogo não reconheceu as colunas desta planilha. Diga qual coluna é qual.");
  const lastOption = OPTION_COLUMNS.findLastIndex(times);
  if (times("errada") > 0 && lastOption >= 0)
    return say("Há colunas de opções e também de respostas erradas. Use só um dos dois tipos.");
  if (times("errada") >= MOST_OPTIONS)
    return say("Cabem até quatro respostas erradas. Deixe as outras colunas de fora.");
  const needed = ["pergunta", "correta", ...OPTION_COLUMNS.slice(0, times("errada") ? 0 : Math.max(2, lastOption))];
  const problems = COLUMNS.flatMap((column, index) => {
    if (times(column) > 1) return say(`Há ${times(column)} colunas ${NAMES[index]}. Deixe só uma.`);
    return times(column) === 0 && needed.includes(column) ? say(`Falta a coluna ${NAMES[index]} (“${column}”).`) : [];
  });
  if (problems.length > 0 || doubtful === undefined) return problems;
  return lines.some(({ number, cells }) => number >= firstRow && cells[doubtful])
    ? say(`Diga se a coluna ${quoted(header?.cells[doubtful] ?? "")} é uma das opções. Cabem até cinco.`)
    : [];
}

/** A table's questions, with their keys as they were typed. */
export class TableRows {
  readonly lines: readonly Line[];
  readonly #table: Table;
  /** Where each role is, found once: a header may be far wider than the rows below it. */
  readonly #places = new Map<ColumnRole, number[]>();

  constructor(table: Table) {
    this.#table = table;
    for (const [index, role] of table.columns.entries())
      if (role) this.#places.set(role, [...(this.#places.get(role) ?? []), index]);
    this.lines = table.lines.filter((line) =>
      line.number < table.firstRow ? this.#isStray(line) : this.#isQuestion(line),
    );
  }

  rows(): Row[] {
    const rows = this.lines.map((line) => this.#toRow(line));
    // Such a file says nothing of the order, and would always have the key on the first pad.
    return this.#places.has("errada") ? withOptionsShuffled(rows) : rows;
  }

  /** Empty if every line was cut in the right places. Otherwise every problem, since these rows will reach no editor. */
  problemsOf(rows: readonly Row[]): Problem[] {
    const { openQuote } = this.#table;
    const faults = this.lines.map((line) => this.#checkCells(line));
    if (!faults.some(Boolean) && openQuote === undefined) return [];
    const unclosed = "Há aspas que abrem uma célula e não a fecham. Feche-as ou apague-as.";
    // Nothing after an open quotation mark was cut in the right places.
    const sound = rows.filter(({ number = 0 }) => number < (openQuote ?? Number.POSITIVE_INFINITY));
    return [
      ...sound.flatMap((row, index) => faults[index] ?? checkRow(row)),
      ...(openQuote === undefined ? [] : [problem("open-quote", unclosed, { row: openQuote })]),
    ];
  }

  #cell({ cells }: Line, role: ColumnRole): string {
    return cells[this.#places.get(role)?.[0] ?? -1] ?? "";
  }

  #toRow(line: Line): Row {
    const cell = (role: ColumnRole): string => this.#cell(line, role);
    const wrong = this.#places.get("errada")?.map((index) => line.cells[index] ?? "");
    const [options, key] = wrong
      ? [[cell("correta"), ...wrong.filter(Boolean)], 0 as const]
      : [OPTION_COLUMNS.map(cell), cell("correta")];
    return newRow({ number: line.number, prompt: cell("pergunta"), key, hint: cell("dica") }, options);
  }

  /** A title has no right option. A row above the header that has one is a question, sorted or pasted there. */
  #isStray(line: Line): boolean {
    const { header, hasNoStrays } = this.#table;
    if (hasNoStrays || !header || line === header || line.cells.filter(Boolean).length < 4) return false;
    const row = this.#toRow(line);
    return typeof row.key === "string" && (meanings(row).length > 0 || readKey(row.key, []).numeral !== undefined);
  }

  /** Not a header repeated on a new page, nor a row with nothing but its number. */
  #isQuestion(line: Line): boolean {
    const { columns, header } = this.#table;
    const prompt = this.#cell(line, "pergunta");
    // One cell rules out nearly every row, and spares reading the rest.
    const isHeader = isPromptHeading(prompt) && (INSTRUCTIONS.test(prompt) || readHeader(line.cells) !== undefined);
    const isCopy =
      header?.cells.length === line.cells.length && line.cells.every((cell, at) => cell === header.cells[at]);
    return !isHeader && !isCopy && line.cells.some((cell, index) => cell !== "" && columns[index] !== null);
  }

  /** A cell that no column takes would be lost, and usually means that the ones before it have slipped. */
  #checkCells({ number: row, cells }: Line): Problem | undefined {
    const extra = cells.slice(this.#table.columns.length).find(Boolean);
    const advice = "Se um texto contém o separador (vírgula ou ponto e vírgula), ponha-o entre aspas.";
    return extra
      ? problem("extra-cells", `${quoted(extra)} ficou depois da última coluna. ${advice}`, { row })
      : undefined;
  }
}

import { toCsv } from "../spreadsheet.ts";
import { OPTION_COLUMNS } from "./problem.ts";
import { answerOf, LETTERS, optionsOf, parseRows, type Row, readKey, tidied } from "./row.ts";

/** CSV that `readRows` reads back, and that a spreadsheet opens without turning its fractions into dates. */
export function formatPack(rows: readonly Row[]): string {
  return toCsv(cellsOfPack(rows));
}

/** The header, and a line for each row. There are columns for a fourth option and a fifth only if some row has one. */
function cellsOfPack(typed: readonly Row[]): string[][] {
  const rows = parseRows(typed);
  const columns = OPTION_COLUMNS.slice(
    0,
    rows.reduce((most, row) => Math.max(most, optionsOf(row).length), 3),
  );
  const lines = rows.map((row) => {
    const options = optionsOf(row);
    return [row.prompt, ...columns.map((_, index) => options[index] ?? ""), writtenKey(row), row.hint];
  });
  return [["pergunta", ...columns, "correta", "dica"], ...lines];
}

/** A letter, unless some other option is that letter. */
function writtenKey(typed: Row): string {
  const row = tidied(typed);
  const answer = answerOf(row);
  if (answer === undefined) return String(typed.key);
  const letter = LETTERS.charAt(answer);
  const { text = answer } = readKey(letter, optionsOf(row));
  return text === answer ? letter : `opção ${answer + 1}`;
}

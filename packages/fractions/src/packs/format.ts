import { toCsv } from "../csv.ts";
import type { OutputSheet } from "../spreadsheet.ts";
import { OPTION_COLUMNS } from "./problem.ts";
import { answerOf, LETTERS, optionsOf, parseRows, type Row, readKey, tidied } from "./row.ts";

/** CSV that `readRows` reads back, and that a spreadsheet opens without turning its fractions into dates. */
export function formatPack(rows: readonly Row[]): string {
  return toCsv([packSheet(rows)]);
}

/** The same table, for writing a workbook. There are columns for a fourth option and a fifth only if some row has one. */
export function packSheet(typed: readonly Row[]): OutputSheet {
  const rows = parseRows(typed);
  const columns = OPTION_COLUMNS.slice(
    0,
    rows.reduce((most, row) => Math.max(most, optionsOf(row).length), 3),
  );
  const lines = rows.map((row) => {
    const options = optionsOf(row);
    return [row.prompt, ...columns.map((_, index) => options[index] ?? ""), writtenKey(row), row.hint];
  });
  return {
    name: "Perguntas",
    columns: [
      { heading: "pergunta", width: 50 },
      ...columns.map((heading) => ({ heading, width: 15 })),
      { heading: "correta", width: 10 },
      { heading: "dica", width: 45 },
    ],
    rows: lines,
  };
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

// Where the questions are among a grid's lines, and which column is which.
import { type Header, readHeader } from "./header.ts";
import type { Grid, Line } from "./lines.ts";
import type { ColumnRole } from "./options.ts";
import { OPTION_COLUMNS } from "./problem.ts";
import { FEWEST_OPTIONS, MOST_OPTIONS, readKey } from "./row.ts";

/** Titles and notes that may stand above a header. */
const MOST_TITLES = 50;

export interface Table extends Grid, Header {
  readonly header?: Line;
  /** The number of the first row that may be a question. */
  readonly firstRow: number;
  /** Whether `columns` and `firstRow` are only a start, for the teacher to put right. */
  readonly isUnsure?: boolean;
  /** Whether the teacher has said where the questions start, so that nothing above is one. */
  readonly hasNoStrays?: boolean;
}

export function underHeader(grid: Grid): Table | undefined {
  for (const header of grid.lines.slice(0, MOST_TITLES)) {
    const read = readHeader(header.cells);
    if (read) return { ...grid, ...read, header, firstRow: header.number + 1 };
  }
  return undefined;
}

/**
 * With no header that is known, the columns must be in the usual order: prompt, options, key and perhaps a hint. The
 * number of options is the one under which most rows have a key. Of several grids, it takes the one that reads best.
 */
export function withoutHeader(grids: readonly Grid[]): Table | undefined {
  const readings = grids.map((grid) => {
    const whole = grid.lines.filter(({ cells }) => cells.filter(Boolean).length > FEWEST_OPTIONS);
    const start = whole.every(({ cells }) => /^(?:\d+[.)]?)?$/.test(cells[0] ?? "")) ? 1 : 0;
    const shapes = [3, 4, MOST_OPTIONS, FEWEST_OPTIONS]
      .map((count) => ({ count, fitting: whole.filter(({ cells }) => hasKeyAfter(count, cells.slice(start))) }))
      .sort((a, b) => b.fitting.length - a.fitting.length);
    return { grid, whole, start, shapes, fits: shapes[0]?.fitting.length ?? 0 };
  });
  const [best] = readings.sort((a, b) => b.fits - a.fits || b.whole.length - a.whole.length);
  const [first, shape, rival] = [best?.whole[0], best?.shapes[0], best?.shapes[1]];
  if (!best || !first || !shape) return undefined;

  const { grid, whole, start, fits } = best;
  const roles: ColumnRole[] = ["pergunta", ...OPTION_COLUMNS.slice(0, shape.count), "correta", "dica"];
  const columns = [...Array<ColumnRole>(start).fill(null), ...roles];
  const isSurelyAQuestion = (line: Line): boolean =>
    isLikeAQuestion(line) || (line === shape.fitting[0] && /[\d ]/.test(line.cells[start] ?? ""));
  const leading = whole.filter(({ number }) => number <= (shape.fitting[0]?.number ?? first.number));
  const heading = leading.findLast((line) => !isSurelyAQuestion(line));
  const isTied = fits > 0 && fits === rival?.fitting.length;
  const isUsual = shape.count === 3 && first.cells.length > start + 4 && /\?|\p{L} /u.test(first.cells[start] ?? "");
  // Between commas, an unquoted 0,5 passes for two options.
  const mayHaveSlipped =
    grid.separator === "," && shape.count > 3 && whole.some(({ cells }) => /\n0\n\d+\n/.test(cells.join("\n")));
  if (heading || isTied || mayHaveSlipped || (fits * 2 < whole.length && !isUsual)) {
    const firstRow = heading ? heading.number + 1 : first.number;
    return { ...grid, columns: fits > 0 ? columns : [], firstRow, isUnsure: true };
  }
  // Above the first whole row stand titles, and perhaps a question with cells missing.
  const partial = grid.lines.find((line) => line.cells.filter(Boolean).length > 1 && isLikeAQuestion(line));
  const firstRow = Math.min(partial?.number ?? first.number, first.number);
  return { ...grid, columns, firstRow };
}

function isLikeAQuestion({ cells }: Line): boolean {
  return cells.some((cell) => /\S \S.*\?$|(?:^|[^\d/])\d{1,3}\/\d{1,3}(?![\d/])/.test(cell.slice(-80)));
}

function hasKeyAfter(count: number, cells: readonly string[]): boolean {
  const [options, [key = "", hint = "", ...rest]] = [cells.slice(1, count + 1), cells.slice(count + 1)];
  // A lone number or letter is no prompt: the columns must be in another order.
  if (/^(?:\d+|.?)$/.test(cells[0] ?? "")) return false;
  const { text, letter = count, numeral = count + 1 } = readKey(key, options);
  // A lone letter among the options is the key, and one after the key shows that the options go on further. So does a
  // number after a key that is no letter.
  const isLetter = (cell: string): boolean => /^[a-e]$/i.test(cell);
  if (count > 3 && options.slice(3).some(isLetter) && !options.slice(0, 3).some(isLetter)) return false;
  if (rest.some(Boolean) || readKey(hint, options).letter !== undefined) return false;
  if (letter >= count && /^[\d/,.]+$/.test(hint)) return false;
  // Three numbers after a prompt are likelier to be options that lack a key.
  return text !== undefined || letter < count || (numeral <= count && count > FEWEST_OPTIONS);
}

import type { Cell } from "@core/snake";
import { columnOf, rowOf } from "../editing/cells.ts";
import { BRUSHES, paintedWith } from "../editing/painting.ts";
import type { Sheet } from "../editing/sheets.ts";
import { thingsAt } from "../editing/things.ts";
import type { WorkshopWords } from "../words/en.ts";

/** What a screen reader is told of the cell under the cursor: where it is, and what is on it. */
export function describeCell(words: WorkshopWords, sheet: Sheet, cell: Cell): string {
  const painted = BRUSHES.filter((brush) => paintedWith(sheet, brush).includes(cell));
  const names = [...thingsAt(sheet, cell).map(({ kind }) => kind), ...painted].map(
    (kind) => ({ ...words.tools, ...words.things })[kind][0],
  );
  return `${words.cursor(columnOf(cell) + 1, rowOf(cell) + 1)}: ${names.join(", ") || words.floor}`;
}

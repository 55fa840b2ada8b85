// 03/02/2026 was typed as 3/2 or as 2/3, by the language of the spreadsheet. One file has all its dates the same way round.
import { parse } from "@core/kit";
import { type Dated, readDate } from "./date.ts";
import { DATE_ORDER, type PackOptions } from "./options.ts";
import { type Choice, quoted } from "./problem.ts";
import { answerOf, optionsOf, parseRows, type Row, readKey, tidied, withKeyResolved, withOptions } from "./row.ts";
import { tidy } from "./text.ts";
import { areEqual } from "./value.ts";

type Order = NonNullable<PackOptions["dates"]>;

const ORDERS: readonly Order[] = ["day-first", "month-first"];
/** How many more dates must read above one than below it, before reading them as they are written is in doubt. */
const SUSPICIOUS = 4;

/**
 * The rows with every date turned back into a fraction. Give the `order` that the teacher chose. Without it, the order
 * is the one that the rows show. If they show none, dates are read day first, unless most would then be above one:
 * those are left as they are.
 */
export function withDatesUndone(typed: readonly Row[], order?: PackOptions["dates"]): Row[] {
  const rows = parseRows(typed);
  // `sheets.map(withDatesUndone)` passes an index.
  const chosen = parse(DATE_ORDER, typeof order === "number" ? undefined : order, "order");
  const lean = rows
    .flatMap(datesOf)
    .reduce((sum, date) => sum + (date.isOrdered ? 0 : Math.sign(date.first - date.second)), 0);
  const way = chosen ?? shownOrder(rows) ?? askedOrder(rows) ?? (lean < SUSPICIOUS ? "day-first" : undefined);
  return rows.map((row) => undone(row, way));
}

/** For rows that have dates. It has only one reading if the rows show the order, or if both give the same. */
export function askAboutDates(typed: readonly Row[]): Choice | undefined {
  const rows = typed.map(tidied);
  const isTwoWay = (date: Dated | undefined): boolean =>
    date !== undefined && !date.isOrdered && date.first !== date.second;
  const keyOf = (row: Row): string => optionsOf(row)[answerOf(row) ?? -1] ?? "";
  // The best example is one whose right answer hangs on the choice.
  const twoWay =
    rows.find((row) => isTwoWay(readDate(keyOf(row), optionsOf(row)))) ??
    rows.find((row) => datesOf(row).some(isTwoWay));
  const row = twoWay ?? rows.find((each) => datesOf(each).length > 0);
  if (!row) return undefined;
  const shown = twoWay ? shownOrder(rows) : "day-first";
  return {
    option: "dates",
    question: "A planilha trocou frações por datas. O que você tinha digitado? A escolha vale para todas as datas.",
    example: { prompt: row.prompt, options: optionsOf(row) },
    readings: (shown ? [shown] : ORDERS).map((value) => {
      const fractions = undone(row, value);
      const options = optionsOf(fractions);
      const answer = options[answerOf(fractions) ?? -1];
      const result = answer === undefined ? "Nenhuma opção seria a certa" : `A certa é ${quoted(answer)}`;
      return { value, label: options.join("; "), result };
    }),
  };
}

function datesOf(row: Row): Dated[] {
  const options = optionsOf(row);
  return [...options, String(row.key)].flatMap((cell) => readDate(tidy(cell), options) ?? []);
}

/** A month's Portuguese name shows the order, and so does a key that is an option under only one. They must all agree. */
function shownOrder(rows: readonly Row[]): Order | undefined {
  const signs = new Set<Order>();
  for (const row of rows.map(tidied)) {
    if (datesOf(row).some((date) => date.showsOrder)) signs.add("day-first");
    const { key } = row;
    if (typeof key === "number" || !/^\d+\/\d+$/.test(key) || readDate(key, [])) continue;
    const [only, other] = ORDERS.filter((order) => readKey(key, optionsOf(undone(row, order))).text !== undefined);
    if (only && !other) signs.add(only);
  }
  return signs.size === 1 ? [...signs][0] : undefined;
}

/** The order under which "Qual é equivalente a 3/5?" has a key worth 3/5. Too slight to spare a teacher the question. */
function askedOrder(rows: readonly Row[]): Order | undefined {
  const [only, other] = ORDERS.filter((order) =>
    rows.map(tidied).some((row) => {
      const [, asked] = /^Qual [^\d]*é (?:igual|equivalente) a ([\d /]+)\?$/.exec(row.prompt) ?? [];
      const [before, after] = [row, undone(row, order)].map((each) => optionsOf(each)[answerOf(each) ?? -1]);
      return asked !== undefined && after !== undefined && after !== before && areEqual(after, asked);
    }),
  );
  return other ? undefined : only;
}

function undone(row: Row, order: Order | undefined): Row {
  const options = optionsOf(row);
  const fraction = (cell: string): string => {
    const date = readDate(tidy(cell), options);
    if (!date || !(order || date.isOrdered)) return cell;
    return order === "month-first" && !date.isOrdered ? `${date.second}/${date.first}` : `${date.first}/${date.second}`;
  };
  const key = typeof row.key === "string" ? fraction(row.key) : row.key;
  return withKeyResolved(withOptions({ ...row, key }, options.map(fraction)));
}

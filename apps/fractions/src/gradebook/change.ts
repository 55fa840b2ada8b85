// Change over time: lesson by lesson, and from one diagnostic to another.
import { type Evidence, evidenceIn, grouped, percentOf, sumOf, type Tally, tallyOf } from "./evidence.ts";
import type { KeptLesson, Pupil, SchoolClass } from "./gradebook.ts";
import { type Column, gridOf } from "./grid.ts";

const MOST_PERIODS = 10;

/** One lesson, or several in a row where there are too many to show. */
export interface Period {
  /** When its first and last games began, in whole seconds since 1970. */
  readonly from: number;
  readonly to: number;
  readonly tally: Tally;
}

/** How one skill has gone, oldest first. A period with too few answers is joined to the next. */
export function timelineOf(evidence: readonly Evidence[], skill: string): Period[] {
  const lessons = [...grouped(evidence, ({ lesson }) => lesson).values()]
    .map((games) => ({
      from: games[0]?.startedAt ?? 0,
      to: games.at(-1)?.startedAt ?? 0,
      tally: sumOf(games.map(({ outcomes }) => tallyOf(outcomes.filter((outcome) => outcome.skill === skill)))),
    }))
    .filter(({ tally }) => tally.asked > 0);
  const together = Math.ceil(lessons.length / MOST_PERIODS);
  const periods: Period[] = [];
  let waiting: Period[] = [];
  for (const lesson of lessons) {
    waiting.push(lesson);
    if (waiting.length < together || percentOf(joined(waiting).tally) === undefined) continue;
    periods.push(joined(waiting));
    waiting = [];
  }
  if (waiting.length === 0) return periods;
  const isEnough = percentOf(joined(waiting).tally) !== undefined;
  return isEnough
    ? [...periods, joined(waiting)]
    : [...periods.slice(0, -1), joined([...periods.slice(-1), ...waiting])];
}

function joined(periods: readonly Period[]): Period {
  return {
    from: Math.min(...periods.map(({ from }) => from)),
    to: Math.max(...periods.map(({ to }) => to)),
    tally: sumOf(periods.map(({ tally }) => tally)),
  };
}

export type Pair = readonly [before: Tally, after: Tally];

export interface Comparison {
  readonly before: KeptLesson;
  readonly after: KeptLesson;
  /** A total counts only the pupils who have enough answers in that skill both times, so like is set beside like. */
  readonly columns: readonly (Omit<Column, "total"> & { readonly total: Pair; readonly pupils: number })[];
  readonly rows: readonly { readonly pupil: Pupil; readonly cells: readonly Pair[] }[];
}

export function diagnosticOf({ plan }: KeptLesson): { year: number; form: "A" | "B" } | undefined {
  return "recipe" in plan && plan.recipe.kind === "diagnostic" ? plan.recipe : undefined;
}

/**
 * For each school year with two diagnostics that have results, the one played first beside the one played last. One
 * that few pupils played, such as a trial or a second chance for the absent, does not take the place of the class's.
 */
export function comparisonsOf(schoolClass: SchoolClass): Comparison[] {
  const evidence = evidenceIn(schoolClass, schoolClass.lessons.filter(diagnosticOf));
  const byYear = grouped(new Set(evidence.map(({ lesson }) => lesson)), (lesson) => diagnosticOf(lesson)?.year);
  return [...byYear.values()].flatMap((all) => {
    const most = Math.max(...all.map(turnoutOf));
    const attended = all.filter((lesson) => 2 * turnoutOf(lesson) >= most);
    const [before, ...later] = attended.length > 1 ? attended : all;
    const after = later.at(-1);
    return before && after ? [compare(schoolClass, before, after)] : [];
  });
}

function turnoutOf({ results }: KeptLesson): number {
  return new Set(results.map(([pupil]) => pupil)).size;
}

function compare(schoolClass: SchoolClass, before: KeptLesson, after: KeptLesson): Comparison {
  const both = gridOf(schoolClass.pupils, evidenceIn(schoolClass, [before, after]));
  const [first, last] = [before, after].map((lesson) => gridOf(schoolClass.pupils, evidenceIn(schoolClass, [lesson])));
  const rows = both.rows.map(({ pupil }, row) => ({
    pupil,
    cells: both.columns.map(({ skill }): Pair => {
      const cellIn = (grid = both): Tally =>
        grid.rows[row]?.cells[grid.columns.findIndex((column) => column.skill === skill)] ?? tallyOf([]);
      return [cellIn(first), cellIn(last)];
    }),
  }));
  const columns = both.columns.map(({ skill, name }, index) => {
    const pairs = rows
      .flatMap(({ cells }) => cells.slice(index, index + 1))
      .filter((pair) => pair.every((tally) => percentOf(tally) !== undefined));
    const total: Pair = [sumOf(pairs.map(([tally]) => tally)), sumOf(pairs.map(([, tally]) => tally))];
    return { skill, name, total, pupils: pairs.length };
  });
  return { before, after, columns, rows };
}

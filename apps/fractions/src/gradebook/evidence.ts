// What a class's results say, read from their marks alone, so that no game is played again.
import type { KeptLesson, Outcome, SchoolClass } from "./gradebook.ts";
import { fromMarks } from "./marks.ts";

/** With three options, fewer first attempts than this say too little to put a percentage on. */
export const FEWEST_ANSWERS = 4;

/** The first attempts of one game that count. */
export interface Evidence {
  readonly pupil: number;
  readonly lesson: KeptLesson;
  /** In whole seconds since 1970. */
  readonly startedAt: number;
  readonly outcomes: readonly Outcome[];
}

export interface Tally {
  readonly asked: number;
  readonly right: number;
}

/** A lesson that asks everyone the same questions, in the same order. */
export function isFixed({ plan }: KeptLesson): boolean {
  return "questions" in plan || "recipe" in plan;
}

/**
 * Oldest first. Playing a fixed list again only shows that she remembers the answers, so a later game of one counts
 * just for the questions that no earlier game reached.
 */
export function evidenceIn({ legend }: SchoolClass, lessons: readonly KeptLesson[]): Evidence[] {
  const games = [...lessons].reverse().flatMap((lesson) => {
    const reached = new Map<number, number>();
    return inOrder(lesson).map(([pupil, startedAt, marks]): Evidence => {
      const all = fromMarks(legend, marks);
      const seen = reached.get(pupil) ?? 0;
      if (isFixed(lesson)) reached.set(pupil, Math.max(seen, all.length));
      return { pupil, lesson, startedAt, outcomes: seen > 0 ? all.slice(seen) : all };
    });
  });
  return games.sort((a, b) => a.startedAt - b.startedAt);
}

/** A lesson's results, oldest first. */
export function inOrder({ results }: KeptLesson): KeptLesson["results"] {
  return [...results].sort((a, b) => a[1] - b[1]);
}

export function tallyOf(outcomes: readonly Pick<Outcome, "isRight">[]): Tally {
  return { asked: outcomes.length, right: outcomes.filter(({ isRight }) => isRight).length };
}

export function sumOf(tallies: readonly Tally[]): Tally {
  const add = (a: Tally, b: Tally): Tally => ({ asked: a.asked + b.asked, right: a.right + b.right });
  return tallies.reduce(add, { asked: 0, right: 0 });
}

/** The share right at the first attempt, as a whole percentage. Undefined for too few answers. */
export function percentOf({ asked, right }: Tally): number | undefined {
  return asked < FEWEST_ANSWERS ? undefined : Math.round((100 * right) / asked);
}

/** In the order that their keys first come. */
export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

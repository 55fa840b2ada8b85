import { merged } from "./backup.ts";
import { type Gradebook, type KeptLesson, type Pupil, type Result, type SchoolClass, withClass } from "./gradebook.ts";
import { seedOf } from "./results.ts";

/**
 * Takes back the change that made `before` into `after`, which is undefined if it deleted the class. Whatever has
 * happened since stays, such as answers from a live room. Throws a `Refusal` if there is no longer room.
 */
export function undone(book: Gradebook, before: SchoolClass, after: SchoolClass | undefined): Gradebook {
  const latest = book.classes.find(({ id }) => id === before.id);
  if (!latest || !after) return merged(book, { classes: [before] });
  if (latest === after) return withClass(book, before.id, () => before);
  const pupils = latest.pupils.map((pupil) => asSheWas(pupil, twin(before.pupils, pupil), twin(after.pupils, pupil)));
  const lessons = latest.lessons.map((lesson) =>
    withoutAdded(lesson, twin(before.lessons, lesson), twin(after.lessons, lesson)),
  );
  // A game that changed hands goes back as far as it has got by now.
  const returned = before.lessons.map((lesson) => {
    const kept = new Set(twin(lessons, lesson)?.results);
    const taken = twin(latest.lessons, lesson)?.results.filter((result) => !kept.has(result)) ?? [];
    const further = taken.flatMap(([, ...rest]): Result[] => {
      const first = lesson.results.find((result) => seedOf(result) === seedOf([0, ...rest]));
      return first ? [[first[0], ...rest]] : [];
    });
    return { ...lesson, results: [...lesson.results, ...further] };
  });
  return merged(
    withClass(book, before.id, () => ({ ...latest, pupils, lessons })),
    { classes: [{ ...before, legend: latest.legend, lessons: returned }] },
  );
}

function twin<Item extends { readonly id: number }>(items: readonly Item[], { id }: Item): Item | undefined {
  return items.find((item) => item.id === id);
}

function asSheWas(pupil: Pupil, before?: Pupil, after?: Pupil): Pupil {
  if (!before || !after) return pupil;
  const isListed = before.isListed === after.isListed ? pupil.isListed : before.isListed;
  return { ...pupil, isListed, aliases: lessAdded(pupil.aliases, before.aliases, after.aliases) };
}

function withoutAdded(lesson: KeptLesson, before?: KeptLesson, after?: KeptLesson): KeptLesson {
  if (!before || !after || before === after) return lesson;
  const gameOf = (result: Result): string => `${result[0]} ${seedOf(result)}`;
  return {
    ...lesson,
    ...(lesson.pupils && { pupils: lessAdded(lesson.pupils, before.pupils, after.pupils) }),
    ...(lesson.settled && { settled: lessAdded(lesson.settled, before.settled, after.settled) }),
    results: lessAdded(lesson.results, before.results, after.results, gameOf),
  };
}

/** `items`, without those that `after` has and `before` has not. */
function lessAdded<Item>(
  items: readonly Item[],
  before: readonly Item[] = [],
  after: readonly Item[] = [],
  keyOf: (item: Item) => unknown = (item): Item => item,
): Item[] {
  const [had, has] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  return items.filter((item) => had.has(keyOf(item)) || !has.has(keyOf(item)));
}

// A child taps the wrong name, and only the teacher can say whose game it was.
import { type KeptLesson, LIMITS, Refusal, type Result, replaced, type SchoolClass } from "./gradebook.ts";
import { seedOf, withResult } from "./results.ts";

/**
 * Gives a game to another pupil or, with none, takes it out of the results. Its code still has the wrong name, so the
 * lesson remembers that the game is settled. Throws a `Refusal`.
 */
export function withGameGiven(schoolClass: SchoolClass, lessonId: number, game: Result, to?: number): SchoolClass {
  const seed = seedOf(game);
  const give = (lesson: KeptLesson): KeptLesson => {
    // It may have got further since it was listed.
    const latest = lesson.results.find((result) => result[0] === game[0] && seedOf(result) === seed);
    if (!latest || seed === undefined) return lesson;
    const others = lesson.results.filter((result) => result !== latest);
    if (others.filter(([pupil]) => pupil === to).length >= LIMITS.gamesOfPupilInLesson)
      throw new Refusal(`Um aluno pode ter até ${LIMITS.gamesOfPupilInLesson} partidas em uma aula.`);
    const [, ...rest] = latest;
    const results = to === undefined ? others : withResult(others, [to, ...rest]);
    return { ...lesson, results, settled: [...new Set([...(lesson.settled ?? []), seed])] };
  };
  if (to !== undefined && !schoolClass.pupils.some(({ id }) => id === to)) return schoolClass;
  return { ...schoolClass, lessons: replaced(schoolClass.lessons, lessonId, give) };
}

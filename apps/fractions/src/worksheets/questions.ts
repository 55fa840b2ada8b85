// Which questions go on paper.
import { createGame, generateQuestions, type Level, type Options, type Question, type State } from "@core/fractions";
import { Dice, seedRandom, shuffled } from "@core/kit";

/** A lesson, or anything else with a title and questions or practice. With neither, it is the game's own five. */
export interface Printable extends Pick<Options, "questions" | "practice" | "rules"> {
  readonly title: string;
}

/** Paper cannot follow a child's answers, so the teacher sets what practice would have found out. */
export interface PracticePlan {
  readonly count: number;
  /** Null climbs through the three levels. */
  readonly level: Level | null;
  readonly seed: number;
}

const LEVEL_COUNT = 3;

function gameOf({ questions, practice, rules }: Printable): State {
  return createGame({ questions, practice, rules });
}

export function defaultPlan(lesson: Printable): PracticePlan {
  const { level = 1 } = lesson.practice ?? {};
  const { practice, questions } = gameOf(lesson);
  return { count: practice?.count ?? questions.length, level: level === 1 ? null : level, seed: 1 };
}

/** A fixed list as it is. Practice takes its skills in turn, from easy to hard, and repeats no question. */
export function questionsOf(lesson: Printable, { count, level, seed }: PracticePlan): readonly Question[] {
  const { practice, questions, rules } = gameOf(lesson);
  if (!practice) return questions;
  const skills = shuffled(practice.skills, new Dice(seedRandom(seed, 0)));
  const stages = level ? 1 : LEVEL_COUNT;
  const perStage = Math.ceil(count / stages / skills.length);
  const stocks = skills.map((skill) => {
    const options = { skill, seed, rules, year: practice.year, level: level ?? undefined, unique: true };
    const stock = generateQuestions({ ...options, count: stages * perStage });
    return Array.from({ length: stages }, () => stock.splice(0, perStage));
  });
  return Array.from({ length: count }).flatMap(
    (_, index) => stocks[index % skills.length]?.[Math.floor((index * stages) / count)]?.shift() ?? [],
  );
}

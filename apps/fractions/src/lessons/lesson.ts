import { createGame, type PracticeOptions, type Question, type Skill, type State, type Year } from "@core/fractions";

export const MAX_TITLE_LENGTH = 60;

/** What makes a lesson a class's own: its pupils give their names, and can hand in. */
export interface Assignment {
  /** The lesson's id in the teacher's gradebook, which every hand-in carries. */
  readonly id: number;
  /** The class list. Where it is empty, pupils type their names. */
  readonly names: readonly string[];
}

/** A few words from which the engine makes the same questions on every device. */
export type Recipe =
  | { readonly kind: "diagnostic"; readonly year: Year; readonly form: "A" | "B" }
  | {
      readonly kind: "follow-up";
      readonly misconception: string;
      readonly skills: readonly Skill[];
      readonly year?: Year;
      readonly seed: number;
    };

export interface LessonSettings {
  /** May be empty. */
  readonly title: string;
  /** Null for unlimited. */
  readonly lives: number | null;
  /** The newest, unless it came in a code: a lesson that has been handed out keeps the rules it was made under. */
  readonly rules?: State["rules"];
  readonly assignment?: Assignment;
}

/** What a class is given to play instead of the game's own five questions: a list of questions, or practice. */
export type Lesson = LessonSettings &
  ({ readonly questions: readonly Question[]; readonly recipe?: Recipe } | { readonly practice: PracticeOptions });

/** Levels of the archipelago, by id. They have no lives, and `rules` is not theirs: each hand-in names its own. */
export type IslandLesson = LessonSettings & { readonly islands: readonly string[] };

export type AnyLesson = Lesson | IslandLesson;

/** Throws an `InputError` if the engine cannot play it. */
export function gameOf(lesson: Lesson, seed = 0): State {
  const content = "practice" in lesson ? { practice: lesson.practice } : { questions: lesson.questions };
  return createGame({ ...content, lives: lesson.lives, rules: lesson.rules, seed });
}

export function titleOf(lesson: LessonSettings | undefined): string {
  if (!lesson) return "Jogo original";
  return lesson.title || ("practice" in lesson ? "Treino" : "islands" in lesson ? "Ilhas" : "Perguntas da turma");
}

import { createGame, type PracticeOptions, type Question, type State } from "@core/fractions";

export const MAX_TITLE_LENGTH = 60;

/** What a class is given to play instead of the game's own five questions: a teacher's questions, or practice. */
export type Lesson = {
  /** May be empty. */
  readonly title: string;
  /** Null for unlimited. */
  readonly lives: number | null;
  /** The newest, unless it came in a code: a lesson that has been handed out keeps the rules it was made under. */
  readonly rules?: State["rules"];
} & ({ readonly questions: readonly Question[] } | { readonly practice: PracticeOptions });

/** Throws an `InputError` if the engine cannot play it. */
export function gameOf({ title: _, ...options }: Lesson, seed = 0): State {
  return createGame({ ...options, seed });
}

export function titleOf(lesson: Lesson | undefined): string {
  if (!lesson) return "Jogo original";
  return lesson.title || ("practice" in lesson ? "Treino" : "Perguntas da turma");
}

import type { ClassroomFrame } from "../classroom/frame.ts";
import type { Gradebook, KeptLesson, Pupil, SchoolClass } from "../gradebook/gradebook.ts";
import { TEACHER_HASH } from "../lessons/carriers.ts";

/** One address within the teacher's page. */
export interface Page {
  /** Drawn again whenever the gradebook changes, unless she may be typing in it. */
  readonly content: Node[];
  readonly hasForm?: boolean;
  /** Called when another takes its place. */
  leave?(): void;
}

/** What a page can ask of the window around it. */
export interface Frame {
  /** The page's own text, if it is the one-file game. */
  readonly ownText: string | undefined;
  readonly tell: ClassroomFrame["tell"];
  /** Goes to an address in place of this one, so that Back does not return to a form that has been sent. */
  replace(address: string): void;
  redraw(): void;
  /** Changes the gradebook, or else tells her why not. Returns whether it did. */
  change(change: (latest: Gradebook) => Gradebook): boolean;
  /** The same for a change that takes something away from a class, with a message from which it can be undone. */
  remove(schoolClass: SchoolClass, message: string, change: (latest: Gradebook) => Gradebook): void;
}

export function addressOf(...steps: readonly (string | number)[]): string {
  return [TEACHER_HASH, ...steps].join("/");
}

export function lessonAddress({ id }: SchoolClass, lesson: Pick<KeptLesson, "id">, step: string): string {
  return addressOf(id, "aulas", lesson.id, step);
}

export function pupilAddress({ id }: SchoolClass, pupil: Pupil): string {
  return addressOf(id, "resultados", "aluno", pupil.id);
}

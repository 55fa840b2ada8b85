import type { Lesson } from "../lessons/lesson.ts";

/** What a page of the classroom can ask of the window around it. */
export interface ClassroomFrame {
  /** The one being played; undefined for the game's own five questions. */
  lesson(): Lesson | undefined;
  start(lesson: Lesson | undefined): void;
  share(lesson: Lesson): void;
  /** Shows a message until the next one, with a button for `undo`. Several changes in a row can all be undone. "" shows none. */
  tell(message: string, undo?: () => void): void;
}

import { randomSeed } from "@core/shell/seed";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { freeId, withNewLesson } from "../gradebook/library.ts";
import { gradebook, secondsNow } from "../gradebook/store.ts";
import { hashFor } from "../lessons/carriers.ts";
import { encodeLesson } from "../lessons/code.ts";
import type { AnyLesson } from "../lessons/lesson.ts";
import type { Plan } from "../lessons/plan.ts";
import { type Frame, lessonAddress } from "./page.ts";

/** Adds a lesson to a class, for all of it or for some `pupils`, and goes on to sending it. */
export function addLesson(frame: Frame, schoolClass: SchoolClass, plan: Plan, pupils?: readonly number[]): void {
  const lesson = { id: freeId(gradebook(), randomSeed()), createdAt: secondsNow(), plan, ...(pupils && { pupils }) };
  if (frame.change((book) => withNewLesson(book, schoolClass.id, lesson)))
    frame.replace(lessonAddress(schoolClass, lesson, "enviar"));
}

/** Lets her play a lesson herself, with nothing to hand in. Back returns to her page. */
export function tryOut(lesson: AnyLesson): void {
  location.assign(hashFor(encodeLesson({ ...lesson, assignment: undefined })));
}

import type { Course } from "@core/snake/course";
import type { RecordedRun } from "../../race/pacer.ts";
import { offerSignedLink } from "../../shows/sharing-view.ts";
import type { Workshop } from "../context.ts";
import { clearOf } from "../stored/clear.ts";
import { courseLink } from "../stored/course-link.ts";
import { courseMark } from "./course-hud.ts";

/** `run` must clear its course from the start. */
export function shareCourse({ app, words }: Workshop, title: string, run: RecordedRun, back: () => void): void {
  const link = (name: string): string =>
    courseLink(run.options.course as Course, clearOf(run.options, run.turns), name);
  offerSignedLink(app, { title, about: words.aboutLink }, link, back);
}

export function watchCourse(workshop: Workshop, run: RecordedRun, close: () => void): void {
  workshop.app.watch({ ...run, mark: courseMark(workshop, run.options.course as Course) }, close);
}

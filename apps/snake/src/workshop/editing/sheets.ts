// Changes to a course as a whole: which stages it has, and in what order.
import { type Cell, StageGenerator } from "@core/snake";
import { type Course, type CourseStage, courseFromStage, parseCourse } from "@core/snake/course";
import { cellAt, columnOf, dropped, HEIGHT, replaced, rowOf } from "./cells.ts";

/** One stage, as it is edited. Only the first has a start of its own. */
export interface Sheet extends CourseStage {
  readonly start: Cell | null;
}

/** An apple straight ahead, so that a new stage can be cleared before anything is drawn. */
const BLANK = { version: 1, stages: [{ apples: [cellAt(7, 11)] }] };

export function blankCourse(): Course {
  return parseCourse(BLANK);
}

export function sheetOf({ stages, start }: Course, index: number): Sheet {
  return { ...(stages[index] as CourseStage), start: index === 0 ? start : null };
}

export function withSheet(course: Course, index: number, { start, ...stage }: Sheet): Course {
  return { ...course, start: start ?? course.start, stages: replaced(course.stages, index, stage) };
}

export function withStageAfter(course: Course, index: number, stage = blankCourse().stages[0] as CourseStage): Course {
  const { stages } = course;
  return { ...course, stages: [...stages.slice(0, index + 1), stage, ...stages.slice(index + 1)] };
}

/** The only stage is wiped instead. A stage that becomes the first starts where it used to be entered. */
export function withoutStage(course: Course, index: number): Course {
  const { stages } = course;
  if (stages.length === 1) return { ...blankCourse(), name: course.name, powerUps: course.powerUps };
  return { ...course, start: index === 0 ? entryAfter(course, 0) : course.start, stages: dropped(stages, index) };
}

/** Swaps a stage with the next. */
export function withStagesSwapped(course: Course, index: number): Course {
  const [one, other] = [course.stages[index], course.stages[index + 1]];
  if (!one || !other) return course;
  const stages = replaced(replaced(course.stages, index, other), index + 1, one);
  return { ...course, start: index === 0 ? entryAfter(course, 0) : course.start, stages };
}

/** Puts a stage of the Journey in place of one, and moves the portal before it over that stage's entry. */
export function withGeneratedStage(course: Course, index: number, seed: number, number: number): Course {
  const generated = courseFromStage(new StageGenerator(seed).stage(number));
  const powerUps = course.stages.length === 1 ? generated.powerUps : course.powerUps;
  const changed = withSheet({ ...course, powerUps }, index, sheetOf(generated, 0));
  if (index === 0) return changed;
  const before = sheetOf(course, index - 1);
  const portal = rowOf(generated.start) === HEIGHT - 1 ? columnOf(generated.start) - 1 : before.portal;
  return withSheet({ ...changed, start: course.start }, index - 1, { ...before, portal });
}

function entryAfter(course: Course, index: number): Cell {
  return cellAt(sheetOf(course, index).portal + 1, HEIGHT - 1);
}

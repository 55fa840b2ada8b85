import { parseCourseData } from "../api/course-schema.ts";
import type { Course } from "../model/course.ts";
import { readCourseText } from "./text/read.ts";

/**
 * Turns outside data, or a course's text form, into a course with every default filled in.
 * Throws an `InputError` that names the field or the line if it is damaged, too large or too new.
 */
export function parseCourse(value: unknown): Course {
  return parseCourseData(typeof value === "string" ? readCourseText(value) : value, "course");
}

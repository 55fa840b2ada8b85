import { ensure } from "@core/kit";
import type { Course } from "../model/course.ts";

/** Refuses what is plainly no course. Whether one is sound is for `parseCourse` to say. */
export function ensureCourse(course: Course): void {
  ensure(Array.isArray(course?.stages), "course", "must be a course, from parseCourse or COURSES");
}

import { ensure } from "@core/kit";
import type { Course } from "../model/course.ts";
import { ensureCourse } from "./ensure-course.ts";

/** From the least to the best. */
export const MEDALS: readonly Medal[] = Object.freeze(["bronze", "silver", "gold"]);
export type Medal = "bronze" | "silver" | "gold";

/** Gold is the par, silver is this many times as long, and bronze is any clear. */
const SILVER_SHARE = 1.5;

/** The longest clear that earns a medal, in milliseconds of game time. A course with no par gives only bronze. */
export function medalTime(course: Course, medal: Medal): number {
  ensureCourse(course);
  ensure(MEDALS.includes(medal), "medal", "must be one of MEDALS");
  return medal === "bronze" ? Number.POSITIVE_INFINITY : (course.parMs ?? 0) * (medal === "gold" ? 1 : SILVER_SHARE);
}

/** The best medal for clearing a course in this time. */
export function medalFor(course: Course, timeMs: number): Medal {
  ensureCourse(course);
  ensure(typeof timeMs === "number", "timeMs", "must be a number");
  return MEDALS.findLast((medal) => timeMs <= medalTime(course, medal)) ?? "bronze";
}

import { expect, test } from "vitest";
import { COURSES, checkCourse, formatCourse, medalFor, medalTime, solveCourse, surveyCourse } from "./index.ts";

const naming = (field) => expect.objectContaining({ name: "InputError", field: expect.stringMatching(`^${field}`) });

test.each([checkCourse, surveyCourse, formatCourse, solveCourse, medalFor, medalTime])(
  "%o refuses what is no course",
  (use) => {
    for (const course of [COURSES[COURSES.length], null, 7, {}]) expect(() => use(course)).toThrow(naming("course"));
  },
);

test("a medal or a time of the wrong kind is refused, and not taken for another", () => {
  expect(() => medalTime(COURSES[0], "Gold")).toThrow(naming("medal"));
  expect(() => medalFor(COURSES[0], null)).toThrow(naming("timeMs"));
});

import { expect, test } from "vitest";
import { COURSES, MEDALS, medalFor, medalTime } from "./index.ts";

const COURSE = { ...COURSES[0], parMs: 10_000 };

test("gold is the par, silver is half as long again, and any clear is bronze", () => {
  expect(MEDALS.map((medal) => medalTime(COURSE, medal))).toEqual([Number.POSITIVE_INFINITY, 15_000, 10_000]);
  const times = [10_000, 10_001, 15_000, 15_001];
  expect(times.map((ms) => medalFor(COURSE, ms))).toEqual(["gold", "silver", "silver", "bronze"]);
});

test("a course with no par gives only bronze", () => {
  expect(medalFor({ ...COURSE, parMs: null }, 1)).toBe("bronze");
});

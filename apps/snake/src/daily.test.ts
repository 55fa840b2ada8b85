import { expect, test } from "vitest";
import { dayAt, seedOf, streakOf } from "./daily.ts";

test("the day changes at midnight in São Paulo, and its seed is the same in every release", () => {
  const days = ["2027-01-01T02:59:59Z", "2027-01-01T03:00Z"].map((moment) => dayAt(Date.parse(moment)));
  expect(days).toEqual(["2026-12-31", "2027-01-01"]);
  expect(days.map(seedOf)).toEqual([20261231, 20270101]);
});

test.each([
  ["none played", [], 0],
  ["today alone", ["2028-03-01"], 1],
  ["up to yesterday, with today still to play", ["2028-02-28", "2028-02-29"], 2],
  ["over a leap day, in any order", ["2028-03-01", "2028-02-28", "2028-02-29"], 3],
  ["after a missed day", ["2028-02-27", "2028-02-28", "2028-03-01"], 1],
  ["ended two days ago", ["2028-02-27", "2028-02-28"], 0],
  ["with a day from a clock that was wrong", ["2031-01-01", "2028-03-01"], 1],
])("a streak: %s", (_, played, streak) => {
  expect(streakOf(played, "2028-03-01")).toBe(streak);
});

import { expect, test } from "vitest";
import { closingOf, dayAt, dayBefore, isDay } from "./calendar.ts";

test("the day changes at midnight in São Paulo", () => {
  expect(dayAt(Date.parse("2027-01-01T02:59:59.999Z"))).toBe("2026-12-31");
  expect(dayAt(Date.parse("2027-01-01T03:00Z"))).toBe("2027-01-01");
  expect(dayBefore("2028-03-01")).toBe("2028-02-29");
});

test.each([
  ["2026-12-31", "2027-01-01T01:00-03:00"],
  // The nights on which Brazil's last summer time began and ended.
  ["2018-11-03", "2018-11-04T01:00-02:00"],
  ["2019-02-16", "2019-02-17T01:00-03:00"],
])("%s closes at %s", (day, closing) => {
  expect(closingOf(day)).toBe(Date.parse(closing));
});

test("only a real date is a day", () => {
  expect(["2028-02-29", "2027-02-29", "2026-13-01", "26/12/2026", "2026-12-26T00"].filter(isDay)).toEqual([
    "2028-02-29",
  ]);
});

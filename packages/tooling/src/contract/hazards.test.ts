import { expect, test } from "vitest";
import { findHazards } from "./hazards.ts";

test.each([
  ["y=Math.sin(x)", "Math.sin"],
  ["y=Math.random()", "Math.random"],
  ["const{pow}=Math;", "Math"],
  ["y=x**2", "**"],
  ["t=Date.now()", "Date"],
  ["a.localeCompare(b)", "localeCompare"],
])("%s is a hazard", (code, hazard) => {
  expect(findHazards(code)).toEqual([hazard]);
});

test("exact arithmetic is not", () => {
  expect(findHazards("y=Math.floor(Math.sqrt(a*b)/Math.imul(c,3))")).toEqual([]);
});

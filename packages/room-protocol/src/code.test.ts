import { expect, test } from "vitest";
import { CODE_ALPHABET, readCode } from "./code.ts";

test.each(["KM7P4X", "km7p4x", " KM7 P4X\n", "km7-p4x", "Km7–p4x.", "ＫＭ７Ｐ４Ｘ", "\u200eKM7\u00a0P4X"])(
  "%j is the code KM7P4X",
  (typed) => {
    expect(readCode(typed)).toEqual({ code: "KM7P4X" });
  },
);

test.each([
  ["", { problem: "too-short" }],
  ["KM7P4", { problem: "too-short" }],
  ["KM7P4XX", { problem: "too-long" }],
  ["KM7P4o", { problem: "foreign", character: "O" }],
  ["KM🦆P4X", { problem: "foreign", character: "🦆" }],
])("%j is refused, and never taken for a near code", (typed, reading) => {
  expect(readCode(typed)).toEqual(reading);
});

test.each(["0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV", "4A"])("at most one of %s is in the alphabet", (alike) => {
  expect([...alike].filter((character) => CODE_ALPHABET.includes(character)).length).toBeLessThanOrEqual(1);
});

import { expect, test } from "vitest";
import { packText, TooLargeError, unpackText } from "./packed-text.ts";

const TEXT = Array.from({ length: 300 }, (_, index) => `fração ${index * index}`).join();

test("packed text is safe in an address, and comes back whole", () => {
  expect(packText(TEXT)).toMatch(/^[\w-]+$/);
  expect(unpackText(packText(TEXT), 10_000)).toBe(TEXT);
});

test("the limit counts bytes, and may be reached but not passed", () => {
  expect(unpackText(packText("ç".repeat(50)), 100)).toHaveLength(50);
  expect(() => unpackText(packText("ç".repeat(50)), 99)).toThrow(TooLargeError);
});

test("text that was cut short or changed is refused", () => {
  const packed = packText(TEXT);
  const changed = `${packed.slice(0, 400)}${packed[400] === "A" ? "B" : "A"}${packed.slice(401)}`;
  for (const damaged of [packed.slice(0, 400), changed]) expect(() => unpackText(damaged, 100_000)).toThrow();
});

import { readFileSync } from "node:fs";
import { OUTFITS } from "@core/fractions/adventure";
import { expect, test } from "vitest";
import { PLUMAGES } from "./colours.ts";
import { HATS } from "./hats.ts";
import { dressSheet } from "./sheet.ts";

const SHEET = readFileSync(new URL("../../../public/sprites/duck.svg", import.meta.url), "utf8");
const GREENS = [...PLUMAGES.green.body, ...PLUMAGES.green.trim];

test.each(Object.keys(OUTFITS.hat).slice(1))("the %s hat is on all eight frames of a taller sheet", (hat) => {
  const dressed = dressSheet(SHEET, { hat, colour: "green" });
  expect(dressed.split(HATS[hat].markup)).toHaveLength(9);
  expect(dressed).toContain('height="88" viewBox="0 -24 512 88"');
});

test.each(Object.keys(OUTFITS.colour).slice(1))("a %s duck has no green left", (colour) => {
  const dressed = dressSheet(SHEET, { hat: "none", colour });
  expect(GREENS.filter((green) => SHEET.includes(green) && !dressed.includes(green))).toEqual(GREENS);
  expect(dressed).toContain(`stop-color="${PLUMAGES[colour].body[0]}"`);
});

import { AGES, builtInTables } from "@core/pet";
import { expect, test } from "vitest";
import { writing } from "../places/writing.ts";
import { BUILDS } from "../rabbit/builds.ts";
import { CAREERS } from "./careers.ts";
import { FATES } from "./fates.ts";
import { inscription } from "./picture.ts";

const pictures = { ...CAREERS, ...FATES };

test("every ending has a picture of its own, at any age", () => {
  const ids = builtInTables().story.endings.map(({ id }) => id);
  expect(Object.keys(pictures).sort()).toEqual([...new Set(ids)].sort());
  for (const age of AGES) {
    const drawn = Object.values(pictures).map((picture) => JSON.stringify(picture("Pingo", BUILDS[age])));
    expect(new Set(drawn).size).toBe(drawn.length);
    expect(drawn.join()).not.toContain("NaN");
  }
});

test("a name is carved in capitals that fit, or not at all", () => {
  expect(inscription("Zé", 0, 0, 100, 20)).toEqual(writing("ZÉ", 0, 0, 20));
  expect(inscription("Pingo de Ouro Jr.", 0, 0, 100, 20).size).toBeCloseTo(0.67);
  for (const name of ["うさぎ", "Pingo 🐰", "a|b"])
    expect(inscription(name, 0, 0, 200, 20)).toEqual(writing("R.I.P.", 0, 0, 20));
});

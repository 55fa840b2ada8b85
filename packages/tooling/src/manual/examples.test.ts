import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examplesOf } from "../release/examples.ts";
import { ENGINES, ROOT } from "../release/package.ts";

const PAGES = [
  "README.md",
  ...ENGINES.map((engine) => `packages/${engine}/README.md`),
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

test("every program in the manual that imports an engine is among the examples that are compiled and run", () => {
  const checked = ENGINES.flatMap((engine) => examplesOf(engine)).map(({ code }) => code);
  const importsAnEngine = new RegExp(`from "@core/(${ENGINES.join("|")})`);
  const unchecked = PAGES.filter((page) =>
    [...readFileSync(join(ROOT, page), "utf8").matchAll(/^ *```\w*\n(.*?)^ *```/gms)].some(
      ([, code]) => importsAnEngine.test(code) && !checked.includes(code),
    ),
  );
  expect(unchecked).toEqual([]);
});

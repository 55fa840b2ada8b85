import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../release/package.ts";
import { findCircles } from "./circles.ts";
import { importsIn, importsUnder } from "./imports.ts";

const PACKAGES = ["apps", "packages"].flatMap((group) =>
  readdirSync(join(ROOT, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${group}/${name}`),
);

test.each(PACKAGES)("imports go one way in %s", (name) => {
  expect(findCircles(importsUnder(join(ROOT, name, "src")))).toEqual([]);
});

test("the check sees the real imports, in subfolders too, and none of a test's", () => {
  const imports = importsUnder(join(ROOT, "packages/tooling/src"));
  expect(imports.filter(({ to }) => to.startsWith("circles/"))).toEqual([
    { from: "circles/circles.ts", to: "circles/imports.ts" },
  ]);
});

const circlesIn = (files) => findCircles(Object.entries(files).flatMap(([file, code]) => importsIn(file, code)));

test.each([
  'import { a } from "./a.ts";',
  'import type { A } from "./a.ts";',
  'import "./a.ts";',
  'export type { A } from "./a.ts";',
  'export * from "./a.ts";',
  'const load = () => import("./a.ts");',
  'type A = import("./a.ts").A;',
])("%s closes a circle", (code) => {
  expect(circlesIn({ "a.ts": 'import "./b.ts";', "b.ts": code })).toEqual(["a.ts imports b.ts, b.ts imports a.ts"]);
});

test("folders can make a circle where no files do, at any depth", () => {
  expect(circlesIn({ "in/x/a.ts": 'import "../y/a.ts";', "in/y/b.ts": 'import "../x/deep/b.ts";' })).toEqual([
    "in/x/a.ts imports in/y/a.ts, in/y/b.ts imports in/x/deep/b.ts",
  ]);
});

test("a file beside a folder is above it or below it, and never both", () => {
  const layered = {
    "main.ts": 'import "./scene/a.ts";',
    "scene/b.ts": 'import "../layout.ts"; // import "../main.ts"',
  };
  expect(circlesIn(layered)).toEqual([]);
  expect(circlesIn({ ...layered, "layout.ts": 'import "./main.ts";' })).toEqual([
    "layout.ts imports main.ts, main.ts imports scene/a.ts, scene/b.ts imports layout.ts",
  ]);
});

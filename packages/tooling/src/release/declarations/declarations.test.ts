import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ENGINES, folderOf } from "../package.ts";
import { findBreaks } from "./breaks.ts";
import { GAINED_IDS } from "./gained-ids.ts";
import { builtDeclarations, KEPT, keepDeclarations, keptDeclarations, keptReleases } from "./kept.ts";

const scratch = mkdtempSync(join(tmpdir(), "fliperama-"));
writeFileSync(join(scratch, "package.json"), '{ "type": "module" }');
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(ENGINES)("code written for any release of @core/%s compiles against today's build", (engine) => {
  expect(keptReleases(engine)).toContain(`${engine}-v0.1.0`);
  const today = builtDeclarations(folderOf(engine));
  for (const release of keptReleases(engine))
    expect(findBreaks(keptDeclarations(join(KEPT, release)), today, GAINED_IDS[engine]), release).toEqual([]);
});

test("a release's declarations are kept whole, and only once", async () => {
  const kept = await keepDeclarations(folderOf("fractions"), scratch);
  expect(findBreaks(builtDeclarations(folderOf("fractions")), keptDeclarations(kept), [])).toEqual([]);
  await expect(keepDeclarations(folderOf("fractions"), scratch)).rejects.toThrow("never overwritten");
});

describe("Snake's first release, edited", () => {
  const release = join(KEPT, "snake-v0.1.0");
  function breaksAfter(edits, gained = []) {
    const folder = mkdtempSync(join(scratch, "edited-"));
    cpSync(release, folder, { recursive: true });
    for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".d.ts"))) {
      const text = readFileSync(join(folder, name), "utf8");
      writeFileSync(
        join(folder, name),
        edits.reduce((edited, [from, to]) => edited.replace(from, to), text),
      );
    }
    return findBreaks(keptDeclarations(release), keptDeclarations(folder), gained).sort();
  }
  const NEW_IDS = [
    ['"game-over"]', '"game-over", "tired"]'],
    ['"rival", "turret"]', '"rival", "turret", "fog"]'],
    ["RULES_VERSIONS: readonly [1]", "RULES_VERSIONS: readonly [1, 2]"],
    ['readonly type: "portal-opened";', 'readonly type: "portal-opened" } | { readonly type: "yawned";'],
  ];

  test("a lost field, a required option, a narrower parameter and a dropped export each break it", () => {
    expect(
      breaksAfter([
        ["  timeMs: number;", ""],
        ["interface StageToSolve {", "interface StageToSolve { readonly patience: number;"],
        ["parseState(value: unknown)", "parseState(value: object)"],
        [", verifyReplay }", " }"],
      ]),
    ).toEqual([
      "ArenaState.timeMs: is gone",
      "JourneyState.timeMs: is gone",
      "StageToSolve.patience: is new, and required",
      "parseState(value): may no longer be unknown",
      "verifyReplay: no longer exported",
    ]);
  });

  test("a list may gain an id only if that very id is written down for that very list", () => {
    const gained = [
      { list: "GameEvent[refused].reason", id: "tired" },
      { list: "ElementId", id: "fog" },
      { list: "*.rules", id: 2 },
      { list: "GameEvent.type", id: "yawned" },
    ];
    expect(breaksAfter(NEW_IDS, gained)).toEqual([]);
    const mistaken = [{ list: "GameEvent[refused].reason", id: "fog" }, { list: "Cause", id: "tired" }, gained[2]];
    expect(breaksAfter(NEW_IDS, mistaken)).toEqual([
      'ElementId: gained "fog", which gained-ids.ts does not list',
      'GameEvent.type: gained "yawned", which gained-ids.ts does not list',
      'GameEvent[refused].reason: gained "tired", which gained-ids.ts does not list',
    ]);
  });

  test("an import that does not resolve is not taken for a type that fits", () => {
    const edit = ["type Cell = number;", 'type Cell = import("./missing.js").Cell;'];
    expect(breaksAfter([edit]).join()).toContain("Cannot find module");
  });
});

// Each row is a released declaration, today's, and the break between them if there is one. `X` is what it exports.
const CHANGES = [
  ["interface X { a?: 1 }", "interface X {}", "X.a: is gone"],
  ["interface X { a?: 1 }", "interface X { a: 1 }", "X.a: is now required"],
  ["interface X { readonly a: 1 }", "interface X { readonly a?: 1 }", "X.a: is now optional"],
  ["interface X { a: 1 }", "interface X { readonly a: 1 }", "X.a: is now readonly"],
  ["interface X { a: 1[] }", "interface X { a: readonly 1[] }", "X.a: is now readonly"],
  ["interface X { a: string }", "interface X { a: string | null }", "X.a: may now be null"],
  ["interface X { a: string }", "interface X { a: any }", "X.a: is now any"],
  ["interface X { a: 1; next: X | null }", "interface X { a: 1; next: X }", "X.next: may no longer be null"],
  ["interface X { readonly a: 1 }", "interface X { a: 1; b?: 2 }"],
  ["interface X<T> { a: T }", "interface X<T extends string> { a: T }", "X<T>: may no longer be unknown"],
  ["type X<T> = { a: T }", "type X<T, U> = { a: T; b?: U }", "X: has more type parameters"],
  ["type X<T> = { a: T }", "type X<T, U = 1> = { a: T; b?: U }"],
  ["type X = Record<string, 1>", "type X = { a?: 1 }", "X[]: is gone"],
  ["type X = [1, ...1[]]", "type X = 1[]", "X: has another length"],
  ['type X = { t: "a" | "b" } | { t: "c" }', 'type X = { t: "a" } | { t: "b" | "c" }'],
  ['type X = { t: "a" } | { t: "b" }', 'type X = { t: "a" }', 'X.t: may no longer be "b"'],
  ["type X = { a: 1 } | { b: 1 }", "type X = { a: 1 } | { b: 1 } | { c: 1 }", "X.a: is gone"],
  ['const X: readonly ["a", "b"]', 'const X: readonly ["b", "a"]', 'X[0]: may no longer be "a"'],
  ['const X: readonly ["a", "b"]', 'const X: readonly ["a"]', "X: has another length"],
  ["const X: { a: { readonly b: 1 } }", "const X: { a: { readonly b: 1; c: 1 } }", "X.a.c: is new, and required"],
  ["const X: { readonly a: 1 }", "const X: { readonly a: 1; b: 2 }"],
  ["const X: Map<1, { a?: 1 }>", "const X: Map<1, {}>", "X<>.a: is gone"],
  ["const X: 1", "type X = 1", "X: no longer exported"],
  ["function X(a?: 1): void", "function X(a: 1 | undefined): void", "X: needs more arguments"],
  ["function X(a: 1, b?: 1): void", "function X(a: 1): void", "X(b): is gone"],
  ["function X(a: readonly 1[]): void", "function X(a: 1[]): void", "X(a): may no longer be readonly"],
  ["function X(a: 1): 1", "function X(a: number, b?: 1): 1"],
  ["function X(): string", 'function X(): "a"', "X(): may no longer be string"],
  ['function X(): "a" | "b"', 'function X(): "a"', 'X(): may no longer be "b"'],
  ["function X(f: (a: 1) => void): void", "function X(f: (a: number) => void): void", "X(f)(a): may now be number"],
  ["function X<T extends 1>(a: T): T", "function X<T extends 1>(a: T): 1", "X(): may now be 1"],
  [
    "function X(a: unknown): a is 1",
    "function X(a: unknown): boolean",
    "X(): narrows its argument in only one of the two",
  ],
  [
    "function X(a: 1): 1; function X(a: number): number",
    "function X(a: number): number; function X(a: 1): 1",
    "X(): may now be number",
  ],
  ["class X { m(a: number): void }", "class X { m(a: 1): void }", "X.m(a): may no longer be number"],
  ["class X { constructor(a: number) }", "class X { constructor(a: 1) }", "X(a): may no longer be number"],
  ["class X { constructor() }", "class X { private constructor() }", "X: can no longer be called"],
  ["class X { a: 1 }", "class X { private a: 1 }", "X.a: is gone"],
  ["class X { static a: 1 }", "class X {}", "X.a: is gone"],
  ["class X { #private; a: 1 }", "class X { #private; a: 1; b: 2 }"],
];

describe("one declaration, changed", () => {
  let breaks = [];
  // One compilation serves every row, so each `X` takes its row's number.
  beforeAll(() => {
    const [released, today] = ["released", "today"].map((name, column) => {
      const rows = CHANGES.map((row, index) => row[column].replace(/\bX\b/g, `X_${index}_`));
      const file = join(scratch, `${name}.d.ts`);
      writeFileSync(
        file,
        rows.join("\n").replace(/(^|; )(?=const|function|class|type|interface)/gm, "$1export declare "),
      );
      return { ".": file };
    });
    breaks = findBreaks(released, today, []);
  });

  test.each(CHANGES.map((row, index) => [row[0], row[1], row[2], `X_${index}_`]))(
    "%s to %s",
    (_old, _now, expected, name) => {
      const found = breaks.filter((text) => text.startsWith(name)).map((text) => text.replace(name, "X"));
      if (expected) expect(found, breaks.join("\n")).toContain(expected);
      else expect(found).toEqual([]);
    },
  );
});

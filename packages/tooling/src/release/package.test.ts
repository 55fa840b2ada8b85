import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { run } from "../run.ts";
import { examplesOf, keptExamples } from "./examples.ts";
import { ENGINES, entryPointsOf, folderOf, pack, ROOT, tag } from "./package.ts";

const scratch = mkdtempSync(join(tmpdir(), "fliperama with spaces-"));
const repository = join(scratch, "repository");
// No DOM or Node types, and no `skipLibCheck`: an engine's declarations must need nothing but the language.
const STRICT = { strict: true, noUncheckedIndexedAccess: true, module: "nodenext", lib: ["es2023"], types: [] };
// A list of ids may gain members. One released example counts two questions for each of `SKILLS`, which has gained two.
const COUNTS_THAT_GREW = { "1 18": "1 22" };

beforeAll(() => {
  run("git", ["init", "--quiet", repository], scratch);
  for (const setting of ["name", "email"]) run("git", ["config", `user.${setting}`, "test"], repository);
  run("git", ["commit", "--quiet", "--allow-empty", "--no-gpg-sign", "-m", "Start"], repository);
});
afterAll(() => rmSync(scratch, { recursive: true }));

function deadLinks(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .flatMap((file) =>
      [...readFileSync(join(folder, file), "utf8").matchAll(/\]\((?!https:|#)([^)#]+)/g)]
        .map(([, target]) => join(folder, dirname(file), target))
        .filter((target) => !existsSync(target)),
    );
}

/** A user's project outside the checkout, with the engine installed and its examples type-checked and compiled. */
function project(engine, origin, source, examples) {
  const folder = join(scratch, `${engine}-${origin}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: STRICT }));
  writeFileSync(join(folder, "console.d.ts"), "declare const console: { log(...values: unknown[]): void };");
  const entries = Object.keys(entryPointsOf(folderOf(engine)));
  const everyEntry = entries.map(
    (entry, index) => `export * as entry${index} from "@core/${engine}${entry.slice(1)}";`,
  );
  writeFileSync(join(folder, "entries.ts"), everyEntry.join("\n"));
  for (const [index, { code }] of examples.entries()) writeFileSync(join(folder, `${index}.ts`), code);
  const extras = examples.some(({ code }) => code.includes("fast-check")) ? ["fast-check@4"] : [];
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source, ...extras], folder);
  run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")], folder);
  return folder;
}

describe.each(ENGINES)("@core/%s", (engine) => {
  const examples = examplesOf(engine);
  const printed = (folder, programs = examples) =>
    programs.map((_, index) => run(process.execPath, [`${index}.js`], folder));
  let tarball = "";
  beforeAll(() => {
    tarball = pack(folderOf(engine), scratch);
  });

  test("its tarball passes publint and attw", async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
      level: "warning",
    });
    expect(messages).toEqual([]);
    const attw = join(folderOf("tooling"), "node_modules/@arethetypeswrong/cli/dist/index.js");
    expect(run(process.execPath, [attw, tarball, "--profile", "esm-only"], scratch)).toContain(`@core/${engine}`);
  });

  test("from its tarball, it needs no other @core package, and its examples run in Node and bundled for a browser", () => {
    expect(examples.length).toBeGreaterThan(2);
    const folder = project(engine, "tarball", tarball, examples);
    expect(readdirSync(join(folder, "node_modules/@core"))).toEqual([engine]);
    const installed = join(folder, "node_modules/@core", engine);
    expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "docs", "package.json"]);
    expect(readFileSync(join(installed, "README.md"), "utf8")).toContain(`](docs/${engine}-engine.md)`);
    expect(deadLinks(installed)).toEqual([]);
    expect(readFileSync(join(installed, "package.json"), "utf8")).not.toMatch(
      /@core\/(kit|tooling)|catalog:|workspace:/,
    );
    expect(printed(folder)).toEqual(examples.map(({ prints }) => prints));

    const [bundle] = buildSync({
      entryPoints: [join(folder, "0.js")],
      bundle: true,
      platform: "browser",
      write: false,
    }).outputFiles;
    const lines = [];
    runInNewContext(bundle.text, { console: { log: (...values) => lines.push(values.join(" ")) } });
    expect(lines.join("\n")).toBe(examples[0].prints);
  });

  test("the examples of every release still compile, and print what they did", () => {
    const released = keptExamples(engine);
    expect(released.length).toBeGreaterThan(2);
    expect(printed(project(engine, "released", tarball, released), released)).toEqual(
      released.map(({ prints }) => COUNTS_THAT_GREW[prints] ?? prints),
    );
  });

  test("from its git tag, which has no parent, its examples run too", () => {
    const label = tag(folderOf(engine), repository);
    expect(run("git", ["rev-list", "--count", label], repository)).toBe("1");
    expect(tag(folderOf(engine), repository)).toBe(label);
    expect(existsSync(join(repository, "dist"))).toBe(false);
    const folder = project(engine, "git", `git+${pathToFileURL(repository)}#${label}`, examples);
    expect(printed(folder)).toEqual(examples.map(({ prints }) => prints));
  });
});

test("a version that is tagged is never tagged again with other contents", () => {
  const label = tag(folderOf("pet"), repository);
  run("git", ["tag", "--force", label, tag(folderOf("snake"), repository)], repository);
  expect(() => tag(folderOf("pet"), repository)).toThrow("Raise the version");
});

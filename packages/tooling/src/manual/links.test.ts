import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROOT = new URL("../../../../", import.meta.url);
const DOCS = readdirSync(new URL("docs", ROOT))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const READMES = ["fractions", "snake", "pet"].map((engine) => `packages/${engine}/README.md`);

const proseOf = (file) => readFileSync(file, "utf8").replace(/^ *```.*?^ *```/gms, "");
const linksOf = (file) => [...proseOf(file).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, target]) => target);

/** As GitHub names them. */
const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(link) {
  const file = fileURLToPath(link);
  return existsSync(file) && (!link.hash || anchorsOf(file).includes(decodeURIComponent(link.hash.slice(1))));
}

test("every link in the manual leads to a file, and to a heading if it names one", () => {
  const dead = ["README.md", "CONTRIBUTING.md", ...READMES, ...DOCS].flatMap((page) => {
    const file = new URL(page, ROOT);
    return linksOf(file)
      .filter((target) => !leadsSomewhere(new URL(target, file)))
      .map((target) => `${page}: ${target}`);
  });
  expect(dead).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const listed = linksOf(new URL("README.md", ROOT));
  expect(DOCS.filter((page) => !listed.includes(page))).toEqual([]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ENGINES, folderOf, ROOT } from "./package.ts";

// Every name here is a promise for good. A new one is added to the list on purpose, and none is ever taken off.
const PROMISED = JSON.parse(readFileSync(join(ROOT, "fixtures/exports.json"), "utf8"));

async function exportsOf(folder, { types, default: code }) {
  const values = Object.keys(await import(pathToFileURL(join(folder, code)).href));
  const declared = [
    ...readFileSync(join(folder, types), "utf8").matchAll(
      /^export (?:type )?\{(.*?)\}|^export (?:declare )?\w+ (\w+)/gms,
    ),
  ].flatMap(([, list, one]) => one ?? list.match(/\w+(?=\s*(,|$))/g));
  return {
    values: values.sort().join(" "),
    types: declared
      .filter((name) => !values.includes(name))
      .sort()
      .join(" "),
  };
}

test.each(ENGINES)("@core/%s exports what it has promised, and nothing else", async (engine) => {
  const folder = folderOf(engine);
  const found = {};
  for (const [entry, files] of Object.entries(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).exports))
    found[entry] = await exportsOf(folder, files);
  expect(found).toEqual(PROMISED[engine]);
});

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { testDriver } from "@core/tooling/browser/drivers/test-driver";
import { bundleAsGlobal } from "@core/tooling/bundle";
import { describe, expect, test } from "vitest";

const ROOT = new URL("../../../../", import.meta.url);
const GOLDENS = readdirSync(new URL("fixtures", ROOT), { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /^[\w-]+\/v\d+\/golden.*\.json$/.test(path));

/** For a game that is not the main entry of a package of its name. */
const ENTRIES = {
  "fractions-adventure": "fractions/src/adventure/index.ts",
  "snake-match": "snake/src/match/index.ts",
};

const fixture = (path) => JSON.parse(readFileSync(new URL(`fixtures/${path}`, ROOT), "utf8"));

/** Calls `work` in the browser, with `data` and then the exports of each of these files of the packages. */
async function inBrowser(driver, files, work, data) {
  const names = files.map((_, index) => `module${index}`);
  for (const [index, file] of files.entries()) {
    const script = await bundleAsGlobal(fileURLToPath(new URL(`packages/${file}`, ROOT)), names[index]);
    // WebKit runs evaluated code many times slower than a page's own.
    const element = `Object.assign(document.createElement("script"), { text: ${JSON.stringify(script)} })`;
    await driver.evaluate(`document.head.append(${element})`);
  }
  return driver.evaluate(`(${work})(${JSON.stringify(data)}, ${names})`);
}

async function checkRuns(driver, golden, game) {
  const files = [
    ENTRIES[game] ?? `${game}/src/index.ts`,
    "tooling/src/contract/golden.ts",
    "tooling/src/contract/golden-calls.ts",
  ];
  const play = (file, engine, { hashRuns }, { withCalls }) => hashRuns(withCalls(engine), file);
  const hashes = await inBrowser(driver, files, play, golden);
  expect(golden.runs.filter(({ hash }, index) => hash !== hashes[index]).map(({ name }) => name)).toEqual([]);
}

async function checkStages(driver, golden, _, rules) {
  const generate = ({ seeds, stages, fields, version }, { StageGenerator }) =>
    seeds.map(({ seed }) => {
      const all = Array.from({ length: stages }, (__, index) => new StageGenerator(seed, version).stage(index + 1));
      return JSON.stringify(all.map((stage) => fields.map((field) => stage[field])));
    });
  const texts = await inBrowser(driver, ["snake/src/index.ts"], generate, { ...golden, version: rules });
  const hashes = texts.map((text) => createHash("sha256").update(text).digest("hex"));
  expect(hashes).toEqual(golden.seeds.map(({ sha256 }) => sha256));
}

async function checkViews(driver, golden, _, rules) {
  const { runs } = fixture(`pet/v${rules}/goldens/careless.json`);
  const actions = Object.keys(fixture(`pet/v${rules}/tables.json`).actions);
  const view = (given, { hashViews, hashIdling }) => ({ views: hashViews(...given), idle: hashIdling() });
  expect(await inBrowser(driver, ["pet/src/view-hashes.ts"], view, [runs, actions])).toEqual(golden);
}

const OTHER_FORMATS = { "golden-stages.json": checkStages, "golden-views.json": checkViews };

describe.each(["firefox", "webkit"])("in %s", (name) => {
  const driver = testDriver(name);

  test.for(GOLDENS)("%s gives its hashes", async (path, { skip }) => {
    const [game, version, file] = path.split("/");
    const check = OTHER_FORMATS[file] ?? checkRuns;
    await check((await driver()) ?? skip(), fixture(path), game, Number(version.slice(1)));
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Engine } from "./engine.ts";
import { type GoldenFile, hashRuns } from "./golden.ts";

const FIXTURES = new URL("../../../../fixtures/", import.meta.url);

/** Declares a test for each run that `npm run lab -- goldens` has recorded of a game, under any version of its rules. */
export function describeGoldens(game: string, engine: Engine): void {
  const paths = readdirSync(new URL(game, FIXTURES), { recursive: true, encoding: "utf8" })
    .map((path) => `${game}/${path.replaceAll("\\", "/")}`)
    .filter((path) => /\/goldens\/.*\.json$/.test(path));

  describe.each(paths)("%s", (path) => {
    const { fields, runs }: GoldenFile = JSON.parse(readFileSync(new URL(path, FIXTURES), "utf8"));
    test("every run plays as it was recorded", () => {
      const hashes = hashRuns(engine, { fields, runs });
      expect(runs.filter(({ hash }, index) => hash !== hashes[index]).map(({ name }) => name)).toEqual([]);
    });
  });
}

/** Declares the test that the engine's newest rules have been recorded. */
export function testNewestIsRecorded(game: string, engine: Engine): void {
  test("the newest rules have golden runs", () => {
    const folder = new URL(`${game}/v${engine.createGame({}).rules}/goldens`, FIXTURES);
    expect(readdirSync(folder).length).toBeGreaterThan(0);
  });
}

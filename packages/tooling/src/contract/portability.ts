import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { getQuickJS } from "quickjs-emscripten";
import { describe, expect, test } from "vitest";
import { findBrowser, launchBrowser } from "../browser/launch.ts";
import { bundleAsGlobal } from "../bundle.ts";
import type { GoldenFile } from "./golden.ts";
import { findHazards } from "./hazards.ts";

/** Declares the tests that an engine plays the same everywhere. `entry` is its index file. */
export function describePortability(entry: URL, goldenFile: URL): void {
  const golden: GoldenFile = JSON.parse(readFileSync(goldenFile, "utf8"));
  const hashes = golden.runs.map((run) => run.hash);
  const script = async (): Promise<string> =>
    [
      await bundleAsGlobal(fileURLToPath(entry), "engine"),
      await bundleAsGlobal(fileURLToPath(new URL("golden.ts", import.meta.url)), "golden"),
      `[...golden.hashRuns(engine, ${JSON.stringify(golden)})].join()`,
    ].join("\n");

  describe("the same game everywhere", () => {
    test("the engine uses no clock, no ambient randomness and no inexact maths", async () => {
      expect(findHazards(await bundleAsGlobal(fileURLToPath(entry), "engine", ["valibot"]))).toEqual([]);
    });

    test("golden runs give their hashes in Node", async () => {
      expect(runInNewContext(await script())).toBe(hashes.join());
    });

    test("golden runs give their hashes in QuickJS", async () => {
      expect((await getQuickJS()).evalCode(await script())).toBe(hashes.join());
    });

    test.skipIf(!findBrowser())("golden runs give their hashes in Chromium", async () => {
      const browser = await launchBrowser();
      try {
        const page = await browser.newPage();
        expect(await page.evaluate(await script())).toBe(hashes.join());
      } finally {
        await browser.close();
      }
    });
  });
}

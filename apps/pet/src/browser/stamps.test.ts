import { fileURLToPath } from "node:url";
import { testSite } from "@core/tooling/browser/test-site";
import { bundleAsGlobal } from "@core/tooling/bundle";
import { expect, test } from "vitest";

const open = testSite(new URL("../../dist", import.meta.url));
const script = await bundleAsGlobal(fileURLToPath(new URL("stamping.ts", import.meta.url)), "stamping");

test.each([
  ["changes", 1],
  ["changes", 2],
  ["costumes", 1],
  ["moods", 2],
  ["doings", 1],
  ["callers", 2],
])("stamps paint the %s as they are at ratio %d, with under half the shapes", async (group, deviceScaleFactor) => {
  const { page } = await open({ script, context: { deviceScaleFactor } });
  const { changed, shapes } = await page.evaluate((name) => stamping.compare(name), group);
  expect(changed).toEqual([]);
  expect(shapes.stamped).toBeLessThan(shapes.plain / 2);
});

test("stamps take at most 32 MB, and those left unused make room for more", async () => {
  const { page } = await open({ script });
  const [soon, later] = await page.evaluate(() => [stamping.grow(74), stamping.grow(110)]);
  expect(4 * soon).toBeGreaterThan(31e6);
  expect(4 * soon).toBeLessThanOrEqual(32e6);
  expect(4 * later).toBeGreaterThan(33e6);
});

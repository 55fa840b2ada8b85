import { readdirSync, readFileSync } from "node:fs";
import { findTooNew } from "@core/tooling/browser/support/check";
import { isTolerated } from "@core/tooling/browser/support/tolerated";
import { OLDEST } from "@core/tooling/browser/support/versions";
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, test } from "vitest";

const DIST = new URL("../dist/", import.meta.url);
const FOLDERS = ["./", "fractions/", "snake/", "pet/"];

// On a failure: do without the feature, use it behind `?.` or `@supports`, or give tolerated.ts the reason it is harmless.
test.each(FOLDERS)("%s is built of nothing that the oldest supported browsers lack", (path) => {
  const folder = new URL(path, DIST);
  const names = readdirSync(folder).filter((name) => /\.(js|css|html)$/.test(name));
  expect(names).toEqual(expect.arrayContaining(["index.html", "sw.js"]));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]));
  expect(Object.entries(findTooNew(files)).filter(([feature]) => !isTolerated(feature))).toEqual([]);
});

test.each(["README.md", "docs/browsers.md"])("%s states the oldest supported browsers", (page) => {
  expect(readFileSync(new URL(`../../../${page}`, import.meta.url), "utf8")).toContain(
    `Chrome ${OLDEST.chrome}, Firefox ESR ${OLDEST.firefox} and Safari ${OLDEST.safari}`,
  );
});

describe("an older browser", () => {
  const open = testSite(DIST);
  const context = { userAgent: "Mozilla/5.0 (Windows NT 6.1; rv:102.0) Gecko/20100101 Firefox/102.0" };

  test.each([...FOLDERS, new URL("fractions/ilha-das-fracoes.html", DIST).href])(
    "gets a message in both languages, and nothing else runs (page %#)",
    async (path) => {
      const { page, errors } = await open({ context, ready: "#too-old" }, path);
      expect(await page.innerText("body")).toMatch(/^Este navegador é antigo.*This browser is too old.*Safari \d+\.$/s);
      expect(await page.evaluate("[document.scripts.length, typeof gameState]")).toEqual([1, "undefined"]);
      expect(errors).toEqual([]);
    },
  );
});

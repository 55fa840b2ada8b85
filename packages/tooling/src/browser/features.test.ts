import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { DISABLED_FEATURES } from "./features.ts";

test("every feature that Playwright turns off stays off", async () => {
  // Node is no browser, and the report of a failed launch has the whole command line.
  const { message } = await chromium.launch({ executablePath: process.execPath }).catch((error) => error);
  const theirs = message.match(/--disable-features=([\w,]+)/)[1].split(",");
  expect(theirs.filter((feature) => !DISABLED_FEATURES.includes(feature))).toEqual([]);
});

import { afterAll } from "vitest";
import { BROWSERS, type BrowserName } from "./browsers.ts";
import type { Driver } from "./driver.ts";

/** One browser for the tests of a file, started when the first asks for it. They get nothing if it is not installed. */
export function testDriver(name: BrowserName): () => Promise<Driver> | undefined {
  let driver: Promise<Driver> | undefined;
  afterAll(async () => (await driver)?.close());
  return () => {
    if (BROWSERS[name].isInstalled()) driver ??= BROWSERS[name].launch();
    return driver;
  };
}

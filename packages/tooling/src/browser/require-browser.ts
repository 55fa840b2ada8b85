import { findBrowser, NO_BROWSER } from "./launch.ts";

/** The test runner's global setup: without a browser, CI fails, and anyone else is told what was skipped. */
export function setup(): () => void {
  const missing = !findBrowser();
  if (missing && process.env.CI === "true") throw new Error(NO_BROWSER);
  // Printed after the results, where it will be seen.
  return () => {
    if (missing) console.warn(`\n!!! THE BROWSER TESTS WERE SKIPPED. ${NO_BROWSER}\n`);
  };
}

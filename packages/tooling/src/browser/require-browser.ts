import { BROWSERS } from "./drivers/browsers.ts";

/** The test runner's global setup: without one of the browsers, CI fails, and anyone else is told what was skipped. */
export function setup(): () => void {
  const absent = Object.entries(BROWSERS).filter(([, browser]) => !browser.isInstalled());
  if (absent.length > 0 && process.env.CI === "true")
    throw new Error(absent.map(([, { missing }]) => missing).join("\n"));
  // Printed after the results, where it will be seen.
  return () => {
    for (const [name, { missing }] of absent)
      console.warn(`\n!!! THE TESTS IN ${name.toUpperCase()} WERE SKIPPED. ${missing}\n`);
  };
}

import { hasLibreOffice } from "./libreoffice.ts";

const MISSING = "LibreOffice was not found. Install it (apt-get install libreoffice-calc), or set SOFFICE_PATH.";

/** The test runner's global setup: without LibreOffice, CI fails, and anyone else is told what was skipped. */
export function setup(): (() => void) | undefined {
  if (hasLibreOffice()) return undefined;
  if (process.env.CI === "true") throw new Error(MISSING);
  // Printed after the results, where it will be seen.
  return () => console.warn(`\n!!! THE TESTS IN LIBREOFFICE WERE SKIPPED. ${MISSING}\n`);
}

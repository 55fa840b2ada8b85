import type { Browser } from "playwright-core";
import which from "which";
import { DISABLED_FEATURES } from "./features.ts";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const ON_MACOS = ["Chromium", "Google Chrome", "Microsoft Edge"].map(
  (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
);
const ON_WINDOWS = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap(
  (folder) =>
    folder ? [`${folder}/Google/Chrome/Application/chrome.exe`, `${folder}/Microsoft/Edge/Application/msedge.exe`] : [],
);

export const NO_BROWSER =
  "No Chromium, Chrome or Edge was found. Install one (on Debian: apt-get install chromium), or set BROWSER_PATH to it.";

/** An installed program: the one that a setting has `chosen`, or else the first in a usual place. */
export function findProgram(chosen: string | undefined, usual: readonly string[]): string | undefined {
  return (chosen ? [chosen] : usual).map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function findBrowser(): string | undefined {
  return findProgram(process.env.BROWSER_PATH, [...ON_PATH, ...ON_MACOS, ...ON_WINDOWS]);
}

export async function launchBrowser(flags: readonly string[] = []): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  // Playwright is slow to load, and most of the lab's commands never need it.
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", `--disable-features=${DISABLED_FEATURES.join()}`, ...flags],
  });
}

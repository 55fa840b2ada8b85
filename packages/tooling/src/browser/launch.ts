import { type Browser, chromium } from "playwright-core";
import which from "which";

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

/** The installed browser: the one named by BROWSER_PATH if that is set, or else the first in a usual place. */
export function findBrowser(): string | undefined {
  const { BROWSER_PATH } = process.env;
  const candidates = BROWSER_PATH ? [BROWSER_PATH] : [...ON_PATH, ...ON_MACOS, ...ON_WINDOWS];
  return candidates.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

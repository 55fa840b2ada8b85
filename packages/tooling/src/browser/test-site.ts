import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { type Listener, listen, staticSite } from "../serve.ts";
import { findBrowser, launchBrowser } from "./launch.ts";
import { Player, type Visit } from "./player.ts";

/** Every test runs under a sub-path, as on a school's or a code host's pages. */
const BASE = "/escola/jogos";

/** Serves a built folder to the tests of one file, which are skipped without a browser. Returns what opens a page of it. */
export function testSite<State>(folder: URL): (visit?: Visit, path?: string) => Promise<Player<State>> {
  let browser: Browser | undefined;
  let server: Listener | undefined;
  beforeAll(async () => {
    if (!findBrowser()) return;
    server = await listen(staticSite(fileURLToPath(folder), BASE));
    browser = await launchBrowser();
  });
  beforeEach(({ skip }) => skip(!browser));
  afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return (visit, path = "") => {
    if (!browser || !server) throw new Error("The site is only open while a test runs");
    return Player.open(browser, new URL(path, new URL(`${BASE}/`, server.url)).href, visit);
  };
}

import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { servedSite } from "@core/ranking/site";
import { scratchFolder } from "@core/ranking/testing/test-server";
import { findBrowser, launchBrowser } from "@core/tooling/browser/launch";
import { Player } from "@core/tooling/browser/player";
import { ROOT } from "@core/tooling/release/package";
import { run } from "@core/tooling/run";
import { listen, staticSite } from "@core/tooling/serve";
import { describe, expect, onTestFinished, test } from "vitest";

const SITE = join(ROOT, "apps/site/dist");

/** The site's own build, away from the one that other tests are using. */
function buildWith(GAMES) {
  const root = scratchFolder();
  const app = join(root, "apps/site");
  mkdirSync(app, { recursive: true });
  cpSync(join(ROOT, "apps/site/public"), join(app, "public"), { recursive: true });
  for (const path of ["apps/site/pictures", "apps/site/src", "apps/site/node_modules"])
    symlinkSync(join(ROOT, path), join(root, path), "junction");
  run(join(ROOT, "node_modules/.bin/tsx"), [join(ROOT, "apps/site/src/build.ts")], app, { GAMES });
  return join(app, "dist");
}

test("a build with GAMES holds nothing of the others but what retires them, as the server gives it", async () => {
  const folder = buildWith("Fractions, snake");
  const read = (file) => readFileSync(join(folder, file), "utf8");
  expect(read("index.html").match(/(?<=class="game" href=")\w+/g)).toEqual(["fractions", "snake"]);
  expect(readdirSync(join(folder, "pictures")).sort()).toEqual(["fractions.webp", "islands.webp", "snake.webp"]);
  const texts = readdirSync(folder, { recursive: true }).filter((file) => /\.(html|js|txt)$/.test(file));
  expect(texts.filter((file) => /\bPingo\b|grandstander/.test(read(file)))).toEqual([]);
  expect(texts.filter((file) => file.startsWith("pet"))).toHaveLength(2);
  for (const file of ["pet/index.html", "pet/sw.js"])
    expect(await (await staticSite(folder).request(file)).text()).toBe(
      await (await servedSite(SITE, ["pet"], true).request(file)).text(),
    );
});

describe.skipIf(!findBrowser())("a browser that kept Pingo", () => {
  test("loses him when he is left out, at his address or at the home page, and finds his save when he is back", async () => {
    let hidden = [];
    const server = await listen({ fetch: (request) => servedSite(SITE, hidden, false).fetch(request) });
    const browser = await launchBrowser();
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const address = `${server.url}pet/`;
    const player = await Player.open(browser, address, { ready: ".card", context: { serviceWorkers: "allow" } });
    const { page } = player;
    const kept = () =>
      page.evaluate(async () => {
        const scopes = (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope);
        return [...scopes, ...(await caches.keys())].filter((name) => name.endsWith("/pet/")).length;
      });
    const untilKept = () =>
      page.waitForFunction("navigator.serviceWorker.controller?.scriptURL.includes('/pet/')", undefined, {
        polling: 50,
      });
    for (const _ of ["the notice", "the adoption"]) await page.locator(".card .main").click();
    await player.wait(500);
    const { name, seed } = await player.state();

    for (const way of [address, server.url]) {
      await untilKept();
      expect(await kept()).toBe(2);
      hidden = ["pet"];
      await page.goto(way, { waitUntil: "commit" });
      if (way === address) await page.getByText("This game is not on this site").waitFor();
      await expect.poll(kept).toBe(0);
      expect((await page.goto(address)).status()).toBe(404);
      expect(await player.accessibilityFaults()).toEqual([]);

      hidden = [];
      await page.goto(address);
      await page.waitForFunction("window.gameState?.status === 'playing'", undefined, { polling: 50 });
      expect(await player.state()).toMatchObject({ name, seed });
    }
  });
});

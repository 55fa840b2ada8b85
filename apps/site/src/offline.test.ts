import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, launchBrowser } from "@core/tooling/browser/launch";
import { Player } from "@core/tooling/browser/player";
import { writeOfflineWorker } from "@core/tooling/build/offline";
import { precompress } from "@core/tooling/build/precompress";
import { listen, staticSite } from "@core/tooling/serve";
import { describe, expect, onTestFinished, test } from "vitest";

const BASE = "/escola/jogos";

/** A copy of the site under a sub-path, on a server that a test can stop or make answer as it likes, with service workers allowed. */
async function visit(path, ready = "canvas") {
  const folder = mkdtempSync(join(tmpdir(), "fliperama-"));
  cpSync(new URL("../dist", import.meta.url), folder, { recursive: true });
  const host = { answer: staticSite(folder, BASE).fetch };
  const server = await listen({ fetch: (request) => host.answer(request) });
  const browser = await launchBrowser();
  const running = [server];
  const stopServer = () => running.pop()?.close();
  onTestFinished(() => Promise.all([browser.close(), stopServer()]).then(() => rmSync(folder, { recursive: true })));
  const context = { serviceWorkers: "allow", viewport: { width: 640, height: 360 } };
  const player = await Player.open(browser, new URL(`${BASE}/${path}`, server.url).href, { ready, context });
  await until(player.page, path ? "navigator.serviceWorker.controller" : "caches.match(location.href)");
  return { player, page: player.page, folder, host, stopServer };
}

/** A reload in the middle of asking counts as not yet. */
function until(page, expression) {
  return expect
    .poll(() => page.evaluate(`(async () => Boolean(await (${expression})))()`).catch(() => false))
    .toBe(true);
}

async function publishUpdate({ page, folder }, game) {
  appendFileSync(join(folder, game, "main.js"), ";window.isUpdated = true;");
  await writeOfflineWorker(join(folder, game));
  await precompress(join(folder, game));
  await page.evaluate("navigator.serviceWorker.getRegistration().then((worker) => worker.update()).then(() => {})");
  await until(page, "(await navigator.serviceWorker.getRegistration()).waiting");
}

/** Lets the page look for an update three times. */
async function expectNoUpdate(page) {
  await page.evaluate("new Promise((done) => setTimeout(done, 3200))");
  expect(
    await page.evaluate(
      "navigator.serviceWorker.getRegistration().then(({ waiting }) => [!!waiting, !!window.isUpdated])",
    ),
  ).toEqual([true, false]);
}

describe.skipIf(!findBrowser())("after one visit", () => {
  test.each(["", "fractions/", "snake/", "pet/"])(
    "/%s can be installed, and opens whole with its server gone",
    async (path) => {
      const { player, page, stopServer } = await visit(path, path ? "canvas" : "main");
      const devtools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      // A test's window is always a private one.
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
      await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
      await stopServer();
      await page.goto(`${page.url()}?from=chat`);
      await until(
        page,
        path ? '"gameState" in window' : "[...document.images].every((image) => image.naturalWidth > 0)",
      );
      await until(page, '[...document.fonts].some(({ status }) => status === "loaded")');
      expect(player.errors).toEqual([]);
    },
  );

  test("to the home page and one game, which does not reload, the rest is shown as unavailable whenever the host fails", async () => {
    const { player, page, host, stopServer } = await visit("", "main");
    const home = page.url();
    const unavailable = () => page.locator(".unavailable h2").allInnerTexts();
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await page.click("[href='snake/']");
    await page.waitForSelector(".title");
    await page.evaluate("window.isFirstLoad = true");
    await until(page, "navigator.serviceWorker.controller?.scriptURL.endsWith('snake/sw.js')");
    await page.evaluate("new Promise((done) => setTimeout(done, 2200))");
    expect(await page.evaluate("window.isFirstLoad")).toBe(true);

    await page.goto(home);
    expect(await unavailable()).toEqual([]);
    const working = host.answer;
    for (const failing of [() => new Response("Bad gateway", { status: 502 }), () => new Promise(() => {})]) {
      host.answer = failing;
      await page.goto(`${home}index.html`);
      await expect.poll(unavailable).toEqual(["Ilha das Frações", "Pingo"]);
      await page.goto(`${home}snake`);
      await page.waitForSelector(".title");
    }
    host.answer = () => new Response("Bad gateway", { status: 502 });
    await page.goto(`${home}pet/`);
    expect(await page.innerText("h1")).toBe("No connection");
    expect(await player.accessibilityFaults()).toEqual([]);
    await page.getByRole("link", { name: "All games" }).click();
    await expect.poll(unavailable).toHaveLength(2);
    expect(await player.accessibilityFaults()).toEqual([]);
    await page.click("[href='pet/']");
    await page.waitForSelector(".retry");
    host.answer = working;
    await page.getByRole("button", { name: "Try again" }).click();
    await page.waitForSelector(".card");

    await stopServer();
    await page.goto(`${home}fractions`);
    expect(await page.innerText("h1")).toBe("No connection");
  });

  test("to the five questions, the home page leads to the map and a level with the server gone", async () => {
    const { player, page, stopServer } = await visit("", "main");
    await page.click("[href='fractions/']");
    await until(page, "navigator.serviceWorker.controller?.scriptURL.includes('fractions')");
    await stopServer();
    await page.goBack();
    await page.getByRole("link", { name: "Aventura nas ilhas" }).click();
    for (const name of ["Pular", "JOGAR"]) await page.getByRole("button", { name, exact: true }).click();
    await page.waitForSelector(".level:not([hidden])");
    await player.wait(100);
    expect(await page.evaluate("adventureState.tick")).toBeGreaterThan(0);
  });

  test("to a game alone, its address works offline without the slash, and the way home says why it fails", async () => {
    const { page, stopServer } = await visit("snake/");
    const address = page.url();
    await until(page, "(await navigator.serviceWorker.getRegistration('../'))?.active?.state === 'activated'");
    await stopServer();
    await page.getByRole("button", { name: "All games" }).click();
    await page.getByRole("button", { name: "Back" }).click();
    await page.waitForSelector(".title");
    await page.goto(
      `${address.slice(0, -1)}?from=chat#challenge=1&score=5&mode=classic&difficulty=normal&seed=4&stage=1&rules=1`,
    );
    await until(page, "gameState.mode === 'classic' && gameState.seed === 4");
  });

  test("practice opens offline, and nothing of the other games was fetched", async () => {
    const { player, page, stopServer } = await visit("fractions/");
    await stopServer();
    await page.reload();
    for (const name of ["Treino, perguntas", "TREINAR TUDO"]) await page.getByRole("button", { name }).click();
    expect((await player.state()).practice).toMatchObject({ count: 10 });
    const kept = await page.evaluate(
      "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((all) => all.map(({ url }) => url))",
    );
    expect(kept.filter((url) => !url.includes("/fractions/"))).toEqual([]);
  });

  test("an update waits through a run of Snake and its result, and comes on the title screen", async () => {
    const site = await visit("snake/");
    const { player, page } = site;
    for (const name of ["More", /^Classic/]) await page.getByRole("button", { name }).click();
    await player.press("ArrowLeft", 500);
    await publishUpdate(site, "snake");
    await player.wait(3000);
    await expectNoUpdate(page);
    await page.getByRole("button", { name: "Menu" }).click();
    await until(page, "window.isUpdated");
  });

  test("an update also waits for another tab's game", async () => {
    const site = await visit("fractions/");
    const { player, page } = site;
    await player.press("1", 100);
    await publishUpdate(site, "fractions");
    const idle = await page.context().newPage();
    await idle.goto(page.url());
    await expectNoUpdate(idle);
    expect((await player.state()).score).toBe(100);
    await page.close();
    await until(idle, "window.isUpdated");
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launch } from "@core/ranking/testing/process";
import { scratchFolder } from "@core/ranking/testing/test-server";
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, onTestFinished, test } from "vitest";

const FLAGS = ["--site", fileURLToPath(new URL("../dist", import.meta.url))];

test("the server prints its address, and serves the games and the leaderboard on one port", async () => {
  const { greeting, url, stop } = await launch({ DATA_DIR: scratchFolder() }, { flags: FLAGS });
  onTestFinished(() => stop());
  expect(greeting).toContain(`Fliperama is at ${url}\n`);
  const page = await fetch(`${url}fractions`);
  expect(page.url).toBe(`${url}fractions/`);
  expect(await page.text()).toContain("<title>Ilha das Frações</title>");
  expect((await fetch(`${url}nothing`)).status).toBe(404);

  const snake = await fetch(`${url}snake`);
  const [, api] = (await snake.text()).match(/name="ranking" content="(.*)"/);
  expect(await (await fetch(new URL(`${api}health`, snake.url))).json()).toEqual({ status: "ok" });
});

test("with GAMES set, the others are neither listed nor served, however their path is spelt", async () => {
  const { url, stop } = await launch({ DATA_DIR: scratchFolder(), GAMES: "Fractions, snake" }, { flags: FLAGS });
  onTestFinished(() => stop());
  const home = await (await fetch(url)).text();
  expect(home.match(/(?<=class="game" href=")\w+/g)).toEqual(["fractions", "snake"]);
  expect(home).not.toMatch(/pingo|pet/i);
  for (const path of ["pet/", "pet", "/pet/main.js", "PET/", "%70et/", "snake/..%2Fpet/", "pictures/pet.webp"])
    expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
  expect((await fetch(`${url}fractions/`)).status).toBe(200);
});

test("the home page's pictures weigh under 200 kB in all", () => {
  const folder = new URL("../dist/pictures/", import.meta.url);
  const sizes = readdirSync(folder).map((name) => readFileSync(new URL(name, folder)).length);
  expect(sizes).toHaveLength(4);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
});

describe("the home page", () => {
  const open = testSite(new URL("../dist", import.meta.url));

  test.each(["desktop", "phone-portrait"])("leads to each game from a sub-path, on a %s", async (device) => {
    const player = await open({ device, ready: "main" });
    expect(await player.accessibilityFaults()).toEqual([]);
    for (const name of ["Ilha das Frações", "Snake VS", "Pingo"]) {
      await player.page.getByRole("link", { name }).first().click();
      await player.page.waitForFunction(`"gameState" in window`, undefined, { polling: 50 });
      expect(await player.page.title()).toBe(name);
      await player.page.goBack();
    }
    await player.page.getByRole("link", { name: "Área do professor" }).click();
    await player.page.getByRole("link", { name: "Sair da área do professor" }).click();
    await player.page.waitForURL("**/escola/jogos/");
    expect(player.errors).toEqual([]);
  });

  test.each([
    [390, 780, "aside .door:not([hidden])"],
    [1366, 768, "aside .door:not([hidden]), .game"],
  ])("at %i by %i, shows %s without scrolling", async (width, height, parts) => {
    const { page } = await open({ ready: "main", context: { viewport: { width, height }, locale: "pt-BR" } });
    await page.evaluate("document.fonts.ready.then(() => {})");
    const bottoms = await page.$$eval(parts, (all) => all.map((part) => part.getBoundingClientRect().bottom));
    expect(bottoms.map((bottom) => bottom <= height)).toEqual(parts.includes(".game") ? Array(4).fill(true) : [true]);
  });

  test.each([
    ["fractions", "Todos os jogos"],
    ["snake", "All games"],
    ["pet", "All games"],
  ])("can be reached from %s", async (game, name) => {
    const player = await open({ ready: "canvas:visible, .card" }, `${game}/`);
    await player.page.waitForFunction(`"gameState" in window`, undefined, { polling: 50 });
    if (game === "fractions") await player.press("p");
    await player.page.getByRole("button", { name }).click();
    await player.page.waitForURL("**/escola/jogos/");
  });

  test("can be reached from the end of the five questions, by the house that only that screen has", async () => {
    const player = await open({ ready: "canvas:visible" }, "fractions/");
    const house = player.page.getByRole("button", { name: "Todos os jogos" });
    expect(await house.count()).toBe(0);
    await player.setRefreshRate(15);
    while ((await player.state()).status === "playing") for (const key of "123") await player.press(key, 1500);
    await player.wait(1500);
    expect(await player.page.locator("#ending button:visible").count()).toBe(4);
    expect(await player.page.locator("#toolbar button:visible").count()).toBe(3);
    await house.click();
    await player.page.waitForURL("**/escola/jogos/");
  });

  test("can be reached while Pingo is with the babysitter, or in another tab", async () => {
    const first = await open({ ready: ".card" }, "pet/");
    for (const name of ["I'm an adult", "Real time", "Adopt", "Options", "Call the babysitter"])
      await first.page.getByRole("button", { name }).click();
    const second = await first.secondTab();
    await first.page.getByRole("button", { name: "Bring him here" }).waitFor();
    for (const { page } of [first, second]) {
      await page.getByRole("button", { name: "All games" }).click();
      await page.waitForURL("**/escola/jogos/");
    }
  });

  // A classroom reaches the teacher's machine by plain HTTP, where a browser withholds workers, locks and more.
  test.each([
    ["fractions", (player) => player.press("1", 100), { score: 100 }],
    ["snake", (player) => player.page.getByRole("button", { name: "Journey" }).click(), { mode: "journey" }],
    ["pet", adopt, { status: "playing" }],
  ])("and %s play at an address that is not secure", async (game, begin, state) => {
    const player = await open({ ready: "main" });
    const { origin } = new URL(player.page.url());
    await player.page.route("http://escola.test/**", async (route) =>
      route.fulfill({
        response: await route.fetch({ url: route.request().url().replace("http://escola.test", origin) }),
      }),
    );
    await player.page.goto(player.page.url().replace(origin, "http://escola.test"));
    await player.page.click(`[href="${game}/"]`);
    await player.page.waitForFunction(`"gameState" in window && !isSecureContext`, undefined, { polling: 50 });
    await begin(player);
    await player.wait(500);
    expect(await player.state()).toMatchObject(state);
    expect(player.errors).toEqual([]);
    // A file that the game asks for late may still be on its way, and closing the page under it would throw.
    await player.page.goto("about:blank");
    await player.page.unrouteAll({ behavior: "wait" });
  });
});

async function adopt({ page }) {
  for (const _ of ["the notice", "the adoption"]) await page.locator(".card .main").click();
}

test.each([
  ["licences.txt", ["@fontsource/fredoka", "@fontsource/grandstander", "jsqr", "pako", "workbox-core"]],
  ["pet/licences.txt", ["@fontsource/grandstander", "pure-rand", "workbox-core"]],
  ["fractions/ilha-das-fracoes.html", ["@fontsource/fredoka", "jsqr", "valibot"]],
  ["../../ranking/dist/licences.txt", ["commander", "hono", "uqr"]],
])("%s holds our licence and those of what is bundled, each once", (file, packages) => {
  const text = readFileSync(new URL(`../dist/${file}`, import.meta.url), "utf8");
  expect(text.split("Fliperama (MIT)\n\nMIT License")).toHaveLength(2);
  for (const name of packages)
    expect(text.match(new RegExp(`^${name} [\\d.]+ \\(.*\\)\n\n.+`, "gm")), name).toHaveLength(1);
});

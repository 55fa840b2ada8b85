import { fileURLToPath } from "node:url";
import { launch } from "@core/ranking/testing/process";
import { scratchFolder } from "@core/ranking/testing/test-server";
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, onTestFinished, test } from "vitest";

test("the server prints its address, and serves the games and the leaderboard on one port", async () => {
  const flags = ["--site", fileURLToPath(new URL("../dist", import.meta.url))];
  const { greeting, url, stop } = await launch({ DATA_DIR: scratchFolder() }, { flags });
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

describe("the home page", () => {
  const open = testSite(new URL("../dist", import.meta.url));

  test.each(["desktop", "phone-portrait"])("leads to each game from a sub-path, on a %s", async (device) => {
    const player = await open({ device, ready: "main" });
    expect(await player.accessibilityFaults()).toEqual([]);
    for (const name of ["Ilha das Frações", "Snake VS", "Pingo"]) {
      await player.page.getByRole("link", { name }).click();
      await player.page.waitForFunction(`"gameState" in window`, undefined, { polling: 50 });
      expect(await player.page.title()).toBe(name);
      await player.page.goBack();
    }
    expect(player.errors).toEqual([]);
  });
});

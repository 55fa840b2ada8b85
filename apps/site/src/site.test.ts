import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, onTestFinished, test } from "vitest";

function start(PORT) {
  const script = fileURLToPath(new URL("start.ts", import.meta.url));
  const server = spawn(process.execPath, ["--import", "tsx", script], { env: { ...process.env, PORT, HOST: "" } });
  onTestFinished(() => server.kill());
  return server;
}

test("the server prints its address and serves the games, and a second one on its port says what to do", async () => {
  const url = new URL(String(await once(start("0").stdout, "data")).match(/http:\S+/)[0]);
  const page = await fetch(new URL("fractions", url));
  expect(page.url).toBe(`${url}fractions/`);
  expect(await page.text()).toContain("<title>Ilha das Frações</title>");
  expect((await fetch(new URL("nothing", url))).status).toBe(404);

  const second = start(url.port);
  const [message, [code]] = await Promise.all([once(second.stderr, "data"), once(second, "exit")]);
  expect(String(message)).toBe("Cannot start: that port is in use. Set PORT to another.\n");
  expect(code).toBe(1);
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

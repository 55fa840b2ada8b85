import { expect, test } from "vitest";
import { click, crash, playMode, reload, SMALL, seeded, snakeSite, steer, texts } from "./driver.ts";

const open = snakeSite();
const CLASSIC = seeded("classic");
const heading = (player) => texts(player, ".card h1");

test("a run is offered again, paused, after every way of leaving it, and its link then plays all of it", async () => {
  const player = await open(SMALL, CLASSIC);
  await steer(player, ({ score }) => score > 0);
  const { page } = player;
  const ways = {
    "a reload in play": () => reload(player),
    async "a hidden tab that is discarded"() {
      await player.hideTab();
      await player.discardTab();
    },
    async "another page, and Back"() {
      await page.goto("about:blank");
      await page.goBack();
    },
    async "a link, and Back"() {
      await page.evaluate((hash) => location.assign(hash), seeded("levels"));
      await page.locator(".invitation").waitFor();
      await page.goBack();
    },
    async "Menu, and another run"() {
      for (const name of ["Pause", "Menu", "More", "Levels"]) await click(player, name);
      await player.press("ArrowUp", 20);
      for (const name of ["Pause", "Menu", "Your runs", "Classic"]) await click(player, name);
    },
  };
  for (const [way, leave] of Object.entries(ways)) {
    const before = await player.state();
    await leave();
    await page.locator(".card.pause").waitFor();
    await player.wait(200);
    expect(await player.state(), way).toEqual(before);
    await click(player, "Continue");
  }
  await player.wait(1800);

  const next = await player.secondTab();
  const before = await player.state();
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  await click(next, "Continue");
  expect(await next.state()).toEqual(before);
  await click(next, "Continue");
  const end = await crash(next);
  expect(await texts(next, ".honour")).toEqual(["Challenge beaten!"]);
  for (const name of ["More…", "Share run"]) await click(next, name);
  await next.visit(await next.page.inputValue(".link"));
  await next.page.getByRole("slider").press("End");
  expect(await next.state()).toEqual(end);
  expect([...player.errors, ...next.errors]).toEqual([]);
});

test("Back from a finished run offers it as the last run, and history leads to its result again", async () => {
  const player = await open(SMALL);
  const { page } = player;
  await page.evaluate((hash) => location.assign(hash), CLASSIC);
  await page.locator(".invitation").waitFor();
  const end = await crash(player);
  await page.goBack();
  await expect.poll(() => texts(player, ".latest b")).toEqual(["Last run"]);
  const ways = {
    Forward: () => page.goForward(),
    "another page, and Back": () => page.goto("about:blank").then(() => page.goBack()),
    "Back, and Last run": () => page.goBack().then(() => click(player, "Last run")),
  };
  for (const [way, comeBack] of Object.entries(ways)) {
    await comeBack();
    await page.locator(".result").waitFor();
    expect(await player.state(), way).toEqual(end);
  }
});

test("a run goes on in one tab only, and a deleted one can be brought back", async () => {
  const first = await open(SMALL, CLASSIC);
  await first.press("ArrowUp", 300);
  await first.press("p");
  const second = await first.secondTab();
  for (const _ of ["on the title", "in the pause"]) await click(second, "Continue");
  await first.page.locator(".title").waitFor();
  expect(await texts(first, ".notice")).toEqual([expect.stringContaining("another tab")]);
  await crash(second);
  await expect.poll(() => texts(first, ".latest b")).toEqual(["Last run"]);

  for (const name of ["Your runs", "Delete"]) await click(first, name);
  expect(await first.page.evaluate(`JSON.parse(localStorage["fliperama.snake.runs"]).data`)).toEqual([]);
  for (const name of ["Undo", "Classic"]) await click(first, name);
  expect(await heading(first)).toEqual(["Game over"]);
});

test("older paused runs share one row, which deletes them all, brings them back, or shows each", async () => {
  const player = await open(SMALL, CLASSIC);
  for (const key of ["ArrowUp", "p"]) await player.press(key, 20);
  await click(player, "Menu");
  await player.page.evaluate(() => {
    const { version, data } = JSON.parse(localStorage["fliperama.snake.runs"]);
    const copies = [0, 1, 2, 3, 4].map((age) => ({ ...data[0], id: `run${age}`, savedAt: data[0].savedAt - age }));
    localStorage["fliperama.snake.runs"] = JSON.stringify({ version, data: copies });
  });
  const stored = () =>
    player.page.evaluate(`JSON.parse(localStorage["fliperama.snake.runs"]).data.map(({ id }) => id)`);
  for (const name of ["Your runs", "Delete them all"]) await click(player, name);
  expect([await stored(), (await texts(player, ".kept li")).length]).toEqual([["run0", "run1"], 3]);
  for (const name of ["Undo", "3 older paused runs"]) await click(player, name);
  expect([(await stored()).length, (await texts(player, ".kept li")).length]).toEqual([5, 5]);
});

test("a run that waits for its first move shows the record that another tab has just set", async () => {
  const waiting = await open(SMALL);
  await playMode(waiting, "Classic");
  const other = await waiting.secondTab(CLASSIC);
  await steer(other, ({ score }) => score > 0);
  await other.press("p");
  const { score } = await other.state();
  await expect.poll(() => waiting.page.innerText("#scores")).toMatch(new RegExp(`BEST\\s+${score}$`));
  expect(await texts(waiting, ".invitation")).toEqual(["Press an arrow key to start"]);
});

test("a notice neither comes nor goes while the snake moves", async () => {
  const script = `Storage.prototype.setItem = () => { throw new Error("full") };
    const later = setTimeout;
    setTimeout = (run, ms) => (ms === 10000 ? void (globalThis.expireNotice = run) : later(run, ms))`;
  const player = await open({ ...SMALL, script }, CLASSIC);
  const board = () => player.boxOf("#board");
  const whole = await board();
  await player.press("ArrowUp", 50);
  await player.press("m", 50);
  expect(await board()).toEqual(whole);
  await player.press("p", 50);
  expect(await texts(player, ".notice")).toEqual([expect.stringContaining("cannot save")]);

  await player.press("p", 50);
  const shrunk = await board();
  await player.page.evaluate("expireNotice()");
  expect(await board()).toEqual(shrunk);
  await player.press("p", 50);
  expect(await board()).toEqual(whole);
});

test("on plain HTTP, a run survives a reload, and its link is offered to be copied by hand", async () => {
  const player = await open(SMALL);
  const { origin } = new URL(player.page.url());
  await player.page.route("http://escola.test/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("http://escola.test", origin) }),
    }),
  );
  await player.visit(player.page.url().replace(origin, "http://escola.test") + CLASSIC);
  expect(await player.page.evaluate("isSecureContext")).toBe(false);
  await steer(player, ({ score }) => score > 0);
  await reload(player);
  await click(player, "Continue");
  expect((await crash(player)).score).toBeGreaterThan(0);
  for (const name of ["More…", "Share run"]) await click(player, name);
  await expect.poll(() => texts(player, ".notice")).toEqual(["Copy this link."]);
  expect(await player.page.inputValue(".link:focus")).toMatch(/^http:\/\/escola\.test\/.*#run=2/);
  // The field has the focus, but the keys are still the menu's.
  await player.press("Escape");
  expect(await player.page.isVisible(".result")).toBe(true);
  expect(player.errors).toEqual([]);
  await player.page.unrouteAll({ behavior: "wait" });
});

import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { administer } from "@core/ranking/testing/admin";
import { scratchFolder, testServer } from "@core/ranking/testing/test-server";
import { withRanking } from "@core/ranking-protocol/page";
import { listen, staticSite } from "@core/tooling/serve";
import { expect, onTestFinished, test } from "vitest";
import { click, crash, PHONE, playMode, reload, SMALL, snakeSite, steer } from "./driver.ts";

const open = snakeSite();
const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const fixture = (name) => new URL(`../../../../fixtures/ranking/v1/${name}`, import.meta.url);

/** The game on one server, told of a leaderboard on another, which a test can stop and start. */
async function hosted({ visit = SMALL, DATA_DIR = scratchFolder(), stored = "" } = {}) {
  const first = await testServer({ DATA_DIR });
  const { url } = first.caller;
  await first.close();
  const folder = scratchFolder();
  cpSync(DIST, folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), withRanking(readFileSync(join(DIST, "index.html"), "utf8"), `${url}api`));
  const host = await listen(staticSite(folder));
  onTestFinished(host.close);
  const player = await open({ ...visit, script: stored });
  await player.visit(host.url);
  const start = () => testServer({ DATA_DIR, PORT: new URL(url).port, ALLOWED_ORIGINS: host.url });
  return { player, start };
}

/** With the leaderboard up, and the game's four tickets fetched. */
async function online(options = undefined) {
  const { player, start } = await hosted(options);
  const server = await start();
  let tickets = 0;
  player.page.on("requestfinished", (request) => request.method() === "POST" && tickets++);
  await player.visit("");
  await expect.poll(() => tickets).toBeGreaterThanOrEqual(4);
  return { player, server, start };
}

/** Steers by keys to the first apple, then crashes, and waits for the result. */
async function scoreAndCrash(player) {
  await steer(player, ({ score }) => score > 0);
  return crash(player);
}

const text = (player, selector) => () => player.page.locator(selector).allInnerTexts();
/** Retries keep game time, so it has to pass while a test waits for one. */
const meanwhile = (player, selector) => () => player.wait(4000).then(text(player, selector));

async function saveAs(player, name) {
  await click(player, "Save to the leaderboard");
  await player.page.waitForSelector(".nickname");
  await player.page.keyboard.type(name);
  await player.press("Enter");
}

test("from the title screen to a name on the board, and on to watching that run", async () => {
  const { player, server } = await online();
  await server.caller.submit(await server.caller.play("Zero", 0, { mode: "classic", difficulty: "normal" }));
  await playMode(player, "Classic");
  const { score, seed } = await scoreAndCrash(player);
  server.clock.now += 60_000;

  await saveAs(player, "much too long a name");
  expect(await text(player, ".hint")()).toEqual(["That is over 12 characters."]);
  await player.press("Control+a");
  await player.page.keyboard.type(" <b>Zé wasp");
  await player.press("Enter");
  await expect.poll(text(player, ".own bdi")).toEqual(["<b>Zé wasp"]);
  const [entry] = (await server.caller.top("classic/normal")).filter(({ name }) => name === "<b>Zé wasp");
  expect(entry.score).toBe(score);
  expect(await text(player, ".news")()).toEqual([
    `With ${score} points, you are number ${entry.rank} on the leaderboard!`,
  ]);
  expect(await text(player, ".place bdi")()).toHaveLength(2);

  await click(player, "Zé wasp");
  await player.page.locator(".playback").waitFor();
  expect(await text(player, "#scores .figure small")()).toEqual(["SCORE", "<B>ZÉ WASP"]);
  await player.wait(30_000);
  expect(await player.state()).toMatchObject({ seed, score, status: "lost" });
  await player.press("Escape");
  await click(player, "Back");
  expect(await text(player, ".ranked")()).toEqual(["See the leaderboard"]);

  await click(player, "Play again");
  await player.wait(100);
  await expect.poll(meanwhile(player, ".invitation")).toEqual(["Press an arrow key to start"]);
  expect((await scoreAndCrash(player)).seed).not.toBe(seed);
  server.clock.now += 60_000;
  await click(player, "Save as <b>Zé wasp");
  await expect.poll(async () => (await server.caller.ask("GET", "replays/3")).status).toBe(200);
  expect(player.errors.filter((error) => !error.includes("ERR_CONNECTION_REFUSED"))).toEqual([]);
});

test("with the server down at first, a run is played unranked, and the next is ranked once it is up", async () => {
  const { player, start } = await hosted();
  await click(player, "Daily challenge");
  await expect.poll(text(player, ".notice")).toEqual([expect.stringContaining("not answering")]);
  await click(player, "Leaderboard");
  await expect.poll(text(player, ".places")).toEqual([expect.stringContaining("is not answering.")]);
  await click(player, "Back");
  await click(player, "Journey");
  expect(await text(player, ".invitation .hint")()).toEqual(["Unranked: no answer from the leaderboard."]);
  const { score } = await scoreAndCrash(player);
  expect(await text(player, ".result .hint")()).toEqual(["Unranked: no answer from the leaderboard."]);

  const server = await start();
  await click(player, "Menu");
  expect(await text(player, ".record")()).toEqual([expect.stringContaining(`Best ${score}`)]);
  await click(player, "Journey");
  await expect.poll(meanwhile(player, ".invitation")).toEqual(["Press an arrow key to start"]);
  await scoreAndCrash(player);
  server.clock.now += 60_000;
  await saveAs(player, "Ana");
  await expect.poll(text(player, ".own bdi")).toEqual(["Ana"]);
});

test.each(["on the same screen", "after a reload"])("an upload that fails is kept, and arrives %s", async (when) => {
  const { player, server, start } = await online();
  await playMode(player, "Levels");
  const { score } = await scoreAndCrash(player);
  await server.close();
  await saveAs(player, "Ana");
  await expect.poll(text(player, ".news")).toEqual([expect.stringContaining("kept")]);
  if (when === "after a reload") await player.visit("");

  const restarted = await start();
  restarted.clock.now += 60_000;
  await expect
    .poll(meanwhile(player, ".news, .notice"))
    .toEqual([`With ${score} points, you are number 1 on the leaderboard!`]);
  expect(await restarted.caller.top("levels/normal")).toMatchObject([{ name: "Ana", score }]);
  expect(JSON.parse(await player.page.evaluate(`localStorage["fliperama.snake.uploads"]`)).data).toEqual([]);
});

test("a refused run is not sent again by itself, and the player is told", async () => {
  const { player, server } = await online();
  await playMode(player, "Classic");
  await scoreAndCrash(player);
  server.clock.now += 25 * 3_600_000;
  await saveAs(player, "Ana");
  await expect.poll(text(player, ".news")).toEqual(["A run did not reach the leaderboard in time."]);
  await player.wait(70_000);
  expect(player.requests.filter((url) => url.endsWith("/scores"))).toHaveLength(1);
});

test("a blocked nickname is explained and forgotten, and the run is then saved under another, however early", async () => {
  const { player, server } = await online();
  await administer(server.dataDir, "block", "bobo");
  await playMode(player, "Classic");
  await steer(player, ({ steps }) => steps > 80);
  const { score } = await crash(player);
  await saveAs(player, "Bôbo");
  await expect.poll(text(player, ".news")).toEqual([expect.stringContaining("nickname is blocked")]);
  await click(player, "Back");
  // The server's clock has stood still, so the run is too fast at first.
  await saveAs(player, "Ana");
  await expect.poll(text(player, ".news")).toEqual([expect.stringContaining("kept")]);
  server.clock.now += 60_000;
  await expect.poll(meanwhile(player, ".own bdi")).toEqual(["Ana"]);
  expect(await server.caller.top("classic/normal")).toMatchObject([{ name: "Ana", score }]);
});

test("on a phone, the daily challenge has the day's seed and its own board, whose runs open the next day", async () => {
  const { player, server } = await online({ visit: PHONE });
  const tap = (name) => player.page.getByRole("button", { name }).first().tap();
  const faults = await player.accessibilityFaults();
  await tap("Daily challenge");
  const { seed } = await scoreAndCrash(player);
  expect(seed).toBe((await server.caller.ask("POST", "runs", { daily: true })).body.seed);
  server.clock.now += 60_000;
  faults.push(...(await player.accessibilityFaults()));
  await tap("Save to the leaderboard");
  await tap("Suggest");
  faults.push(...(await player.accessibilityFaults()));
  await tap("Save");
  await expect.poll(text(player, ".own bdi")).toEqual([expect.stringMatching(/^\w+ \d{3}$/)]);
  expect([...faults, ...(await player.accessibilityFaults())]).toEqual([]);
  expect(await server.caller.top("journey/normal")).toEqual([]);

  expect(await player.page.locator(".places .flag").count()).toBe(0);
  await player.page.locator(".own").tap();
  await expect.poll(text(player, ".notice")).toEqual([expect.stringContaining("1 a.m.")]);
  server.clock.now += 24 * 3_600_000;
  await tap("Yesterday");
  await player.page.locator(".own").tap();
  await player.page.locator(".playback").waitFor();
  expect(await player.state()).toMatchObject({ seed, steps: 0 });

  await tap("Close");
  await tap("Race it:");
  await expect.poll(text(player, ".invitation .hint")).toEqual([expect.stringMatching(/^Race \w+ \d{3}: beat/)]);
  expect(await player.state()).toMatchObject({ seed, steps: 0 });
});

test("a run keeps its ticket through reloads, Esc and Race it, and is ranked once, on its own board", async () => {
  const { player, server } = await online();
  await playMode(player, "Classic");
  await steer(player, ({ score }) => score > 0);
  await reload(player);
  expect(await text(player, ".pause .hint")()).toEqual([expect.stringContaining("It can be ranked until")]);
  await click(player, "Continue");
  const { score } = await crash(player);
  await click(player, "Save to the leaderboard");
  await player.page.waitForSelector(".nickname");
  for (const key of ["Escape", "Escape"]) await player.press(key);
  for (const name of ["Last run", "More…", "Watch again", "Race it", "Pause", "Menu", "Last run"])
    await click(player, name);
  await reload(player);
  expect(await text(player, ".honour")()).toEqual(["New record!"]);
  server.clock.now += 60_000;
  await saveAs(player, "Ana");
  const placed = `With ${score} points, you are number 1 on the leaderboard!`;
  await expect.poll(text(player, ".news")).toEqual([placed]);
  await click(player, "Hard");
  await expect.poll(text(player, ".places, .news")).toEqual(["Nobody is here yet. Be the first!", ""]);
  await reload(player);
  expect(await text(player, ".ranked")()).toEqual(["See the leaderboard"]);
  expect(await server.caller.top("classic/normal")).toMatchObject([{ name: "Ana", score }]);
});

test("a run that is opened after its ticket has expired says so, in the pause and on its result", async () => {
  const { player } = await online();
  const expired = "Unranked: the time to save it has run out.";
  await playMode(player, "Classic");
  await steer(player, ({ score }) => score > 0);
  await player.setDate("2100-01-01T00:00Z");
  await reload(player);
  expect(await text(player, ".pause .hint")()).toEqual([`You can leave: this run is kept. ${expired}`]);
  await click(player, "Continue");
  await crash(player);
  expect(await text(player, ".result .hint, .ranked")()).toEqual([expired]);
});

test("a daily run saved after midnight is shown under Yesterday", async () => {
  const { player, server } = await online();
  await click(player, "Daily challenge");
  await scoreAndCrash(player);
  server.clock.now += 12.1 * 3_600_000;
  await saveAs(player, "Ana");
  await expect.poll(text(player, ".own bdi")).toEqual(["Ana"]);
  expect(await text(player, "[aria-label=Day] [aria-pressed=true]")()).toEqual(["Yesterday"]);
  expect(await text(player, ".news")()).toEqual([expect.stringContaining("number 1")]);
  await click(player, "Today");
  await expect
    .poll(text(player, ".places, .news"))
    .toEqual([expect.stringContaining("Nobody"), expect.stringContaining("The same Journey")]);
  for (const name of ["Back", "Menu"]) await click(player, name);
  expect(await text(player, ".latest span")()).toEqual([expect.stringMatching(/^Daily · /)]);
});

test("a board that is not answering tries again by itself, and by its button", async () => {
  const { player, start } = await hosted();
  const [away, empty] = [[expect.stringContaining("not answering")], [expect.stringContaining("Nobody")]];
  await player.setRefreshRate(15);
  await click(player, "Leaderboard");
  await expect.poll(text(player, ".places")).toEqual(away);
  const server = await start();
  await expect.poll(meanwhile(player, ".places")).toEqual(empty);
  await server.close();
  await click(player, "Hard");
  await expect.poll(text(player, ".places")).toEqual(away);
  await start();
  await click(player, "Try again");
  await expect.poll(text(player, ".places")).toEqual(empty);
});

test("a score queued in a closed tab is sent once by the open one, which says so only on the title", async () => {
  const { player, server, start } = await online();
  const closing = await player.secondTab();
  await playMode(closing, "Classic");
  await expect.poll(meanwhile(closing, ".invitation")).toEqual(["Press an arrow key to start"]);
  const { score } = await scoreAndCrash(closing);
  await server.close();
  await saveAs(closing, "Ana");
  await expect.poll(text(closing, ".news")).toEqual([expect.stringContaining("kept")]);
  await closing.page.close();

  await playMode(player, "VS CPU");
  await crash(player);
  const restarted = await start();
  restarted.clock.now += 60_000;
  await player.setRefreshRate(15);
  const unsent = () => player.page.evaluate(`JSON.parse(localStorage["fliperama.snake.uploads"]).data`);
  const sent = () => player.requests.filter((url) => url.endsWith("/scores")).length;
  const before = sent();
  await expect.poll(() => player.wait(4000).then(unsent)).toEqual([]);
  expect(await meanwhile(player, ".notice")()).toEqual([]);
  expect(sent() - before).toBe(1);
  await click(player, "Menu");
  await player.wait(100);
  expect(await text(player, ".notice")()).toEqual([`With ${score} points, you are number 1 on the leaderboard!`]);
});

test("with storage full, neither a paused run nor an unsent score is said to be kept", async () => {
  const { player, server } = await online({ stored: `Storage.prototype.setItem = () => { throw new Error("full") }` });
  await playMode(player, "Classic");
  await steer(player, ({ score }) => score > 0);
  expect(await text(player, ".notice")()).toEqual([]);
  await player.press("p");
  expect(await text(player, ".pause .hint")()).toEqual([expect.stringContaining("cannot save the run")]);
  for (const name of ["Menu", "Your runs"]) await click(player, name);
  await expect.poll(text(player, ".kept .hint")).toEqual([expect.stringContaining("cannot save")]);
  await click(player, "Classic");
  expect(await text(player, ".pause .hint")()).toEqual([expect.stringContaining("cannot save the run")]);
  await click(player, "Continue");
  await crash(player);
  await server.close();
  await saveAs(player, "Ana");
  await expect.poll(text(player, ".news")).toEqual([expect.stringContaining("Keep this page open")]);
});

test("an upload stored in format 1 is sent", async () => {
  const DATA_DIR = scratchFolder();
  copyFileSync(fixture("ranking.db"), join(DATA_DIR, "ranking.db"));
  const uploads = JSON.stringify(readFileSync(fixture("uploads.json"), "utf8"));
  const stored = `if (origin !== "null") localStorage["fliperama.snake.uploads"] ??= ${uploads}; Date.now = () => Date.parse("2026-12-26T16:00Z")`;
  const { player, start } = await hosted({ DATA_DIR, stored });
  const server = await start();
  server.clock.now += 3_600_000;
  await expect.poll(meanwhile(player, ".notice")).toEqual(["With 900 points, you are number 1 on the leaderboard!"]);
  expect((await server.caller.top("journey/normal"))[0].name).toBe("Duda");
});

test("a static site asks no server for anything, and its result offers four buttons and no word of a leaderboard", async () => {
  const player = await open();
  expect(await player.page.getByRole("button", { name: "Leaderboard" }).count()).toBe(0);
  await playMode(player, "Classic");
  await scoreAndCrash(player);
  expect(await text(player, ".result :is(.hint, button)")()).toEqual([
    "Play again",
    "Challenge a friend",
    "More…",
    "Menu",
  ]);
  expect(player.requests.filter((url) => url.includes("api"))).toEqual([]);
  expect(player.errors).toEqual([]);
});

import { readFileSync } from "node:fs";
import { createGame, step, viceOf } from "@core/pet";
import { samplesOf } from "@core/tooling/contract/samples";
import { expect, test } from "vitest";
import { adopt, click, have, importFile, LIFE_KEY, living, petSite, reload, textOf } from "./driver.ts";

const open = petSite();
const ALBUM_KEY = "fliperama.pet.album";
const PHONE = { device: "phone-portrait", context: { deviceScaleFactor: 1, viewport: { width: 320, height: 568 } } };
const FILE = samplesOf("pet", "save-file").find(({ version }) => version === 3);
const [RELEASED] = samplesOf("pet", "lived-out");
const MOD = readFileSync(new URL("../../../../docs/examples/pet-mod.json", import.meta.url), "utf8");

const heir = createGame({ name: "Zé <b>", heirloom: "sofa" });
const DEAD = step(heir, { buy: "party-hat", seconds: 9e5 });

const stored = ({ page }, key) => page.evaluate((name) => JSON.parse(localStorage[name] ?? "{}").data, key);
const graves = async (player) => (await stored(player, ALBUM_KEY))?.graves.map(({ name }) => name) ?? [];

async function saved(player, ...buttons) {
  const download = player.page.waitForEvent("download");
  await click(player, ...buttons);
  return readFileSync(await (await download).path());
}

async function faultsOf(player, selector) {
  await player.page.waitForSelector(selector);
  await player.finishAnimations();
  return [await player.accessibilityFaults(), await player.smallText(), await player.offScreen(".scroll")].flat();
}

/** Waits until every picture of the strip has something drawn on it. */
function drawn({ page }) {
  const isDrawn = () =>
    [...document.querySelectorAll(".strip canvas")].every(
      (canvas) => new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size > 100,
    );
  return expect.poll(() => page.evaluate(isDrawn)).toBe(true);
}

test("his obituary is a strip that can be saved, and one tap, even a double one, adopts one heir", async () => {
  const player = await open({ ...PHONE, script: living(DEAD) });
  expect(await faultsOf(player, ".obituary")).toEqual([]);
  expect(await textOf(player, ".obituary")).toMatch(/Here lies Zé <b>.*Starved.*In the next issue/s);
  await drawn(player);
  const png = await saved(player, "Save strip");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.length > 100_000]).toEqual(["PNG", 1200, true]);
  expect(player.errors).toEqual([]);

  await reload(player);
  await player.page.getByLabel("Zé <b> II keeps").selectOption("party-hat");
  await click(player, "Album", "Back");
  await player.doubleTap(".obituary .main");
  await player.wait(500);
  expect(await player.page.locator(".card, .tray button").count()).toBe(0);
  await reload(player);
  expect(await stored(player, LIFE_KEY)).toMatchObject({
    pet: { generation: 2, state: { name: "Zé <b> II", story: { things: ["party-hat"], vice: viceOf(DEAD) } } },
  });
  expect(await graves(player)).toEqual(["Zé <b>"]);
});

test("a rabbit whom the first release saved dies as he did there, and enters the album with a strip", async () => {
  const player = await open({
    script: `for (const [key, value] of Object.entries(${JSON.stringify(RELEASED.storage)})) localStorage[key] ??= JSON.stringify(value)`,
  });
  await player.setDate(RELEASED.backAt);
  await player.wait(100);
  expect({ ...(await player.state()), events: [] }).toEqual(RELEASED.alone);
  await click(player, "Oh dear", "Adopt Tião II");
  expect((await stored(player, LIFE_KEY)).pet).toMatchObject({ state: { rules: 2 }, clock: { pace: "real" } });
  await player.wait(1500);
  expect((await player.state()).name).toBe("Tião II");
  await click(player, "Options", "Album", "Tião");
  expect(await player.page.locator(".panel").count()).toBeGreaterThanOrEqual(4);
  await drawn(player);
  expect([(await stored(player, LIFE_KEY)).pet.generation, player.errors]).toEqual([2, []]);
});

test("with no rabbit the album is imported, read by keyboard, thinned and exported, and the form keeps its name", async () => {
  const player = await open(PHONE);
  await click(player, "I'm an adult");
  await player.page.getByLabel("Name").fill("Bento");
  await importFile(player, JSON.stringify({ ...FILE, data: null }));
  expect(await faultsOf(player, ".cemetery")).toEqual([]);
  await click(player, "Endings");
  expect(await faultsOf(player, ".endings")).toEqual([]);
  expect(await textOf(player, ".album")).toContain(`${FILE.album.endings.length} of 14 found`);
  await click(player, "Achievements");
  expect(await faultsOf(player, ".achievements")).toEqual([]);
  expect(await player.page.locator(".achievements li").count()).toBe(24);

  await click(player, "Graves");
  await player.page.locator(".stone").first().focus();
  await player.press("Enter", 500);
  expect(await textOf(player, ".grave")).toContain("Offer him the harmony");
  await player.press("Escape", 500);
  await click(player, "Zé", "Remove");
  expect(await graves(player)).toHaveLength(4);
  await click(player, "Remove");
  expect(JSON.parse(await saved(player, "Export"))).toEqual({
    ...FILE,
    data: null,
    album: { ...FILE.album, graves: FILE.album.graves.slice(0, 3) },
  });
  await player.press("Escape", 500);
  expect(await player.page.getByLabel("Name").inputValue()).toBe("Bento");
});

test("an import adds its graves to those here, or changes nothing if it is declined", async () => {
  const player = await open({ script: living(DEAD) });
  await click(player, "Adopt Zé", "Options");
  await importFile(player, JSON.stringify(FILE));
  await player.page.getByText("New graves: 4").waitFor();
  await click(player, "Back", "Options");
  expect(await graves(player)).toEqual(["Zé <b>"]);
  await importFile(player, JSON.stringify(FILE));
  await click(player, "Take only the album");
  expect([(await graves(player)).length, (await player.state()).name]).toEqual([5, "Zé <b> II"]);
  await importFile(player, JSON.stringify(FILE));
  await click(player, "Replace");
  expect([(await graves(player)).length, (await player.state()).seed]).toEqual([5, FILE.data.state.seed]);
});

test("when storage is too full for his grave the heir waits for a yes, and the grave is saved in the room that this makes", async () => {
  const fill = `if (!localStorage.filler) { let text = ""; for (let size = 1 << 23; size > 16; size >>= 1) try { localStorage.filler = text + "x".repeat(size); text = localStorage.filler } catch {} }`;
  const player = await open({ script: living(DEAD) + fill });
  await click(player, "Adopt Zé");
  expect(await textOf(player, ".card")).toContain("grave couldn't be saved");
  expect(JSON.parse(await saved(player, "Export")).album.graves).toHaveLength(1);
  await click(player, "Replace");
  await reload(player);
  expect([await graves(player), (await player.state()).name]).toEqual([["Zé <b>"], "Zé <b> II"]);
});

test("an achievement is announced as it is earned", async () => {
  const born = createGame();
  const habits = { "carrot-soup": { times: 59, lastDay: 1, recent: [] } };
  const player = await open({ script: living({ ...born, habits }) });
  await have(player, "Food", "Carrot soup");
  const medals = () => player.wait(100).then(() => player.page.locator(".medal").allInnerTexts());
  await expect.poll(medals).toEqual([expect.stringContaining("Soup again?")]);
  await player.wait(7000);
  expect([await player.page.locator(".medal").count(), (await stored(player, ALBUM_KEY)).achievements]).toEqual([
    0,
    ["soup-again"],
  ]);
});

test("the album is not fetched until it is wanted, and without it his grave is kept and his record is shown", async () => {
  const refuse = (page) => page.route(/\/pages-[^/]*\.js$/, (route) => route.abort());
  const quiet = await adopt(await open({ prepare: refuse }));
  expect(quiet.errors).toEqual([]);
  const player = await open({ script: living(DEAD), prepare: refuse });
  await player.page.waitForSelector(".story");
  expect([await textOf(player, ".notice"), await graves(player)]).toEqual([
    expect.stringContaining("Nothing is lost"),
    ["Zé <b>"],
  ]);
});

test("a mod's file adopts a rabbit with its action and its card, who keeps them through a reload and an export", async () => {
  const player = await open();
  await click(player, "I'm an adult");
  await importFile(player, MOD.replace('"seconds": 300', '"seconds": -1'));
  await expect.poll(() => textOf(player, ".complaint")).toContain("mod.tables.actions.karaoke.seconds must");
  await player.page.getByLabel("Name").fill("Pingo Jr");
  await importFile(player, MOD);
  await player.page.getByText("Karaokê").waitFor();
  await click(player, "Adopt");
  await player.page.waitForSelector(".menu");
  await have(player, "Fun", "Karaoke");
  expect(await textOf(player, ".caption")).toContain("Pingo Jr scored 98");

  await reload(player);
  const file = JSON.parse(await saved(player, "Options", "Export"));
  expect(file.data.state).toMatchObject({ tables: null, mod: JSON.parse(MOD) });
  expect(JSON.stringify(file).length).toBeLessThan(6000);

  let { state } = file.data;
  while (state.dilemma?.id !== "noise") state = step(state, { choice: state.dilemma?.choices[0], seconds: 60 });
  const other = await open();
  await click(other, "I'm an adult");
  await importFile(other, JSON.stringify({ ...file, data: { ...file.data, state } }));
  await other.page.locator(".doorbell").click();
  await other.page.getByText("a song being murdered").waitFor();
  await other.wait(1000);
  await click(other, "Offer him the harmony");
  await other.page.locator(".card").getByText("Now there are two suspects").waitFor();
  expect([...player.errors, ...other.errors]).toEqual([]);
});

test("after one visit the obituary and the album open with no network", async () => {
  const player = await open({ context: { serviceWorkers: "allow" } });
  await expect
    .poll(() => player.page.evaluate("Boolean(navigator.serviceWorker.controller)").catch(() => false))
    .toBe(true);
  await player.page.context().setOffline(true);
  await click(player, "I'm an adult");
  await importFile(player, JSON.stringify({ ...FILE, data: { state: DEAD, clock: { pace: "story" }, account: null } }));
  await player.page.waitForSelector(".obituary");
  await click(player, "Album", "Pingo 30");
  await drawn(player);
  expect(player.errors).toEqual([]);
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { adopt, click, have, importFile, LIFE_KEY, living, petSite, reload, textOf } from "./driver.ts";

const open = petSite();
const fixture = (name) => readFileSync(new URL(`../../../../fixtures/pet/v1/${name}`, import.meta.url), "utf8");
const stored = ({ page }) => page.evaluate((key) => localStorage[key], LIFE_KEY);

test("in story pace a reload finds him as he was, however long it has been, and the notice is shown once", async () => {
  const player = await adopt(await open({ script: "navigator.storage.persist = () => { window.askedToKeep = true }" }));
  expect(await player.page.evaluate("askedToKeep")).toBe(true);
  await click(player, "Fun", "TV");
  await player.wait(2000);
  const before = await player.state();
  await player.setDate("2027-06-01T12:00:00Z");
  await reload(player);
  expect(await player.state()).toEqual({ ...before, events: [] });
  expect(await player.page.locator(".card").count()).toBe(0);
  expect(await textOf(player, ".progress b")).toBe("Watching TV");
});

test("two tabs never overwrite each other: he is in one at a time", async () => {
  const first = await adopt(await open());
  await have(first, "Food", "Milk");
  await first.page.evaluate(`dispatchEvent(new Event("blur"))`);
  const second = { page: await first.page.context().newPage() };
  await second.page.goto(first.page.url());
  await first.page.getByText("He's in another tab").waitFor();
  await click(second, "Hygiene", "Perfume");

  await first.wait(5000);
  await first.page.evaluate(`dispatchEvent(new Event("pagehide"))`);
  await expect.poll(async () => JSON.parse(await stored(first)).data.pet.state.habits.perfume?.times).toBe(1);
  await click(first, "Bring him here");
  expect(Object.keys((await first.state()).habits)).toEqual(["milk", "perfume"]);
  await second.page.getByText("He's in another tab").waitFor();
});

test("the record of a life is erased only when the player says so, and not by a double tap", async () => {
  const dead = JSON.parse(fixture("states/dead.json"));
  const player = await open({ device: "phone-portrait", context: { deviceScaleFactor: 1 }, script: living(dead) });
  const isKept = async () => JSON.parse(await stored(player)).data.pet.state.time === dead.time;
  await player.page.waitForSelector(".obituary");
  await player.doubleTap("role=button[name='Another']");
  expect(await textOf(player, ".card h1")).toBe("Adopt this rabbit");
  await player.doubleTap(".adoption .main");
  expect([await textOf(player, ".card h1"), await isKept()]).toEqual(["Erase his record?", true]);
  await click(player, "Back", "Back");
  expect(await textOf(player, ".obituary")).toContain(`Day ${dead.day}`);

  await click(player, "Another");
  await importFile(player, fixture("save-file.json"));
  await player.page.getByText("Erase his record?").waitFor();
  await player.press("Escape");
  expect(await isKept()).toBe(true);
  await click(player, "Adopt", "Replace");
  expect(await isKept()).toBe(false);
});

test("options rename him, change his pace and start again, and saying no keeps both him and the name that was typed", async () => {
  const player = await adopt(await open());
  const name = player.page.getByRole("textbox", { name: "Name" });
  await click(player, "Options", "Name and pace");
  await name.fill("Zé <b>");
  await click(player, "Real time", "Back", "Back");
  const { time, seed } = await player.state();
  expect(await textOf(player, ".heading")).toContain("Zé <b>");
  expect(await player.page.getByRole("button", { name: "Speed" }).count()).toBe(0);
  await player.wait(4000);
  expect((await player.state()).time - time).toBeOneOf([3, 4, 5]);

  await click(player, "Options", "Name and pace", "Story", "Back", "Start again");
  await name.fill("Bento");
  await click(player, "Adopt");
  expect(await textOf(player, ".card p")).toContain(
    "Bento (day 1) will take the place of Zé <b>, who goes to live on a farm",
  );
  await click(player, "Back");
  expect(await name.inputValue()).toBe("Bento");
  await reload(player);
  expect(JSON.parse(await stored(player)).data.pet).toMatchObject({
    state: { name: "Zé <b>", seed },
    clock: { pace: "story" },
  });
  await click(player, "Options", "Start again", "Adopt", "Replace");
  expect((await player.state()).name).toBe("Pingo");
});

describe("files", () => {
  test("an import outlasts losing him to another tab, while the file is chosen or while the question is open", async () => {
    const player = await adopt(await open());
    await click(player, "Options");
    let second = player;
    await importFile(player, fixture("save-file.json"), async () => {
      second = await player.secondTab();
      await player.page.getByText("He's in another tab").waitFor();
    });
    await player.page.getByText("will take the place of").waitFor();
    await click(second, "Bring him here");
    await player.page.getByText("is still waiting to move in").waitFor();
    await click(player, "Bring him here", "Replace");
    await click(second, "Bring him here");
    expect((await second.state()).day).toBe(JSON.parse(fixture("save-file.json")).data.state.day);
  });

  test("an exported rabbit opens in another browser, and replaces a living one only when confirmed", async () => {
    const player = await adopt(await open());
    const fed = await have(player, "Food", "Milk");
    const download = player.page.waitForEvent("download");
    await click(player, "Options", "Export");
    const file = readFileSync(await (await download).path());

    const other = await adopt(await open());
    await click(other, "Options");
    await importFile(other, file);
    await other.page.getByText("will take the place of").waitFor();
    expect((await other.state()).habits).toEqual({});
    await click(other, "Replace");
    await reload(other);
    expect(await other.state()).toEqual({ ...fed, events: [] });
  });

  test("a damaged or foreign file changes nothing, and says why", async () => {
    const player = await adopt(await open());
    const good = fixture("save-file.json");
    await click(player, "Options");
    const before = await stored(player);
    for (const [content, reason] of [
      [good.slice(0, 500), "isn't JSON"],
      [fixture("tables.json"), "isn't a Pingo save"],
      [good.replace('"version":1', '"version":99'), "newer version"],
      [good.replace(/"lifespan":\d+/, '"lifespan":9999'), "damaged at state.lifespan"],
      [good.replace('"pace":"real"', '"pace":"slow"'), "damaged at clock.pace"],
      [" ".repeat(8_000_001), "over 8 MB"],
    ]) {
      await importFile(player, content);
      await expect.poll(() => textOf(player, ".complaint")).toContain(reason);
    }
    expect(await stored(player)).toBe(before);
  });

  test("a file of format 1 opens whole, and he carries on from where he was", async () => {
    const player = await open();
    await click(player, "I'm an adult");
    await importFile(player, `\uFEFF${fixture("save-file.json")}`);
    await player.page.locator(".card").waitFor({ state: "detached" });
    await player.wait(100);
    expect(await player.state()).toEqual(JSON.parse(fixture("save-file.json")).data.state);
  });

  test("a modder's rabbit plays, with his own action on a button", async () => {
    const player = await open();
    await click(player, "I'm an adult");
    await importFile(
      player,
      `{"format":"${LIFE_KEY}","version":1,"data":{"clock":{"pace":"story"},"state":${fixture("states/modded.json")}}}`,
    );
    await player.page.locator(".card").waitFor({ state: "detached" });
    await player.wait(3000);
    expect((await have(player, "Food", "pizza")).habits.pizza.times).toBe(2);
    expect(player.errors).toEqual([]);
  });
});

describe("storage", () => {
  test("what format 1 stored opens", async () => {
    const values = fixture("local-storage.json");
    const player = await open({
      script: `for (const [key, value] of Object.entries(${values})) localStorage[key] ??= JSON.stringify(value)`,
    });
    expect(await player.state()).toEqual(JSON.parse(values)[LIFE_KEY].data.pet.state);
    await player.wait(1500);
    expect(await player.state()).toMatchObject({ weather: "rain" });
    expect(await textOf(player, ".day")).toBe("Dia 8");
  });

  test.each([
    ["damaged", `localStorage["${LIFE_KEY}"] ??= '{"version":1,"data":{"owner":"","pet":{}}}'`, "kept aside"],
    ["newer", `localStorage["${LIFE_KEY}"] ??= '{"version":99}'`, "newer version"],
    [
      "blocked",
      `Object.defineProperty(window, "localStorage", { get() { throw Error() } })`,
      "won't let the game save",
    ],
  ])("with a %s save the game says so, and plays", async (kind, script, words) => {
    const player = await open({ script });
    expect(await textOf(player, ".notice")).toContain(words);
    expect((await have(await adopt(player), "Food", "Milk")).pending).toBe(1);
    if (kind === "newer") expect(await stored(player)).toBe('{"version":99}');
    if (kind === "damaged")
      expect(await player.page.evaluate(`localStorage["${LIFE_KEY}.damaged.1"]`)).toContain('"pet":{}');
  });
});

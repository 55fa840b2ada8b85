import { createGame, parseMod, parseState, step, tablesOf } from "@core/pet";
import { expect, test } from "vitest";
import { click, comeBackAt, grownUp, living, petSite, textOf } from "./driver.ts";

const open = petSite();
const born = createGame({ seed: 7 });
const { actions } = tablesOf(born);
const { things } = tablesOf(born).story;
const rich = parseState({ ...born, story: { ...born.story, money: 1000 } });
const isShopScript = (url) => /shopping/.test(url);
const storyOf = async (player) => (await player.state()).story;

test("he is bought a hat and a fern by touch, the fern is moved by finger and by key, and a reload keeps it all", async () => {
  const player = await open({ script: living(rich), context: { hasTouch: true } });
  const { page, fingers } = player;
  const tap = async (selector) => fingers.tap(await player.centreOf(selector));
  await player.wait(100);
  expect(player.requests.filter(isShopScript)).toEqual([]);

  await tap(".to-shop");
  await tap('.ware[title="Crown"]');
  await expect.poll(() => textOf(player, ".label")).toContain("Crown");
  expect(player.requests.filter(isShopScript)).toHaveLength(1);
  expect([await player.accessibilityFaults(), await player.smallText(), await player.offScreen()]).toEqual([
    [],
    [],
    [],
  ]);
  // The second tap lands on "Take it off".
  await player.doubleTap(".till .main");
  expect(await storyOf(player)).toMatchObject({ money: 1000 - things.crown.price, things: ["crown"], hat: "crown" });

  await click(player, "Furniture", "Fern", "Buy");
  await player.wait(100);
  const [bought, from] = [(await storyOf(player)).placed.fern, await player.centreOf(".handle")];
  await fingers.down(1, from);
  await fingers.move(1, { x: from.x + 40, y: from.y + 20 });
  await fingers.cancelAll();
  expect((await storyOf(player)).placed.fern).toEqual(bought);
  await fingers.down(1, from);
  await fingers.move(1, { x: from.x + 20, y: from.y + 60 });
  await fingers.up(1);
  const dragged = (await storyOf(player)).placed.fern;
  expect([dragged.x > bought.x, dragged.y > bought.y]).toEqual([true, true]);
  await player.press("ArrowUp", 100);
  const { placed } = await storyOf(player);
  expect(placed.fern.y).toBeLessThan(dragged.y);
  const fern = await player.centreOf(".handle");

  await page.reload();
  await page.waitForSelector(".to-shop");
  await player.wait(100);
  expect(await storyOf(player)).toMatchObject({ things: ["crown", "fern"], hat: "crown", placed });
  await fingers.tap(fern);
  await click(player, "Put away");
  expect((await storyOf(player)).placed).toEqual({});

  // By keyboard alone: to the shelf of furniture, one along from the cheapest, and to the till.
  await page.locator(".to-shop").focus();
  await player.press("Enter");
  await page.waitForSelector(".shop");
  for (const key of ["Tab", "Tab", "Tab", "Enter", "Tab", "ArrowRight", "Tab", "Tab", "Tab"]) await player.press(key);
  await player.doublePress("Enter");
  await player.press("Escape", 100);
  const story = await storyOf(player);
  expect([story.things.length, Object.keys(story.placed)]).toEqual([3, story.things.slice(2)]);
  expect(story.money).toBe(story.things.reduce((left, id) => left - things[id].price, 1000));
  expect([await page.locator(".to-shop:focus").count(), player.errors]).toEqual([1, []]);
});

/** A caller is waiting, who gives him a fan if he says yes or nothing. */
function offeredAFan() {
  const opens = { ages: ["baby"], urgent: true };
  const card = {
    chain: "gift",
    character: "goose",
    opens,
    choices: [{ id: "yes", gives: "fan" }, { id: "no" }],
    lapse: { gives: "fan" },
  };
  const choices = { yes: { title: "Take it", line: "He did." }, no: { title: "Leave it", line: "He didn't." } };
  const mod = parseMod({
    format: "fliperama.pet.mod",
    version: 1,
    rules: 2,
    title: "A gift",
    tables: { story: { cards: { gift: card } } },
    words: { en: { chains: { gift: "A gift" }, cards: { gift: { line: "A fan?", choices, lapse: "Gone." } } } },
  });
  let state = createGame({ seed: 7, mod });
  while (state.status === "playing" && state.dilemma?.id !== "gift")
    state = step(state, { choice: state.dilemma?.choices[0], seconds: 600 });
  return state;
}

test("a piece that a caller gives him is in the room at once", async () => {
  const player = await open({ script: living(offeredAFan()) });
  await click(player, "Answer", "Take it");
  await player.wait(100);
  expect(Object.keys((await storyOf(player)).placed)).toContain("fan");
});

test("a piece that is left for him during an absence is in the room on the player's return", async () => {
  const player = await open({ script: living(offeredAFan()) });
  await click(player, "Options", "Name and pace", "Real time", "Back", "Back");
  await comeBackAt(player, "2027-03-02T22:00:00-03:00");
  await player.wait(200);
  expect(Object.keys((await storyOf(player)).placed)).toContain("fan");
});

test("snacks are sold in the shop, and the Food tray has only the free meals, with no scrolling", async () => {
  const player = await open({ script: living(rich) });
  await click(player, "Food");
  expect([await player.offScreen(), await player.page.locator(".option").count()]).toEqual([
    [],
    Object.values(actions).filter(({ menu, price }) => menu === "food" && !price).length,
  ]);
  await click(player, "Food", "Shop", "Snacks", "Watermelon");
  await player.page.click(".till .main");
  expect(actions[(await player.state()).activity.action].price).toBeGreaterThan(0);
});

test.each([
  [320, 568],
  [780, 390],
  [1366, 768],
])("at %i by %i, a caption keeps clear of the shop's sign, and the longest trade is not cut", async (width, height) => {
  const state = grownUp({ destiny: "barfly", story: rich.story });
  const player = await open({ script: living(state), context: { viewport: { width, height }, locale: "pt-BR" } });
  await expect.poll(() => textOf(player, ".who")).toContain("Filósofo de boteco");
  expect(await player.page.locator(".who").evaluate((who) => who.scrollWidth - who.clientWidth)).toBe(0);
  // The box that the widest caption fills.
  const right = await player.page.locator(".captions").evaluate((box) => box.getBoundingClientRect().right);
  expect(right).toBeGreaterThan(0);
  expect(right).toBeLessThanOrEqual((await player.boxOf(".to-shop")).x);
});

test("a rabbit of rules 1 has no shop", async () => {
  const { page } = await open({ script: living(createGame({ seed: 7, rules: 1 })) });
  await page.waitForSelector(".menu");
  expect(await page.getByRole("button", { name: "Shop" }).count()).toBe(0);
});

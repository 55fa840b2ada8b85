import { createGame, step } from "@core/pet";
import { expect, test } from "vitest";
import { adopt, click, have, hurryUntil, living, petSite, quipsFor, reload, textOf } from "./driver.ts";

const open = petSite();
const has = (condition) => (state) => state.conditions.includes(condition);
const fastest = (player) => click(player, "Speed", "Speed");
const lockedMenus = ({ page }) => page.locator(".menu.locked > b").allInnerTexts();

test("he needs the player at once: fed, he leaves droppings, and sweeps them up", async () => {
  const player = await adopt(await open());
  await player.wait(100);
  expect(await textOf(player, ".ticker")).toContain("is hungry");
  expect(await textOf(player, ".wanted > b")).toBe("Food");
  expect((await have(player, "Food", "Carrot soup")).attributes.nutrition).toBe(50);
  expect(quipsFor("carrot-soup")).toContain(await textOf(player, ".caption"));

  await hurryUntil(player, ({ dirt }) => dirt.length === 3, 500);
  expect(await player.page.getAttribute("#canvas", "aria-label")).toContain("Dirt on the floor: 3");
  expect((await have(player, "Hygiene", "Sweep")).dirt).toEqual([]);
  expect(player.errors).toEqual([]);
});

test("Escape on the adoption card keeps the name being typed", async () => {
  const player = await open();
  await click(player, "I'm an adult");
  await player.page.fill("input", "Cenoura");
  await player.page.keyboard.press("Escape");
  await click(player, "Adopt");
  expect((await player.state()).name).toBe("Cenoura");
});

test("while he is busy, a menu says so, even if its first action has another reason to be locked", async () => {
  const player = await adopt(await open());
  await have(player, "Discipline", "Whip", 3);
  await click(player, "Fun", "TV");
  await player.page.click(".menu.health", { force: true });
  expect(await textOf(player, ".caption")).toContain("One thing at a time");
});

test("drink, coma, glucose, and the next day's hangover", async () => {
  const player = await adopt(await open());
  await click(player, "Speed");
  expect((await have(player, "Leisure", "Cachaça", 4)).conditions).toContain("coma");
  expect(await lockedMenus(player)).toHaveLength(7);
  await player.wait(100);
  expect(await textOf(player, ".speed")).toContain("1×");
  expect((await have(player, "Health", "Glucose")).bands.alcohol).toBe("very-drunk");

  const morning = await hurryUntil(player, has("hangover"));
  expect([morning.day, morning.secondOfDay]).toEqual([2, 8 * 3600]);
  await click(player, "Not today");
  await hurryUntil(player, ({ dirt }) => dirt.some(({ kind }) => kind === "vomit"));
  expect((await hurryUntil(player, has("thirsty"))).conditions).toContain("hangover");
});

test("a foul room makes him sick, and medicine cures him", async () => {
  const player = await adopt(await open());
  await have(player, "Food", "Bacon soup", 2);
  await click(player, "Health", "Medicine");
  expect(await textOf(player, ".caption")).toContain("isn't ill enough");
  await hurryUntil(player, has("invited"));
  expect((await player.state()).conditions).toContain("sick");
  await click(player, "Not today");
  expect((await have(player, "Health", "Medicine")).conditions).not.toContain("sick");
});

test("a minute passes each second, the night in a few, and then the school invites him", async () => {
  const player = await adopt(await open());
  await click(player, "Duties");
  expect(await textOf(player, ".caption")).toContain("Not until he's enrolled");
  await player.wait(20_000);
  expect((await player.state()).secondOfDay / 60).toBeCloseTo(17 * 60 + 20, 0);

  await hurryUntil(player, has("asleep"), 500);
  expect(await lockedMenus(player)).toHaveLength(8);
  await click(player, "Food");
  expect(await textOf(player, ".caption")).toContain("is asleep");

  await player.wait(9000);
  expect(await player.state()).toMatchObject({ day: 2, secondOfDay: 8 * 3600 });
  expect(await textOf(player, ".invitation p")).toContain("invites Pingo");
  await click(player, "Enrol him", "Speed", "Duties", "School");
  await player.wait(2000);
  expect(await textOf(player, ".progress b")).toBe("At school");
  expect(await player.page.getByRole("button", { name: "Interrupt" }).count()).toBe(0);
  await player.wait(12_300);
  expect(await player.page.locator(".good-luck, .bad-luck").count()).toBe(1);
  await click(player, "Duties", "School");
  expect(await textOf(player, ".caption")).toBe("Pingo has already been to school today");
});

test("a short action is slowed to be seen, and Interrupt gives its share", async () => {
  const player = await adopt(await open());
  await click(player, "Fun", "Ball");
  // It takes seven seconds while the offer of its minigame is new.
  await player.wait(3550);
  await click(player, "Interrupt");
  const { activity, attributes } = await player.state();
  expect(activity).toBeNull();
  expect(Math.abs(attributes.mood - 60)).toBeLessThanOrEqual(2);
});

test("he dies, his story is told, and another rabbit can be adopted", async () => {
  const player = await adopt(await open());
  await fastest(player);
  expect(await have(player, "Discipline", "Whip", 6)).toMatchObject({ status: "lost", cause: "beating" });
  await player.wait(4000);
  await player.page.waitForSelector(".obituary");
  await click(player, "Record");
  expect(await textOf(player, ".card h1")).toBe("Beaten to death");
  expect(await player.page.getByRole("img", { name: /^Health: from 100 to -20/ }).count()).toBe(1);
  expect(await textOf(player, ".tallies")).toMatch(/Beatings\s+6$/);

  await reload(player);
  await click(player, "Another");
  await player.page.getByLabel("Name").fill("  ");
  await click(player, "Adopt");
  expect(await textOf(player, ".complaint")).toContain("1 to 20");
  await player.page.getByLabel("Name").fill("<img src=x>");
  await player.page.keyboard.press("Enter");
  await click(player, "Replace");
  expect(await player.state()).toMatchObject({ status: "playing", name: "<img src=x>", day: 1 });
  expect(await textOf(player, ".caption")).toContain("<img src=x> arrived");
});

test("a tap on a dropping starts the sweeping", async () => {
  const player = await adopt(await open());
  await have(player, "Food", "Milk");
  const [{ x, y }] = (await hurryUntil(player, ({ dirt }) => dirt.length === 1, 500)).dirt;
  const room = await player.boxOf("#canvas");
  const scale = room.width / 480;
  await player.page.mouse.click(room.x + (240 + 0.94 * (x - 180)) * scale, room.y + (290 + 0.75 * y) * scale);
  expect((await player.state()).activity.action).toBe("sweep");
});

test("fingers and a keyboard can each feed him", async () => {
  const player = await adopt(await open({ device: "phone-portrait", context: { deviceScaleFactor: 1 } }));
  await player.fingers.tap(await player.centreOf(".menu.food"));
  await player.page.waitForSelector(".option");
  await player.finishAnimations();
  await player.fingers.tap(await player.centreOf(".option >> nth=2"));
  await expect.poll(async () => (await player.state()).activity?.action).toBe("milk");

  await player.wait(3000);
  await player.page.focus(".menu.food");
  for (const key of ["Enter", "Tab", "Tab", "Space"]) await player.press(key);
  expect((await player.state()).activity.action).toBe("bacon-soup");
  expect(await player.page.evaluate("document.activeElement.className")).toContain("menu food");
});

test("his life is the same at 30, 60 and 144 Hz", async () => {
  const times = [];
  for (const hz of [30, 60, 144]) {
    const player = await adopt(await open());
    await player.setRefreshRate(hz);
    await click(player, "Food", "Milk");
    await player.wait(4000);
    times.push((await player.state()).time);
  }
  // One step of the loop is one rabbit-second.
  expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(2);
  expect(times[0]).toBeGreaterThan(17 * 3600 + 60);
});

test("an hour before he starves the screen says so, and no button promises what it cannot give", async () => {
  const born = createGame({ secondOfDay: 17 * 3600 });
  const seconds = step(born, { seconds: 30 * 86_400 }).time - born.time - 3600;
  const starving = await open({ script: living(step(born, { seconds })) });
  expect(await textOf(starving, ".outlook")).toBe("till day 4!");
  await click(starving, "Pingo's record");
  expect(await textOf(starving, ".story")).toContain("he'll die in 1 h, on day 4");

  const player = await open({ script: living({ ...born, lifespan: 719 }) });
  await click(player, "Food");
  expect(await textOf(player, ".option:has-text('Carrot soup') .chips")).toMatch(/^\s*Belly\s+\+15\s+Hygiene\s+−10$/);
  expect(await textOf(player, ".option:has(> b:text-is('Water')) .chips")).toBe("No effect now");
});

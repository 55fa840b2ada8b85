import { describe, expect, test } from "vitest";
import { click, crash, PHONE, playMode, SMALL, seeded, snakeSite, steer, texts } from "./driver.ts";

const open = snakeSite();
const text = (player, selector) => player.page.locator(selector).innerText();

describe("by real keys", () => {
  test("the Journey goes through a portal with no stop, and names its next stage", async () => {
    const player = await open(SMALL, seeded("journey"));
    await steer(player, ({ stage }) => stage === 2);
    const { steps } = await player.state();
    expect(await text(player, "#banner")).toMatch(/STAGE 2\s+Blocks/);
    expect(await player.page.getByRole("log").textContent()).toContain("The portal is open!Stage 2. Blocks.");
    await player.wait(3 * 128);
    expect(await player.state()).toMatchObject({ status: "playing", steps: steps + 3 });
    expect(player.errors).toEqual([]);
  });

  test("Classic speeds up after five apples", async () => {
    const player = await open(SMALL, seeded("classic"));
    await steer(player, ({ stage }) => stage === 2);
    expect(await text(player, ".stage b")).toBe("Speed 2");
  });

  test("Levels counts down into its second level", async () => {
    const player = await open(SMALL, seeded("levels"));
    await steer(player, ({ stage }) => stage === 2);
    const { steps } = await player.state();
    await player.wait(1000);
    expect([await text(player, ".countdown"), (await player.state()).steps]).toEqual(["2", steps]);
  });

  test("a run of no points challenges nobody", async () => {
    const player = await open(SMALL, seeded("classic"));
    await player.press("ArrowUp");
    await crash(player);
    const buttons = (screen) => player.page.locator(`${screen} button`).allInnerTexts();
    expect([(await player.state()).score, await buttons(".result")]).toEqual([0, ["Play again", "More…", "Menu"]]);
    await click(player, "More…");
    expect(await buttons(".folded")).toEqual(["Share run", "Watch again", "Back"]);
  });

  test("a duel is played to its end, and its replay and its link come to the same score", async () => {
    const player = await open(SMALL, seeded("versus"));
    await steer(player, ({ snake }) => snake.apples === 3);
    await crash(player);
    const { score, steps, cause } = await player.state();
    expect(score).toBeGreaterThanOrEqual(30);
    expect(await text(player, ".honour")).toBe("Challenge beaten!");

    for (const name of ["More…", "Share run"]) await click(player, name);
    const link = await player.page.inputValue(".link");
    await click(player, "Back");
    for (const name of ["More…", "Watch again"]) await click(player, name);
    await player.setRefreshRate(15);
    await player.wait(steps * 230);
    expect(await player.state()).toMatchObject({ score, steps, cause });
    expect(await text(player, "#app")).toMatch(/You 3 × \d+ CPU.*You /s);
    await click(player, "Close");
    expect(await player.page.isVisible(".result")).toBe(true);

    const friend = await open(SMALL, new URL(link).hash);
    await friend.page.getByRole("slider").press("End");
    expect(await friend.state()).toMatchObject({ score, steps, cause });
    expect(await text(friend, "#app")).toMatch(/Snake 3 × \d+ CPU.*The snake /s);
    expect(await friend.page.textContent("body")).not.toMatch(/\byou/i);
    expect([...player.errors, ...friend.errors]).toEqual([]);
  });
});

test.each([
  ["Journey", "journey"],
  ["Classic", "classic"],
  ["Levels", "levels"],
  ["VS CPU", "versus"],
])("%s starts from the title at the chosen difficulty, and waits for the first input", async (name, mode) => {
  const player = await open(SMALL);
  await click(player, "Hard");
  await (mode === "journey" ? click : playMode)(player, name);
  await player.wait(1000);
  expect(await player.state()).toMatchObject({ mode, difficulty: "hard", steps: 0 });
  await player.press("ArrowLeft", 20);
  expect(await player.state()).toMatchObject({ steps: 1, snake: { heading: "left" } });
});

test("the title has the Journey first, and five other buttons that lead to play", async () => {
  const player = await open(PHONE);
  expect(await player.page.locator(".title button b").allInnerTexts()).toEqual([
    "Journey",
    "More modes",
    "Play together",
    "Daily challenge",
    "Courses",
    "Workshop",
  ]);
});

test("two computer snakes play behind the title", async () => {
  const player = await open(SMALL);
  await player.wait(700);
  expect(await player.state()).toMatchObject({ mode: "versus", steps: 5, opponent: { body: expect.any(Array) } });
});

test("the result gives the cause, and a record stays with its mode and difficulty", async () => {
  const player = await open(SMALL, seeded("classic"));
  await steer(player, ({ score }) => score > 0);
  await crash(player);
  expect(await text(player, ".cause")).toBe("You hit a wall.");
  await player.visit("");
  await click(player, "More");
  expect(await player.page.locator(".mode:has(.record)").allInnerTexts()).toEqual([
    expect.stringMatching(/^Classic.*Best 10$/s),
  ]);
  // On a small phone, the record takes the description's place.
  await player.resize(320, 568);
  expect(await texts(player, ".mode:has(.record)")).toEqual(["Classic\nBest 10"]);
  for (const name of ["Back", "Easy", "More"]) await click(player, name);
  expect(await player.page.locator(".record").count()).toBe(0);
});

test("a replay pauses, changes speed and seeks", async () => {
  const player = await open(
    SMALL,
    `#run=1&steps=400&turns=${"BN".repeat(100)}&mode=classic&difficulty=normal&seed=4&stage=1&rules=1`,
  );
  const steps = async () => (await player.state()).steps;
  await player.wait(1320);
  expect(await steps()).toBe(10);
  await click(player, "Speed");
  await player.wait(650);
  expect(await steps()).toBe(20);
  await click(player, "Pause");
  await player.wait(500);
  const paused = await player.state();
  expect(paused.steps).toBe(20);
  await player.page.getByRole("slider").fill("300");
  expect(await steps()).toBe(300);
  await player.page.getByRole("slider").fill("20");
  expect(await player.state()).toEqual(paused);

  // The keys still work after a click on the slider, and a step back from the end stays put.
  await player.page.getByRole("slider").click();
  await player.press("Space");
  await player.press("End");
  await player.press("ArrowLeft", 500);
  expect(await steps()).toBe(360);
  await player.press("ArrowDown");
  await click(player, "Speed");
  await player.press("Space", 650);
  expect(await steps()).toBe(370);
  await player.press("Escape");
  expect(await player.page.isVisible(".title")).toBe(true);
});

test("a challenge shows its difficulty and target, and the closed portal has its own message", async () => {
  const player = await open(SMALL, seeded("journey").replace("normal", "hard"));
  expect(await texts(player, ".invitation .hint")).toEqual(["Challenge: beat 5 on Hard"]);
  await crash(player);
  expect(await text(player, ".summary")).toMatch(/^The portal was still closed.*JOURNEY · HARD.*TO BEAT\s+5/s);
});

test("the message of a broken link goes with Back to a good one", async () => {
  const player = await open(SMALL, seeded("classic"));
  await player.page.evaluate(`location.hash = "#run=1&steps=9"`);
  await player.page.locator(".notice").waitFor();
  await player.page.goBack();
  await player.page.locator(".invitation").waitFor();
  expect(await texts(player, ".notice")).toEqual([]);
});

test.each([
  ["#run=1&steps=400&turns=BNB", "broken or incomplete"],
  ["#run=3", "newer version"],
])("the link %s gets a message and the title", async (hash, message) => {
  const player = await open(SMALL, hash);
  expect(await player.page.getByRole("alert").innerText()).toContain(message);
  expect(await player.page.isVisible(".title")).toBe(true);
  expect(player.errors).toEqual([]);
});

test("?stage=7&auto=1 lets the autopilot play stage 7, and sets no record", async () => {
  const player = await open(SMALL, "?stage=7&auto=1&seed=7");
  await player.wait(4000);
  expect(await player.state()).toMatchObject({ status: "playing", stage: 7, board: { elements: ["lava"] } });
  expect((await player.state()).score).toBeGreaterThan(0);
  await player.press("p");
  expect(await player.page.evaluate("localStorage.length")).toBe(0);
});

test("the perfect player can be watched from the title screen, fast, until the board is full", async () => {
  const player = await open({ seed: 1518629111, context: { locale: "en", viewport: { width: 640, height: 360 } } });
  for (const name of ["More", "Watch a perfect game"]) await click(player, name);
  // M comes while it is thinking.
  await player.press("m");
  const slider = player.page.getByRole("slider");
  await slider.fill(String(Number(await slider.getAttribute("max")) - 600));
  await player.press("Tab");
  await click(player, "Speed");
  await click(player, "Speed");
  await click(player, "Speed");
  // This seed meets Slow, at 96 ms a step. The wait covers 600 of those at 40×, and no 600 steps at 10×.
  await player.wait(1600);
  expect(await player.state()).toMatchObject({ cause: "board-full", snake: { body: { length: 600 } } });
  expect(player.errors).toEqual([]);
});

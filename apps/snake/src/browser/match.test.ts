import { expect, test } from "vitest";
import { click, PHONE, SMALL, snakeSite, texts } from "./driver.ts";

const site = snakeSite();
const COUNTDOWN_MS = 1800;
const STEP_MS = 130;
const headings = async (player) => (await player.state()).snakes.map(({ heading }) => heading);

/** At the lobby, set to the open meadow. Few frames make a long wait quick. */
async function open(visit, setup = {}) {
  const data = {
    arena: "meadow",
    roundsToWin: 3,
    speed: "normal",
    apples: 0,
    wrap: false,
    powerUps: false,
    names: ["", "", "", ""],
    ...setup,
  };
  const script = `if (origin !== "null") localStorage["fliperama.snake.lobby"] ??= '${JSON.stringify({ version: 1, data })}'; ${visit.script ?? ""}`;
  const player = await site({ ...visit, script });
  await player.setRefreshRate(20);
  await player.page.click(".tile.friends");
  await player.page.waitForSelector(".lobby");
  return player;
}

/** All are down before any comes up. */
async function together(player, ...keys) {
  for (const key of keys) await player.page.keyboard.down(key);
  await player.wait(STEP_MS + 50);
  for (const key of keys) await player.page.keyboard.up(key);
}

async function reloadTo(player, selector) {
  await player.page.reload();
  await player.page.waitForSelector(selector);
  await player.setRefreshRate(20);
}

test("two at one keyboard play within five seconds, through a reload to a result, a shared link and a rematch", async () => {
  const player = await open(SMALL);
  const { page } = player;
  await together(player, "KeyW", "ArrowUp");
  await player.press("Enter", COUNTDOWN_MS + 50);
  expect(await player.state()).toMatchObject({ steps: 1, options: { players: 2, shape: "wide" } });
  expect(await page.evaluate("performance.now()")).toBeLessThan(5000);
  await together(player, "KeyS", "ArrowUp");
  expect(await headings(player)).toEqual(["down", "up"]);
  await together(player, "KeyD", "KeyI");
  expect(await headings(player)).toEqual(["right", "up"]);

  const before = await player.state();
  await reloadTo(player, ".card.pause");
  expect(await player.state()).toEqual(before);
  await player.press("Enter", COUNTDOWN_MS + 14 * STEP_MS + 700);
  expect(await texts(player, ".verdict:not(.far) > *")).toEqual(["Spot takes the round", "Blaze hit a wall."]);
  while (!(await page.isVisible(".result"))) await player.press("ArrowDown", 700);
  const end = await player.state();
  expect([end.winner, end.round, await texts(player, ".result h1")]).toEqual([0, 3, ["Spot wins!"]]);

  await click(player, "Share match");
  const friend = await site({ ...PHONE, ready: "#match .playback" }, new URL(await page.inputValue(".link")).hash);
  await friend.page.getByRole("slider").press("End");
  expect(await friend.state()).toMatchObject({ winner: 0, steps: end.steps, options: { shape: "tall" } });
  expect(await texts(friend, ".verdict:not(.far) b")).toEqual(["Spot wins!"]);

  await reloadTo(player, ".result");
  await player.press("Enter", COUNTDOWN_MS + 50);
  expect(await player.state()).toMatchObject({ steps: 1, round: 1, snakes: [{ wins: 0 }, { wins: 0 }] });
  expect((await player.state()).options.seed).not.toBe(end.options.seed);
  await together(player, "KeyS", "ArrowUp");
  expect(await headings(player)).toEqual(["down", "up"]);

  await player.press("p");
  const second = await player.secondTab();
  for (const name of ["Play together", "Your matches", "Paused", "Continue"]) await click(second, name);
  await page.getByText("continued or deleted in another tab").waitFor();
  expect([...player.errors, ...friend.errors, ...second.errors]).toEqual([]);
});

test("two sets of fingers on one phone join and steer at once, each from its own end, and through a rotation", async () => {
  const player = await open({
    ...PHONE,
    script: `addEventListener("pointermove", ({ x, y }) => { window.moved = [x, y] })`,
  });
  const { fingers } = player;
  // The browser holds a move back until its next real frame.
  const slide = async (finger, x, y) => {
    await fingers.move(finger, { x, y });
    await expect.poll(() => player.page.evaluate("window.moved"), { timeout: 10_000 }).toEqual([x, y]);
  };
  const joins = await Promise.all([0, 1].map((slot) => player.centreOf(`.seat[data-slot="${slot}"] .join`)));
  for (const [finger, point] of joins.entries()) await fingers.down(finger, point);
  await fingers.up(0);
  await fingers.tap(await player.centreOf(".start"));
  await fingers.up(1);
  await player.wait(COUNTDOWN_MS + 50);
  expect([await headings(player), await player.page.locator(".facing .plate").count()]).toEqual([["down", "up"], 2]);

  // The far finger lands on the right, and the near one on the left: it is the end that counts.
  await fingers.down(0, { x: 300, y: 360 });
  await fingers.down(1, { x: 100, y: 600 });
  await slide(0, 340, 360);
  await slide(1, 60, 600);
  await player.wait(STEP_MS + 50);
  expect(await headings(player)).toEqual(["right", "left"]);
  // A finger keeps its snake when it strays over the middle, and when the other lifts.
  await fingers.up(1);
  await slide(0, 340, 420);
  await player.wait(STEP_MS + 50);
  expect(await headings(player)).toEqual(["down", "left"]);
  await fingers.up(0);

  const { steps } = await player.state();
  await player.resize(750, 390);
  await player.wait(500);
  expect([await headings(player), await texts(player, ".card h1")]).toEqual([["right", "up"], ["Paused"]]);
  expect(await player.state()).toMatchObject({ steps, board: { width: 27 } });
  expect(player.errors).toEqual([]);
});

test("gamepads join and steer at once, and one unplugged in mid-round stops the match until its snake has a driver", async () => {
  const script = `window.newPad = () => ({ mapping: "standard", buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] });
    window.pads = [newPad(), null, newPad()]; navigator.getGamepads = () => [...pads]`;
  const player = await open({ ...SMALL, script });
  const [A, START, UP, DOWN, LEFT] = [0, 9, 12, 13, 14];
  const push = async (buttonsByPad, thenWaitMs = 0) => {
    for (const pressed of [true, false]) {
      for (const [pad, index] of Object.entries(buttonsByPad))
        await player.page.evaluate(`pads[${pad}].buttons[${index}].pressed = ${pressed}`);
      await player.wait(50);
    }
    await player.wait(thenWaitMs);
  };
  await push({ 0: A, 2: A });
  expect(await texts(player, ".driver")).toEqual(["Gamepad 1", "Gamepad 3"]);
  await push({ 2: START }, COUNTDOWN_MS);
  await push({ 0: DOWN, 2: UP }, STEP_MS);
  expect(await headings(player)).toEqual(["down", "up"]);

  const { steps } = await player.state();
  await player.page.evaluate("pads[2] = null");
  await player.wait(1000);
  expect((await player.state()).steps).toBeLessThanOrEqual(steps + 1);
  expect(await texts(player, ".card h1")).toEqual(["Blaze has no gamepad"]);
  // It comes back under another number, as gamepads do.
  await player.page.evaluate("pads[1] = newPad()");
  await push({ 1: A });
  expect(await texts(player, ".card h1")).toEqual(["Paused"]);
  await push({ 0: A }, COUNTDOWN_MS - 500);
  await push({ 1: LEFT }, 500);
  expect(await headings(player)).toEqual(["down", "left"]);

  // After a reload, a browser shows each gamepad only once it is pressed.
  await player.page.reload();
  await player.page.evaluate("pads = []");
  await player.page.waitForSelector(".card");
  await player.setRefreshRate(20);
  await player.wait(50);
  await player.page.evaluate("pads[1] = newPad()");
  await push({ 1: A });
  expect(await texts(player, ".card h1")).toEqual(["Spot has no gamepad"]);
  for (const name of ["Let the CPU play it", "Continue"]) await click(player, name);
  expect(await texts(player, ".tag small")).toEqual(["CPU · NORMAL", "GAMEPAD 2"]);
  expect(player.errors).toEqual([]);
});

test.each([
  ["phone-portrait", 320, 568],
  ["phone-landscape", 667, 320],
])("on a %s of %i by %i, four long names fit every screen, which passes axe", async (device, width, height) => {
  const context = { viewport: { width, height }, deviceScaleFactor: 1, locale: "pt-BR" };
  const player = await open(
    { device, context },
    { roundsToWin: 1, names: ["<b>WWWWWWWWW", "Maria Eduard", "WWWWWWWWWWWW", "Ana"] },
  );
  const check = async (withAxe = false) => {
    await player.wait(50);
    const misfits = await player.page.$$eval("button, .card, .plate, .seat", (all) =>
      all
        .filter((node) => node.checkVisibility())
        .filter((node) => {
          const box = node.getBoundingClientRect();
          const spills = node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
          return spills || (node.matches("button") && Math.min(box.width, box.height) < 43.9);
        })
        .map((node) => node.outerHTML.slice(0, 90)),
    );
    const faults = withAxe ? await player.accessibilityFaults() : [];
    expect([...misfits, ...faults, ...(await player.offScreen()), ...(await player.smallText())]).toEqual([]);
  };
  await check();
  await click(player, "Regras do duelo");
  await check();
  await click(player, "Voltar");
  for (const slot of [0, 1, 2, 3]) await player.fingers.tap(await player.centreOf(`.seat[data-slot="${slot}"] .join`));
  await check(true);
  await click(player, "Começar");
  await check(true);
  expect(await texts(player, ".plate bdi")).toContain("<b>WWWWWWWWW");
  await player.setRefreshRate(15);
  // Three turn into the nearest wall.
  for (const [x, y] of [
    [0.25, 0.25],
    [0.75, 0.25],
    [0.25, 0.75],
  ]) {
    const from = { x: x * width, y: y * height };
    await player.fingers.down(0, from);
    await player.fingers.move(
      0,
      width < height ? { ...from, x: from.x + 120 * (x - 0.5) } : { ...from, y: from.y + 120 * (y - 0.5) },
    );
    await player.fingers.up(0);
  }
  await player.wait(COUNTDOWN_MS + 3500);
  await check(true);
  await click(player, "Assistir");
  await check();
  expect(player.errors).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { click, crash, PHONE, SMALL, seeded, snakeSite, texts } from "./driver.ts";

const open = snakeSite();
const CLASSIC = seeded("classic");
const START = 15 * 20 + 10;
const bodyOf = async (player) => (await player.state()).snake.body.map((cell) => cell - START);
const focused = (player) => player.page.$eval(":focus", (node) => node.ariaLabel ?? node.textContent);

test("a fast U-turn takes two steps, and never reverses into the neck", async () => {
  const player = await open({}, CLASSIC);
  await player.press("ArrowUp", 40);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft"]) await player.press(key);
  await player.wait(3 * 130);
  expect(await bodyOf(player)).toEqual([21, 1, -19, -20]);
});

test("the same presses give the same game at 30, 60 and 144 Hz", async () => {
  for (const hz of [30, 60, 144]) {
    const player = await open({ context: { viewport: { width: 480, height: 270 } } }, CLASSIC);
    await player.setRefreshRate(hz);
    await player.press("ArrowUp", 255);
    await player.press("ArrowLeft", 140);
    await player.press("ArrowDown", 200);
    expect(await bodyOf(player)).toEqual([-22, -42, -41, -40]);
  }
});

describe("touch", () => {
  test("an L-shaped swipe makes both turns while the finger is still down", async () => {
    const player = await open(PHONE, CLASSIC);
    await player.fingers.tap({ x: 200, y: 600 });
    await player.wait(20);
    await player.fingers.down(1, { x: 100, y: 500 });
    for (const [x, y] of [
      [120, 502],
      [145, 504],
      [170, 505],
      [174, 530],
      [175, 560],
    ])
      await player.fingers.move(1, { x, y });
    await player.wait(2 * 130);
    expect(await bodyOf(player)).toEqual([1, -19, -20, 0]);
  });

  test("with buttons chosen, they turn on touching down, and a swipe does not", async () => {
    const player = await open(PHONE);
    for (const name of ["Options", "Buttons", "Back", "More", "Classic"]) await click(player, name);
    await player.fingers.down(1, { x: 100, y: 300 });
    await player.fingers.move(1, { x: 200, y: 300 });
    await player.wait(200);
    expect((await player.state()).steps).toBe(0);
    await player.fingers.down(2, await player.centreOf(".to-left"));
    await player.wait(20);
    expect(await bodyOf(player)).toEqual([-1, 0, 20, 40]);
  });
});

test("a gamepad works the menus, steers, and pauses", async () => {
  const mock = `window.pad = { mapping: "standard", buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, pad]`;
  const player = await open({ script: mock });
  const [A, B, START_BUTTON, DOWN, LEFT, RIGHT] = [0, 1, 9, 13, 14, 15];
  const push = async (...buttons) => {
    for (const index of buttons) {
      for (const pressed of [true, false]) {
        await player.page.evaluate(`pad.buttons[${index}].pressed = ${pressed}`);
        await player.wait(17);
      }
    }
  };
  await push(RIGHT, DOWN, DOWN, DOWN, DOWN, RIGHT);
  expect(await focused(player)).toBe("Options");
  await push(A, RIGHT, A);
  expect(await player.page.locator("[aria-label=Sound] [aria-pressed=true]").innerText()).toBe("Off");
  await push(B, DOWN, DOWN, A, RIGHT, LEFT, A, LEFT);
  expect(await player.state()).toMatchObject({ mode: "classic", steps: 1, snake: { heading: "left" } });
  await player.page.evaluate("pad.axes = [0.2, 0.9]");
  await player.wait(130);
  expect((await player.state()).snake.heading).toBe("down");
  await push(START_BUTTON);
  expect(await focused(player)).toBe("Continue");
});

test("a hidden tab pauses, and play comes back after 3, 2, 1", async () => {
  const player = await open({}, CLASSIC);
  await player.press("ArrowUp", 200);
  await player.hideTab();
  await player.showTab();
  await player.wait(2000);
  await player.press("Enter");
  for (const number of ["3", "2", "1"]) {
    await player.wait(500);
    expect([await player.page.innerText(".countdown"), (await player.state()).steps]).toEqual([number, 2]);
  }
  await player.press("ArrowLeft", 300);
  expect(await player.state()).toMatchObject({ steps: 3, snake: { heading: "left" } });
});

test("a pause neither starts a run nor drops a turn, and M shows what it did", async () => {
  const player = await open(SMALL, CLASSIC);
  await player.press("p");
  await player.press("Enter", 2000);
  expect([(await player.state()).steps, await player.page.isVisible(".invitation")]).toEqual([0, true]);
  await player.press("ArrowUp", 20);
  await player.press("m");
  expect(await texts(player, ".sound-sign, .notice")).toEqual(["Sound off"]);
  for (const key of ["ArrowLeft", "p"]) await player.press(key);
  await player.press("Enter", 1650 + 150);
  expect(await bodyOf(player)).toEqual([-21, -20, 0, 20]);
});

test("on a phone, a rotation pauses, and a double tap on the result goes no further", async () => {
  const player = await open({ ...PHONE, context: { ...PHONE.context, locale: "pt-BR" } }, CLASSIC);
  await player.press("ArrowUp", 20);
  await player.resize(750, 390);
  await player.wait(1000);
  expect([(await player.state()).steps, await texts(player, ".card h1")]).toEqual([1, ["Pausa"]]);
  await player.resize(390, 750);
  await click(player, "Continuar");
  await crash(player);
  await player.doubleTap("text=Jogar de novo");
  await player.wait(300);
  expect(await player.state()).toMatchObject({ status: "playing", steps: 0 });
  await crash(player);
  await player.doubleTap("text=Menu");
  expect(await player.page.isVisible(".title")).toBe(true);
});

test("a long frame does not fast-forward the snake", async () => {
  const player = await open({}, CLASSIC);
  await player.press("ArrowUp", 20);
  await player.stall(5000);
  await player.wait(1);
  expect((await player.state()).steps).toBe(1);
});

test("on the real clock, the first press turns the first step", async () => {
  const player = await open({ realTime: true }, CLASSIC);
  await player.page.keyboard.press("ArrowLeft");
  await player.page.waitForFunction("gameState.status === 'lost'");
  expect((await bodyOf(player))[0]).toBe(-10);
});

import { WORLD } from "@core/fractions";
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, test } from "vitest";

const open = testSite(new URL("../../dist", import.meta.url));
const RIGHT_PADS = [0, 1, 2, 1, 0];
const msToPad = (pad) => ((WORLD.pads[pad].x + 57 - 90) / 220) * 1000;
const text = (player, selector) => player.page.locator(selector).innerText();

/** Where a point of the world is on the screen. */
async function onScreen(player, x, y) {
  const canvas = await player.boxOf("canvas");
  const scale = canvas.width / WORLD.viewWidth;
  return { x: canvas.x + (x - (await player.state()).cameraX) * scale, y: canvas.y + y * scale };
}

async function lose(player) {
  for (const key of ["2", "3", "2"]) await player.press(key, 600);
  await player.finishAnimations();
  expect(await text(player, "#ending h2")).toBe("Fim de jogo");
}

describe("a whole game", () => {
  test("is won by walking and jumping with the keys", async () => {
    const player = await open();
    const keys = [
      ["ArrowRight", "ArrowUp"],
      ["KeyD", "KeyW"],
      ["ArrowRight", "Space"],
    ];
    for (const [index, pad] of RIGHT_PADS.entries()) {
      expect(await text(player, "#counter")).toBe(`DESAFIO ${index + 1} de 5`);
      const [walk, jump] = keys[index % keys.length];
      await player.hold(walk, msToPad(pad));
      await player.press(jump, 1000);
      expect(await text(player, "#score")).toBe(String(100 * (index + 1)));
    }
    expect(await player.state()).toMatchObject({ status: "won", lives: 3 });
    expect(await text(player, "#ending h2")).toBe("Parabéns!");
    expect(await text(player, "#last-hint .text")).toBe("Multiplique numerador e denominador por 2.");
    expect(player.errors).toEqual([]);
  });

  test.each(["phone-portrait", "phone-landscape"])("is won with the touch buttons on a %s", async (device) => {
    const player = await open({ device, context: { deviceScaleFactor: 1 } });
    for (const pad of RIGHT_PADS) {
      await player.fingers.down(1, await player.centreOf("#right"));
      await player.wait(msToPad(pad));
      await player.fingers.up(1);
      await player.fingers.tap(await player.centreOf("#jump"));
      await player.wait(1000);
    }
    expect(await player.state()).toMatchObject({ status: "won", score: 500, lives: 3 });
    await player.finishAnimations();
    await player.fingers.tap(await player.centreOf("#restart"));
    await player.wait(50);
    expect(await player.state()).toMatchObject({ status: "playing", score: 0 });
    expect(player.errors).toEqual([]);
  });

  test("is lost, and starts again by the button and by R", async () => {
    const player = await open();
    for (const restart of [() => player.page.click("text=JOGAR NOVAMENTE"), () => player.press("r")]) {
      await player.press("1", 600);
      for (const key of ["1", "3", "1"]) await player.press(key, 600);
      expect(await player.state()).toMatchObject({ status: "lost", score: 100 });
      expect(await text(player, "#ending h2")).toBe("Fim de jogo");
      await restart();
      await player.wait(50);
      expect(await player.state()).toMatchObject({ status: "playing", score: 0, lives: 3, duck: { x: 90 } });
      expect(await text(player, "#counter")).toBe("DESAFIO 1 de 5");
      expect(await player.page.locator("#ending:visible, #hint:visible").count()).toBe(0);
    }
  });

  test("runs on the real clock too", async () => {
    const player = await open({ realTime: true });
    await player.page.keyboard.down("ArrowRight");
    await player.page.waitForFunction("gameState.duck.x > 150");
    await player.page.keyboard.up("ArrowRight");
    await player.page.keyboard.press("1");
    await expect.poll(() => text(player, "#score")).toBe("100");
  });
});

describe("the pads", () => {
  test.each(["phone-portrait", "phone-landscape"])("take a tap through the camera on a %s", async (device) => {
    const player = await open({ device, context: { deviceScaleFactor: 1 } });
    await player.hold("ArrowRight", 3500);
    await player.wait(800);
    expect((await player.state()).cameraX).toBeGreaterThan(300);
    await player.fingers.tap(await onScreen(player, 815, 441));
    await player.wait(50);
    expect((await player.state()).answers).toMatchObject([{ pick: 2 }]);
  });

  test("count a double click once", async () => {
    const player = await open();
    const { x, y } = await onScreen(player, 625, 441);
    for (const _ of [1, 2]) {
      await player.page.mouse.click(x, y);
      await player.wait(150);
    }
    expect((await player.state()).lives).toBe(2);
  });

  test("are never picked by a touch on the jump button", async () => {
    const player = await open({ device: "phone-landscape", context: { deviceScaleFactor: 1 } });
    const circle = await player.boxOf("#jump .circle");
    await player.wait(400);
    await player.fingers.tap({ x: circle.x + circle.width / 2, y: circle.y + 1 });
    await player.wait(100);
    expect(await player.state()).toMatchObject({ answers: [], duck: { grounded: false } });
  });
});

describe("what the child reads", () => {
  test("the tip stays until the first answer", async () => {
    const player = await open();
    await player.hold("ArrowRight", 1000);
    expect(await player.page.isVisible("#tip")).toBe(true);
    await player.press("2", 50);
    expect(await player.page.isVisible("#tip")).toBe(false);
  });

  test("a right answer's hint stays for 15 seconds, and a wrong one's until the next answer", async () => {
    const player = await open({ context: { viewport: { width: 480, height: 270 } } });
    await player.setRefreshRate(15);
    await player.press("2", 20_000);
    expect(await text(player, "#hint .verdict")).toBe("Não é 1/3.");
    await player.press("1", 14_500);
    expect(await text(player, "#hint .text")).toBe("2/4 é igual a 1/2.");
    expect(await player.page.locator("#hint .part").count()).toBe(4 + 2);
    expect(await player.page.locator("#hint .taken").count()).toBe(2 + 1);
    await player.wait(1000);
    expect(await player.page.isVisible("#hint")).toBe(false);
  });

  test("a jump key pressed as the game ends does not start it again", async () => {
    const player = await open();
    await lose(player);
    await player.press("Space", 100);
    expect((await player.state()).status).toBe("lost");
  });

  test("a sprite that cannot be loaded gets a message", async () => {
    const prepare = (page) => page.route("**/duck.svg", (route) => route.abort());
    const player = await open({ prepare, ready: "#failure" });
    expect(await text(player, "#failure")).toContain("Não foi possível carregar o jogo");
  });
});

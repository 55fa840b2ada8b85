import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, test } from "vitest";

const open = testSite(new URL("../../dist", import.meta.url));
const PHONE = { device: "phone-landscape", context: { deviceScaleFactor: 1 } };
const duckOf = async (player) => (await player.state()).duck;

describe("the loop", () => {
  test("plays the same game at 30, 60 and 144 Hz", async () => {
    const games = [];
    for (const hz of [30, 60, 144]) {
      const player = await open({ context: { viewport: { width: 480, height: 270 } } });
      await player.setRefreshRate(hz);
      await player.wait(105);
      await player.hold("ArrowRight", 1520);
      await player.hold("ArrowLeft", 37);
      await player.press("ArrowUp", 1100);
      await player.hold("ArrowRight", 413);
      await player.wait(600);
      const { duck, answers } = await player.state();
      games.push({ duck, answers });
    }
    expect(games[0].answers).toHaveLength(1);
    expect(games).toEqual([games[0], games[0], games[0]]);
  });

  test("does not fast-forward after a long frame", async () => {
    const player = await open();
    await player.stall(5000);
    await player.wait(1);
    expect((await player.state()).tick).toBe(4);
  });
});

describe("losing focus", () => {
  test.each([
    ["to another window", `dispatchEvent(new Event("blur"))`],
    [
      "by hiding the tab",
      `Object.defineProperty(document, "hidden", { value: true }); document.dispatchEvent(new Event("visibilitychange"))`,
    ],
  ])("%s pauses the game and lets go of the keys", async (_, leave) => {
    const player = await open();
    await player.page.keyboard.down("ArrowRight");
    await player.wait(300);
    await player.page.evaluate(leave);
    const paused = await player.state();
    await player.wait(1000);
    expect(await player.state()).toEqual(paused);

    await player.page.click("text=CONTINUAR");
    await player.wait(500);
    expect((await player.state()).tick).toBeGreaterThan(paused.tick);
    expect((await duckOf(player)).x).toBe(paused.duck.x);
  });

  test("the key that resumes does nothing else", async () => {
    const player = await open();
    await player.press("Escape", 100);
    expect(await player.page.isVisible("#paused")).toBe(true);
    await player.press("2", 100);
    expect(await player.page.isVisible("#paused")).toBe(false);
    expect((await player.state()).lives).toBe(3);
  });
});

describe("keys", () => {
  test("go by position, as on a French keyboard", async () => {
    const player = await open();
    const session = await player.page.context().newCDPSession(player.page);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyA", key: "q" });
    await player.wait(100);
    expect(await duckOf(player)).toMatchObject({ facing: "left", vx: -220 });
  });

  test("count a tap shorter than a step", async () => {
    const player = await open();
    await player.press("ArrowRight", 100);
    expect((await duckOf(player)).x).toBeCloseTo(90 + 220 / 60);
  });

  test("leave the browser's shortcuts and typing alone", async () => {
    const player = await open();
    await player.page.evaluate(`
      document.body.append(document.createElement("input"));
      addEventListener("keydown", (event) => (window.taken ||= event.defaultPrevented))`);
    await player.press("Control+1");
    await player.press("Alt+KeyD");
    await player.page.locator("input").pressSequentially("wad 2");
    await player.wait(100);
    expect(await player.page.inputValue("input")).toBe("wad 2");
    expect(await player.page.evaluate("taken")).toBe(false);
    expect(await player.state()).toMatchObject({ answers: [], duck: { x: 90 } });
  });

  test("Space still jumps after a click on a button", async () => {
    const player = await open();
    await player.wait(400);
    await player.page.click("#mute");
    await player.press("Space", 100);
    expect((await duckOf(player)).vy).toBeLessThan(0);
    expect(await player.page.getAttribute("#mute", "aria-pressed")).toBe("true");
  });
});

describe("fingers", () => {
  test("walk and jump at once, and lifting one keeps the other", async () => {
    const player = await open(PHONE);
    await player.fingers.down(1, await player.centreOf("#right"));
    await player.wait(400);
    await player.fingers.tap(await player.centreOf("#jump"));
    await player.wait(100);
    expect(await duckOf(player)).toMatchObject({ vx: 220, grounded: false });
    await player.fingers.cancelAll();
    await player.wait(50);
    expect((await duckOf(player)).vx).toBe(0);
  });

  test("cancelling one keeps the others", async () => {
    const player = await open(PHONE);
    await player.page.evaluate(`addEventListener("pointerdown", (event) => (window.latest = event))`);
    await player.fingers.down(1, await player.centreOf("#right"));
    await player.fingers.down(2, await player.centreOf("#left"));
    await player.wait(100);
    expect((await duckOf(player)).vx).toBe(0);
    // The browser's driver can only cancel every finger, so this makes the event that cancelling one gives.
    await player.page.evaluate(`latest.target.dispatchEvent(new PointerEvent("pointercancel", latest))`);
    await player.wait(100);
    expect((await duckOf(player)).vx).toBe(220);
  });

  test("tap a pad while another is held down", async () => {
    const player = await open(PHONE);
    await player.fingers.down(1, await player.centreOf("#left"));
    await player.fingers.tap(await player.centreOf(".answer >> nth=0"));
    await player.wait(50);
    expect((await player.state()).score).toBe(100);
  });

  test("neither scroll, zoom nor select", async () => {
    const player = await open({ device: "phone-portrait", context: { deviceScaleFactor: 1 } });
    const { x, y } = await player.centreOf("#prompt");
    await player.fingers.down(1, { x: x - 10, y });
    await player.fingers.down(2, { x: x + 10, y });
    for (let spread = 20; spread < 160; spread += 20) {
      await player.fingers.move(1, { x: x - spread, y: y - spread / 2 });
      await player.fingers.move(2, { x: x + spread, y: y + spread });
    }
    await player.fingers.cancelAll();
    await player.page.mouse.dblclick(x, y);
    expect(await player.page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]")).toEqual([1, 0, ""]);
  });

  test.each([
    [320, 520],
    [568, 320],
  ])("have 44 pixels to aim at on a %i by %i screen", async (width, height) => {
    const player = await open({ device: "phone-portrait", context: { viewport: { width, height } } });
    const targets = await player.page.locator("button:visible, .over-pad:visible").all();
    expect(targets.length).toBeGreaterThanOrEqual(8);
    for (const target of targets) {
      const box = await target.boundingBox();
      expect(Math.min(box.width, box.height), await target.evaluate((node) => node.outerHTML)).toBeGreaterThanOrEqual(
        44,
      );
    }
  });
});

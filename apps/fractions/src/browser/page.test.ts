import { readFileSync } from "node:fs";
import { DEVICE_NAMES } from "@core/tooling/browser/devices";
import { testSite } from "@core/tooling/browser/test-site";
import { describe, expect, test } from "vitest";

const open = testSite(new URL("../../dist", import.meta.url));

describe("the canvas", () => {
  test.each([1, 1.5, 3])("fills the window, undistorted and sharp, at pixel ratio %d", async (ratio) => {
    const player = await open({ context: { deviceScaleFactor: ratio } });
    for (const [width, height] of [
      [1000, 400],
      [391, 750],
      [750, 391],
      [700, 700],
    ]) {
      await player.resize(width, height);
      const box = await player.boxOf("canvas");
      const pixels = await player.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
      expect(box.width).toBeCloseTo(Math.min(width, (height * 16) / 9), 1);
      expect(box.width / box.height).toBeCloseTo(16 / 9, 2);
      expect(Math.abs(pixels[0] - box.width * ratio)).toBeLessThanOrEqual(1);
      expect(Math.abs(pixels[1] - box.height * ratio)).toBeLessThanOrEqual(1);
    }
  });

  test("paints its still layers once", async () => {
    const count = `window.gradients = 0;
      const original = CanvasRenderingContext2D.prototype.createLinearGradient;
      CanvasRenderingContext2D.prototype.createLinearGradient = function (...line) { gradients++; return original.apply(this, line) }`;
    const player = await open({ script: count });
    await player.wait(20);
    const atFirst = await player.page.evaluate("gradients");
    await player.hold("ArrowRight", 2500);
    expect(atFirst).toBeGreaterThan(0);
    expect(await player.page.evaluate("gradients")).toBe(atFirst);
  });

  test.each([
    ["no-preference", false],
    ["reduce", true],
  ])("with motion set to %s, the scenery stands still: %s", async (reducedMotion, still) => {
    const player = await open({ context: { reducedMotion } });
    const picture = () => player.page.$eval("canvas", (canvas) => canvas.toDataURL());
    await player.wait(1000);
    const before = await picture();
    await player.wait(500);
    expect((await picture()) === before).toBe(still);
  });
});

describe("access", () => {
  test.each(DEVICE_NAMES)("on a %s, axe finds nothing and no text leaves its box", async (device) => {
    const player = await open({ device, context: { deviceScaleFactor: 1 } });
    const overflowing = () =>
      player.page.$$eval(".panel, .card, .overlay, #prompt, .text, .label", (boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
          .map((box) => box.outerHTML),
      );
    for (const key of ["x", "p", "p", "1", "1", "2", "3", "2", "1"]) {
      await player.press(key, 550);
      expect(await player.accessibilityFaults()).toEqual([]);
      expect(await overflowing()).toEqual([]);
    }
    expect((await player.state()).status).toBe("won");
  });

  test("a screen reader hears each question and result, and can win by the buttons' names", async () => {
    const player = await open();
    const heard = () => player.page.getByRole("log").locator("p").last().textContent();
    const choose = async (name) => {
      await player.page.getByRole("button", { name, exact: true }).press("Enter");
      await player.wait(600);
    };
    expect(await heard()).toBe(
      "Desafio 1 de 5. Qual fração representa 2 de 4 partes? Tecla 1: um meio. Tecla 2: um terço. Tecla 3: dois terços.",
    );
    await choose("dois terços");
    expect(await heard()).toMatch(/^Não é dois terços\. dois quartos é igual a um meio\. Vidas: 2\. Desafio 1 de 5\./);
    for (const name of ["um meio", "três quartos", "um terço", "1 inteiro", "quatro sextos"]) await choose(name);
    expect(await heard()).toBe("Parabéns! Você venceu todos os desafios e fez 500 pontos!");
    await player.press("Tab");
    await player.press("Enter", 50);
    expect(await heard()).toMatch(/^Novo jogo\. Desafio 1 de 5\./);
  });
});

test("the game asks for its four sprites and its font, and for nothing outside its own folder", async () => {
  const player = await open();
  for (const key of ["1", "2", "3", "2", "1"]) await player.press(key, 550);
  expect(player.requests.filter((url) => !url.startsWith(player.page.url()))).toEqual([]);
  for (const file of ["duck.svg", "coin.svg", "grass.svg", "castle.svg", ".woff2"]) {
    expect(player.requests.some((url) => url.endsWith(file))).toBe(true);
  }
  expect(player.errors).toEqual([]);
});

describe("sound", () => {
  const KEY = "fliperama.fractions.settings";
  const LISTEN = `window.peaks = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      peaks.push(this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
      start.call(this);
    };
    window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } }`;
  const withSaved = (text) => `localStorage["${KEY}"] ??= ${JSON.stringify(text)}`;
  const isMuted = async (player) => (await player.page.getAttribute("#mute", "aria-pressed")) === "true";

  test("resumes on a gesture, can be heard, and stays muted after a reload", async () => {
    const player = await open({ script: LISTEN });
    const peaksOfAnswer = async () => {
      await player.page.evaluate("audio.suspend()");
      await player.press("x");
      await expect.poll(() => player.page.evaluate("audio.state")).toBe("running");
      await player.press("1", 50);
      return player.page.evaluate("peaks");
    };
    const [peak] = await peaksOfAnswer();
    expect(peak).toBeGreaterThan(0.1);
    await player.press("m");
    await player.page.reload();
    await player.page.waitForSelector("canvas");
    expect(await isMuted(player)).toBe(true);
    await player.page.click("#afresh");
    expect(await peaksOfAnswer()).toEqual([]);
    expect((await player.state()).score).toBe(100);
  });

  test("settings of format 1 open", async () => {
    const saved = readFileSync(new URL("../../../../fixtures/fractions/v1/settings.json", import.meta.url), "utf8");
    expect(await isMuted(await open({ script: withSaved(saved) }))).toBe(true);
  });

  test.each([
    ["damaged", withSaved("{oops"), "danificados"],
    ["newer", withSaved('{"version":99}'), "mais nova"],
    ["blocked", `Object.defineProperty(window, "localStorage", { get() { throw Error() } })`, "não deixa salvar"],
  ])("with %s storage the game says so, plays and mutes", async (_, script, words) => {
    const player = await open({ script });
    expect(await player.page.getByRole("alert").innerText()).toContain(words);
    await player.press("m");
    await player.press("1", 50);
    expect(await isMuted(player)).toBe(true);
    expect((await player.state()).score).toBe(100);
    expect(player.errors).toEqual([]);
  });
});

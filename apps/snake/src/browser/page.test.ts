import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { click, playMode, reload, SMALL, seeded, snakeSite } from "./driver.ts";

const open = snakeSite();
const HEAD_ON = "#run=1&steps=13&turns=_&mode=journey&difficulty=normal&seed=27&stage=13&rules=1";

test.each([
  ["phone-portrait", 320, 568],
  ["phone-landscape", 667, 320],
  ["desktop", 1366, 768],
])(
  "on a %s of %i by %i, every screen passes axe, fits, can be read, and has 44 pixels to touch",
  async (device, width, height) => {
    const player = await open({
      device,
      context: { viewport: { width, height }, deviceScaleFactor: 1, locale: "pt-BR" },
    });
    const check = async () => {
      await player.wait(20);
      expect(await player.accessibilityFaults()).toEqual([]);
      const misfits = await player.page.$$eval("button, input, .card, .stage, #board", (all) =>
        all
          .filter((node) => node.checkVisibility({ visibilityProperty: true }))
          .filter((node) => {
            const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
            const tooSmall = node.matches("button, input") && Math.min(width, height) < 43.9;
            const spills =
              node.matches("button, .card") &&
              (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1);
            return tooSmall || spills || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
          })
          .map((node) => node.outerHTML.slice(0, 90)),
      );
      expect([...misfits, ...(await player.smallText())]).toEqual([]);
    };
    await check();
    for (const name of ["Mais", "Voltar", "Como jogar", "Voltar", "Opções", "Botões", "Voltar", "Jornada", "Pausar"]) {
      await click(player, name);
      if (name === "Como jogar") await player.page.waitForSelector(".help");
      if (name !== "Voltar") await check();
    }
    await click(player, "Continuar");
    await player.setRefreshRate(15);
    await player.press("ArrowUp", 5000);
    await check();
    for (const name of ["Mais…", "Enviar partida"]) await click(player, name);
    await player.page.waitForSelector(".sharing");
    await check();
    for (const name of ["Voltar", "Mais…", "Assistir"]) await click(player, name);
    await check();
    for (const name of ["Fechar", "Menu", "Suas partidas"]) {
      await click(player, name);
      if (name === "Suas partidas") await player.page.locator(".kept").waitFor();
      if (name !== "Fechar") await check();
    }
    expect(player.errors).toEqual([]);
    expect(player.requests.filter((url) => !url.startsWith(player.page.url()))).toEqual([]);
  },
);

test.each([1, 1.5, 3])("the board is sharp and undistorted through a rotation, at pixel ratio %d", async (ratio) => {
  const player = await open({ context: { deviceScaleFactor: ratio } }, seeded("journey"));
  for (const [width, height] of [
    [391, 750],
    [750, 391],
  ]) {
    await player.resize(width, height);
    const box = await player.boxOf("#canvas");
    expect(box.height / box.width).toBeCloseTo(1.5, 2);
    expect(Math.max(box.width / width, box.height / height)).toBeGreaterThan(0.97);
    expect(
      Math.abs((await player.page.$eval("#canvas", (canvas) => canvas.width)) - box.width * ratio),
    ).toBeLessThanOrEqual(1);
  }
});

test("a replay's bottom row of pixels keeps nothing of earlier frames", async () => {
  const player = await open({ context: { viewport: { width: 390, height: 750 } } }, HEAD_ON);
  await player.wait(20);
  const canvas = player.page.locator("#canvas");
  const spareRows = await canvas.evaluate((node) => {
    const context = node.getContext("2d");
    context.fillStyle = "#f00";
    context.fillRect(0, 0, node.width, node.height);
    return node.height - 1.5 * node.width;
  });
  expect(spareRows, "at this size, rounding makes the canvas taller than its ground").toBeGreaterThanOrEqual(1);
  await player.wait(20);
  const red = await canvas.evaluate((node) => node.getContext("2d").getImageData(0, node.height - 1, 1, 1).data[0]);
  expect(red).toBeLessThan(60);
});

test("after a head-on, the rival is still painted", async () => {
  const player = await open(SMALL, HEAD_ON);
  await player.setRefreshRate(15);
  await player.wait(3500);
  const { cells } = (await player.state()).events.find(({ type }) => type === "rival-downed");
  const red = await player.page.$eval(
    "#canvas",
    (canvas, cell) =>
      canvas
        .getContext("2d")
        .getImageData(
          (((cell % 16) + 0.5) * canvas.width) / 16,
          ((Math.floor(cell / 16) + 0.5) * canvas.height) / 24,
          1,
          1,
        ).data[0],
    cells[1],
  );
  expect(red).toBeGreaterThan(120);
});

test("the help has a different picture for each of seven items and fourteen elements", async () => {
  const player = await open();
  await click(player, "How to play");
  const pictures = () =>
    player.page.$$eval(".help li canvas", (all) => new Set(all.map((canvas) => canvas.toDataURL())).size);
  await expect.poll(pictures).toBe(21);
});

test("in a blackout the floor is dark far from the head, and lit near it", async () => {
  const player = await open({}, "?stage=10&seed=7");
  await player.wait(20);
  const { snake } = await player.state();
  const brightness = (x, y) =>
    player.page.$eval(
      "#canvas",
      (canvas, at) =>
        canvas.getContext("2d").getImageData((at.x * canvas.width) / 16, (at.y * canvas.height) / 24, 1, 1).data[2],
      { x, y },
    );
  const column = (snake.body[0] % 16) + 0.5;
  expect(await brightness(column, 21.5)).toBeGreaterThan(3 * (await brightness(column, 16.5)));
});

describe("language", () => {
  test.each([
    ["pt-PT", "Jornada", "pt-BR"],
    ["de-DE", "Journey", "en"],
  ])("follows a system set to %s", async (locale, name, tag) => {
    const player = await open({ context: { locale } });
    expect([await player.page.innerText(".mode b"), await player.page.getAttribute("html", "lang")]).toEqual([
      name,
      tag,
    ]);
  });

  test("can be chosen, and is remembered", async () => {
    const player = await open();
    for (const name of ["Options", "Português", "Voltar"]) await click(player, name);
    await player.visit("");
    expect(await player.page.innerText(".mode b")).toBe("Jornada");
  });
});

test("a crash sounds and vibrates, unless those are switched off", async () => {
  const player = await open({
    script: `window.felt = []; navigator.vibrate = () => felt.push("buzz"); AudioBufferSourceNode.prototype.start = () => felt.push("sound");
      window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } }`,
  });
  const feelCrash = async () => {
    await click(player, "Journey");
    await expect.poll(() => player.page.evaluate("audio.state")).toBe("running");
    await player.page.evaluate("felt.length = 0");
    await player.press("ArrowUp", 2800);
    return new Set(await player.page.evaluate("felt"));
  };
  expect(await feelCrash()).toEqual(new Set(["sound", "buzz"]));
  for (const name of ["Menu", "Options", "Off"]) await click(player, name);
  await player.page.locator("[aria-label=Vibration]").getByText("Off").click();
  await click(player, "Back");
  expect(await feelCrash()).toEqual(new Set());
});

describe("storage", () => {
  test("settings and records of format 1 open", async () => {
    const stored = readFileSync(new URL("../../../../fixtures/snake/v1/local-storage.json", import.meta.url), "utf8");
    const player = await open({
      script: `for (const [key, value] of Object.entries(${stored})) localStorage[key] = JSON.stringify(value)`,
    });
    expect(await player.page.locator(".record").allInnerTexts()).toEqual(["Recorde 4.210 · Fase 12"]);
    await click(player, "Mais");
    expect(await player.page.locator(".record").allInnerTexts()).toEqual(["Recorde 150"]);
  });

  test("damaged records are kept aside and reported, and the game plays, uncovered", async () => {
    const player = await open({ script: `localStorage["fliperama.snake.records"] = "[1,"` });
    expect(await player.page.getByRole("alert").innerText()).toContain("damaged");
    expect(await player.page.evaluate(`localStorage["fliperama.snake.records.damaged.1"]`)).toBe("[1,");
    await playMode(player, "Classic");
    await player.press("ArrowUp", 20);
    expect((await player.state()).steps).toBe(1);
    for (const [width, height] of [
      [320, 568],
      [667, 320],
    ]) {
      await player.resize(width, height);
      await reload(player);
      expect(await player.coveredByNotice("#scores, #board, .pause-button")).toEqual([]);
    }
  });
});

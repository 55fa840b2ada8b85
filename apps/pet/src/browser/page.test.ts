import { expect, test } from "vitest";
import { adopt, click, have, hurryUntil, petSite, quipsFor, reload, textOf } from "./driver.ts";

const open = petSite();

test.each([
  ["phone-portrait", 320, 568, "pt-BR"],
  ["phone-landscape", 667, 320, "pt-BR"],
  ["desktop", 1366, 768, "en-GB"],
])(
  "on a %s of %i by %i, every screen passes axe, fits, can be read, and has 44 pixels to touch",
  async (device, width, height, locale) => {
    const player = await open({ device, context: { viewport: { width, height }, deviceScaleFactor: 1, locale } });
    const check = async (...selectors) => {
      for (const selector of selectors) await player.page.click(selector);
      await player.wait(70);
      expect(await player.accessibilityFaults()).toEqual([]);
      expect([...(await player.smallText()), ...(await player.offScreen(".tray"))]).toEqual([]);
      const misfits = await player.page.$$eval(
        "button, input, .caption, .ticker, .gauge b, .option, .option > *, .card",
        (all) =>
          all
            .filter((node) => {
              const { left, right, width, height } = node.getBoundingClientRect();
              const tooSmall = node.matches("button, input") && width > 0 && Math.min(width, height) < 43.9;
              const spills = !node.matches(".wanted, input, svg") && node.scrollWidth > node.clientWidth + 1;
              return (
                tooSmall ||
                spills ||
                left < -1 ||
                right > innerWidth + 1 ||
                (node.matches(".ticker, .option") && node.scrollHeight > node.clientHeight + 1)
              );
            })
            .map((node) => `${node.className}: ${node.textContent}`),
      );
      expect(misfits).toEqual([]);
    };
    await check();
    await check(".card .main");
    await player.page.fill("input", "W".repeat(20));
    await check(".choice > :last-child");
    await check(".choice > :first-child", ".card .main");
    await check(".menu.food");
    await check(".menu.social");
    await check(".option >> nth=2");
    await check(".gauges");
    await check(".card .main", ".heading > :last-child");
    await player.page.click(".card .main");
    await hurryUntil(player, ({ conditions }) => conditions.includes("invited"), 3000);
    await check();
    expect(player.errors).toEqual([]);
    expect(player.requests.filter((url) => !url.startsWith(player.page.url()))).toEqual([]);
  },
);

test.each([
  [320, 568],
  [667, 320],
])(
  "at %i by %i, the cards of real time fit and can be read, and a notice in play covers no button and moves nothing",
  async (width, height) => {
    const player = await open({ context: { viewport: { width, height }, locale: "pt-BR", permissions: [] } });
    const check = async (...buttons) => {
      await click(player, ...buttons);
      await player.wait(70);
      expect([...(await player.smallText()), ...(await player.offScreen())]).toEqual([]);
    };
    await click(player, "Sou adulto", "Tempo real");
    await check("Adotar", "Opções");
    const whole = await player.boxOf("#app");
    await check("Nome e ritmo");
    await check("Voltar", "Chamar a babá");
    await click(player, "Voltei", "Opções", "De verdade", "Voltar");
    await expect.poll(() => player.wait(70).then(() => player.page.locator(".notice").count())).toBe(1);
    expect(await player.coveredByNotice("button")).toEqual([]);
    expect(await player.boxOf("#app")).toEqual(whole);
    await check();
    await player.setDate("2027-03-09T12:00:00-03:00");
    await check();
    await click(player, "Eita");
    await player.page.waitForSelector(".obituary");
    await check();
    await check("Outro");
    await check("Adotar");
    await player.secondTab();
    await player.page.getByText("Ele está em outra aba").waitFor();
    await check();
  },
);

test.each([
  [320, 568, "pt-BR"],
  [320, 568, "en-GB"],
  [568, 320, "pt-BR"],
  [780, 360, "en-GB"],
])("at %i by %i in %s, a late day and his outlook stay clear of the weather", async (width, height, locale) => {
  const player = await open({ context: { viewport: { width, height }, locale } });
  await player.page.click(".card .main");
  await player.page.click(".card .main");
  await player.wait(70);
  await player.page.$$eval(".day, .outlook > span", (parts) => {
    for (const part of parts) part.textContent = part.textContent.replace(/\d+/, "28");
  });
  const [outlook, sky] = [await player.boxOf(".today > :last-child"), await player.boxOf(".sky")];
  expect(outlook.x + outlook.width).toBeLessThanOrEqual(sky.x);
});

test.each([1, 1.5, 3])("the game is 480 by 800 and its room is sharp, at pixel ratio %d", async (ratio) => {
  const player = await adopt(await open({ context: { deviceScaleFactor: ratio } }));
  await player.resize(391, 750);
  await player.wait(70);
  const [app, room] = [await player.boxOf("#app"), await player.boxOf("#canvas")];
  expect([app.width, app.height / app.width]).toEqual([expect.closeTo(391, 0), expect.closeTo(800 / 480, 2)]);
  expect(
    Math.abs((await player.page.$eval("#canvas", (canvas) => canvas.width)) - room.width * ratio),
  ).toBeLessThanOrEqual(1);
});

test("the room is darker at night, and the window shows it", async () => {
  const player = await adopt(await open());
  const brightness = (x, y) =>
    player.page.$eval(
      "#canvas",
      (canvas, at) =>
        canvas.getContext("2d").getImageData((at.x * canvas.width) / 480, (at.y * canvas.width) / 480, 1, 1).data[1],
      { x, y },
    );
  await player.wait(70);
  const [wall, sky] = [await brightness(340, 40), await brightness(120, 140)];
  await hurryUntil(player, ({ day }) => day === 2);
  expect(await brightness(340, 40)).toBeLessThan(0.6 * wall);
  expect(await brightness(120, 140)).toBeLessThan(0.3 * sky);
});

test("buttons and events make a sound and reach a screen reader, and the mute is remembered", async () => {
  const player = await adopt(
    await open({
      script: `window.heard = new Set(); AudioBufferSourceNode.prototype.start = function () { heard.add(this.buffer) };
    window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } }`,
    }),
  );
  const soundsOfADrink = async () => {
    await click(player, "Speed");
    await expect.poll(() => player.page.evaluate("audio.state")).toBe("running");
    // Sounds are synthesised in tasks that were queued before this one.
    await player.page.evaluate("new Promise((done) => setTimeout(done)).then(() => heard.clear())");
    await have(player, "Leisure", "Cachaça");
    return player.page.evaluate("heard.size");
  };
  expect(await soundsOfADrink()).toBeGreaterThanOrEqual(4);
  const spoken = await player.page.getByRole("log").locator("p").allTextContents();
  expect(spoken.filter((line) => quipsFor("cachaca").includes(line))).toHaveLength(1);
  await click(player, "Options", "Off", "Back");
  await reload(player);
  expect(await soundsOfADrink()).toBe(0);
});

test("a language that cannot be fetched changes nothing, and says so", async () => {
  const player = await adopt(await open());
  await player.page.context().setOffline(true);
  await click(player, "Options", "Português");
  expect(await textOf(player, ".notice")).toContain("couldn't be loaded");
  expect(await textOf(player, ".card h1")).toBe("Options");
});

test("a page whose words cannot be fetched says so, and is not blank", async () => {
  const player = await open();
  await player.page.route(/\/en-\w+\.js$/, (route) => route.abort());
  await player.page.reload();
  expect(await player.page.getByRole("alert").innerText()).toContain("Check your connection");
});

test("a first visit fetches the rest of the game only after the notice, and he waits for it unharmed", async () => {
  const player = await open();
  let release = () => undefined;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await player.page.route(/\/play-\w+\.js$/, (route) => held.then(() => route.continue()));
  expect(player.requests.filter((url) => url.includes("/play-"))).toEqual([]);
  await click(player, "I'm an adult", "Adopt");
  const { time } = await player.state();
  await player.wait(1000);
  expect((await player.state()).time).toBe(time);
  release();
  await player.page.waitForSelector(".caption");
  await have(player, "Food", "Carrot soup");
  expect(player.errors).toEqual([]);
});

test("only the language in use is loaded, and it can be changed in the middle of a life", async () => {
  const player = await adopt(await open());
  const scripts = player.requests.filter((url) => url.endsWith(".js"));
  const loaded = (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join();
  expect([loaded.includes("Carrot soup"), loaded.includes("Sopa de cenoura")]).toEqual([true, false]);
  await click(player, "Options", "Português", "Voltar", "Diversão", "TV");
  expect([await textOf(player, ".progress button"), await player.page.getAttribute("html", "lang")]).toEqual([
    "Interromper",
    "pt-BR",
  ]);
});

import { createGame, step } from "@core/pet";
import { expect, test } from "vitest";
import { adopt, click, have, living, petSite, reload, textOf } from "./driver.ts";

const open = petSite();
const SERVICE = "https://api.open-meteo.com/**";
const HERE = { geolocation: { latitude: -23.5489, longitude: -46.6388 }, permissions: ["geolocation"] };
const reply =
  (json, status = 200) =>
  (route) =>
    route.fulfill({ status, json, headers: { "access-control-allow-origin": "*" } });
/** The whole of a reply to the game's question, as the service documents it. */
const current = (weather_code) =>
  reply({
    latitude: -23.5,
    longitude: -46.625,
    generationtime_ms: 0.0349,
    utc_offset_seconds: 0,
    timezone: "GMT",
    timezone_abbreviation: "GMT",
    elevation: 737,
    current_units: { time: "iso8601", interval: "seconds", temperature_2m: "°C", weather_code: "wmo code", is_day: "" },
    current: { time: "2027-03-01T15:00", interval: 900, temperature_2m: 21.5, weather_code, is_day: 1 },
  });

/** Every request to the service is answered here, and none leaves the browser. */
async function askForWeather(answer, context = HERE) {
  const asked = [];
  const prepare = (page) =>
    page.route(SERVICE, (route) => {
      asked.push(route.request().url());
      return answer(route);
    });
  const script = "const after = AbortSignal.timeout; AbortSignal.timeout = (ms) => after.call(AbortSignal, ms / 4)";
  const player = await adopt(await open({ context, prepare, script }));
  await player.wait(500);
  expect(asked).toEqual([]);
  await click(player, "Options", "Real", "Back");
  return { player, asked };
}

async function settle(player, check) {
  await expect.poll(() => player.wait(100).then(check)).toBe(true);
}

test("a good reply sets the weather, from a rounded position, with a link to its source", async () => {
  const { player, asked } = await askForWeather(current(63));
  await settle(player, async () => (await player.state()).weather === "rain");
  expect(asked).toEqual([
    "https://api.open-meteo.com/v1/forecast?latitude=-23.5&longitude=-46.6&current=temperature_2m,weather_code,is_day",
  ]);
  const credit = player.page.getByRole("link", { name: "Weather data by Open-Meteo.com", exact: true });
  expect(await credit.getAttribute("href")).toBe("https://open-meteo.com/");

  // Story time stands still under the card, so no step of his life comes before the reload.
  await click(player, "Options", "Made up");
  await player.wait(100);
  expect([(await player.state()).weather, await player.page.locator(".credit").isVisible()]).toEqual(["clear", false]);
  await reload(player);
  expect((await player.state()).weather).toBe("clear");
});

test("what is chosen in a second tab holds in the first, which asks for no more weather", async () => {
  const { player, asked } = await askForWeather(current(63));
  await settle(player, async () => (await player.state()).weather === "rain");
  const second = await player.secondTab();
  await click(second, "Options", "Made up", "Português");
  await second.page.getByRole("heading", { name: "Opções" }).waitFor();
  await player.page.locator(".card .main").click();
  await player.setDate("2027-03-01T12:45:00-03:00");
  await player.wait(200);
  expect((await player.state()).weather).toBe("clear");
  await click(player, "Opções");
  expect(asked).toHaveLength(1);
});

test("a real storm that was saved with him is gone if real weather is off", async () => {
  const player = await open({ script: living(step(createGame(), { weather: "storm" })) });
  await player.wait(100);
  expect((await player.state()).weather).toBe("clear");
});

test("yesterday's report is not shown while today's is on its way", async () => {
  const answers = [current(95), () => {}];
  const { player, asked } = await askForWeather((route) => answers.shift()(route));
  await settle(player, async () => (await player.state()).weather === "storm");
  await player.setDate("2027-03-02T12:00:00-03:00");
  await player.wait(100);
  expect((await player.state()).weather).toBe("clear");
  await settle(player, async () => asked.length === 2);
});

test("turned on again after a failure, it asks again", async () => {
  const answers = [reply({}, 503), current(95)];
  const { player } = await askForWeather((route) => answers.shift()(route));
  await settle(player, async () => (await player.page.locator(".notice").count()) > 0);
  await click(player, "Options", "Made up", "Real", "Back");
  await settle(player, async () => (await player.state()).weather === "storm");
  expect(await player.page.locator(".notice").count()).toBe(0);
});

test("on plain HTTP he is kept, and real weather says why it cannot work", async () => {
  const player = await open({ context: HERE });
  const { origin } = new URL(player.page.url());
  await player.page.route(SERVICE, current(95));
  // The test's own server answers for this address, which is never looked up.
  await player.page.route("http://escola.test/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("http://escola.test", origin) }),
    }),
  );
  await player.page.goto(player.page.url().replace(origin, "http://escola.test"));
  expect(await player.page.evaluate("isSecureContext")).toBe(false);
  await have(await adopt(player), "Food", "Milk");
  await click(player, "Options");
  expect(await textOf(player, ".hint")).toContain("only to https pages");
  await click(player, "Real");
  await player.wait(100);
  expect(await textOf(player, ".notice")).toContain("only to https pages");
  expect(await player.page.getByRole("button", { name: "Made up" }).getAttribute("aria-pressed")).toBe("true");
  await reload(player);
  expect(await player.state()).toMatchObject({ weather: "clear", habits: { milk: { times: 1 } } });
  expect(player.requests.filter((url) => url.includes("open-meteo"))).toEqual([]);
  await player.page.unrouteAll({ behavior: "wait" });
});

test("it is asked twice an hour at most, reloads included, and a later failure falls back on the seed", async () => {
  const answers = [current(95), reply({}, 429)];
  const { player, asked } = await askForWeather((route) => answers.shift()(route));
  await settle(player, async () => (await player.state()).weather === "storm");
  await player.setDate("2027-03-01T12:29:00-03:00");
  await reload(player);
  await click(player, "Options", "Made up", "Real", "Back");
  await player.wait(1000);
  expect([asked.length, (await player.state()).weather]).toEqual([1, "storm"]);
  await player.setDate("2027-03-01T12:31:00-03:00");
  await settle(player, async () => (await player.state()).weather === "clear");
  expect(asked).toHaveLength(2);
});

test.each([
  ["an unknown code", current(4), HERE, "No weather report", 1],
  ["a 400", reply({ error: true, reason: "Latitude must be in range" }, 400), HERE, "No weather report", 1],
  ["a 429", reply({ error: true, reason: "Too many requests" }, 429), HERE, "No weather report", 1],
  ["a reply of another shape", reply({ current: "sunny" }), HERE, "No weather report", 1],
  ["a time-out", () => {}, HERE, "No weather report", 1],
  ["a refused location", current(63), { permissions: [] }, "location wasn't available", 0],
])("%s is reported, and leaves the game playing in seeded weather", async (_, answer, context, words, requests) => {
  const { player, asked } = await askForWeather(answer, context);
  await settle(player, async () => (await player.page.locator(".notice").count()) > 0);
  expect(await textOf(player, ".notice")).toContain(words);
  expect(await have(player, "Food", "Milk")).toMatchObject({ weather: "clear", pending: 1 });
  expect(asked).toHaveLength(requests);
});

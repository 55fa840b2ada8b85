import { expect, test } from "vitest";
import { adopt, click, have, petSite, reload, textOf } from "./driver.ts";

const open = petSite();
const SERVICE = "https://api.open-meteo.com/**";
const HERE = { geolocation: { latitude: -23.5489, longitude: -46.6388 }, permissions: ["geolocation"] };
const reply =
  (json, status = 200) =>
  (route) =>
    route.fulfill({ status, json, headers: { "access-control-allow-origin": "*" } });
const current = (weather_code) => reply({ current: { weather_code, temperature_2m: 21.5, is_day: 1 } });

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
  expect(await player.page.getByRole("link", { name: "open-meteo.com" }).isVisible()).toBe(true);

  await click(player, "Options", "Made up", "Back");
  await player.wait(200);
  expect((await player.state()).weather).toBe("clear");
  expect(await player.page.getByRole("link").count()).toBe(0);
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

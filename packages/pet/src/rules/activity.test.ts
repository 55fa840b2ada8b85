import { describe, expect, test } from "vitest";
import { appearance, availability, forecast, messages, step, tablesOf } from "../index.ts";
import { DAY, does, edit, eventsOf, HOUR, pingo, SEEDS, stillPingo, until, wait } from "../playtest.ts";

const MIDDLING = { nutrition: 50, mood: 50, social: 45, hygiene: 50, study: 45, health: 50, discipline: 50 };

describe("actions", () => {
  // biome-ignore format: one row to a line
  test.each([
    ["ball", 60, { nutrition: -10, mood: 40, hygiene: -10, health: 10 }],
    ["tv", 300, { nutrition: -5, mood: 30, study: -5 }],
    ["book", 60, { mood: 15, study: 5, discipline: 10 }],
    ["anime", 300, { nutrition: -7, mood: 40, study: -5, discipline: -5 }],
    ["social-network", 5, { mood: 20, social: 20, discipline: -10 }],
    ["call-friend", 10, { mood: 20, social: 20 }],
    ["invite-friend", 3000, { nutrition: -10, mood: 40, social: 40, hygiene: -30 }],
    ["party", 7200, { nutrition: -60, mood: 50, social: 55, hygiene: -60, study: -20, health: 20, discipline: -10, alcohol: 60 }],
    ["rpg", 3600, { nutrition: -20, mood: 50, social: 40, study: 5 }],
    ["brush-teeth", 5, { mood: -5, social: 5, hygiene: 20, health: 10 }],
    ["perfume", 5, { social: 5, hygiene: 10 }],
    ["shout", 10, { mood: -30, discipline: 20 }],
    ["ground", 300, { nutrition: -10, mood: -40, hygiene: -10, discipline: 40 }],
    ["slipper", 10, { nutrition: -5, mood: -60, hygiene: -10, health: -10, discipline: 30, lifespan: -24 }],
    ["whip", 10, { nutrition: -20, mood: -70, social: -60, hygiene: -20, health: -20, discipline: 50, lifespan: -48 }],
  ])("%s shows for %i seconds, and then applies its modifiers", (action, seconds, changes) => {
    const nearly = step(stillPingo(MIDDLING), { action, seconds: seconds - 1 });
    expect(appearance(nearly).pose).toBe(action);
    expect(nearly.attributes).toMatchObject(MIDDLING);
    expect(eventsOf(wait(nearly, 1), "finished")[0].changes).toEqual(changes);
  });

  test("the brief has 29, in eight menus", () => {
    const menus = Object.values(tablesOf({ rules: 1, tables: null }).actions).map(({ menu }) => menu);
    expect([menus.length, new Set(menus).size]).toEqual([29, 8]);
  });

  test("an interruption applies the modifiers in proportion, rounded toward zero", () => {
    const stopped = step(step(stillPingo(), { action: "anime", seconds: 100 }), { action: "interrupt" });
    expect(eventsOf(stopped, "interrupted")[0].changes).toEqual({ nutrition: -2, mood: 13, study: -1, discipline: -1 });
    expect(availability(stopped, "interrupt").reason).toBe("idle");
  });

  test("repeating one within the hour halves its gains each time, and not its costs", () => {
    const after = (times) => edit(does(stillPingo({ nutrition: 80 }), ...Array(times).fill("ball")), { mood: 0 });
    expect([0, 1, 2, 3].map((times) => forecast(after(times), "ball").mood)).toEqual([40, 20, 10, 5]);
    expect(forecast(after(3), "ball").nutrition).toBe(-10);
    expect(forecast(wait(after(3), HOUR), "ball").mood).toBe(40);
  });

  test("meals and drinks never pall", () => {
    const state = does(stillPingo(), "milk", "milk", "liqueur-bonbon");
    expect([forecast(state, "milk").nutrition, forecast(state, "liqueur-bonbon").mood]).toEqual([10, 5]);
  });

  test("stopping just short of the end does not dodge the halving, and stopping at once costs nothing", () => {
    const stoppedAfter = (seconds) => step(step(stillPingo(), { action: "ball", seconds }), { action: "interrupt" });
    expect([59, 0].map((seconds) => forecast(stoppedAfter(seconds), "ball").mood)).toEqual([20, 40]);
  });

  test("a date exists only for an adult, happens off screen, and can be cut short", () => {
    expect(availability(until(stillPingo(), 14, "12:00"), "date").reason).toBe("too-young");
    const out = step(until(stillPingo(), 15, "12:00"), { action: "date" });
    expect(out.conditions).toContain("away");
    expect(step(out, { action: "interrupt" }).conditions).not.toContain("away");
  });

  test.each([
    [{ alcohol: 50 }, "book", "too-drunk"],
    [{ health: 10 }, "ball", "too-sick"],
    [{ nutrition: -5 }, "ball", "too-hungry"],
    [{ hygiene: -5 }, "invite-friend", "too-smelly"],
    [{ discipline: 10 }, "brush-teeth", "disobedient"],
    [{}, "constructor", "unknown-action"],
    [{}, "accept-school", "not-invited"],
  ])("with %j, %s is refused as %s, and nothing changes", (edits, action, reason) => {
    const before = pingo(edits);
    expect(step(before, { action })).toEqual({
      ...before,
      events: [{ type: "refused", action, reason, time: before.time }],
    });
  });
});

describe("looks and messages", () => {
  test.each([
    [-5, "angry"],
    [10, "irritated"],
    [30, "bored"],
    [50, "breathing"],
    [70, "happy"],
  ])("at mood %i he looks %s", (mood, pose) => {
    expect(appearance(pingo({ nutrition: 50, mood })).pose).toBe(pose);
  });

  test("the most pressing message comes first, with the menu that answers it", () => {
    expect(messages(pingo({ nutrition: -5, hygiene: 30 })).map(({ id, menu }) => [id, menu])).toEqual([
      ["starving", "food"],
      ["dirty", "hygiene"],
      ["bored", "fun"],
    ]);
  });
});

describe("weather", () => {
  const forecastFor = (seed, action) =>
    eventsOf(step(pingo({}, seed), { action, seconds: 3 * DAY }), "weather-changed");

  test("it follows the seed, whatever the player does", () => {
    const calm = (seed, action) => forecastFor(seed, action).filter(({ time }) => time < 3 * DAY);
    expect(calm(5, "bacon-soup")).toEqual(calm(5, "park"));
    expect(calm(5, "park")).not.toEqual(calm(6, "park"));
    expect(new Set(SEEDS.flatMap((seed) => forecastFor(seed)).map(({ weather }) => weather)).size).toBe(7);
  });

  test("weather that is given holds for six hours, and then the seed takes over", () => {
    const snowing = step(pingo(), { weather: "snow", seconds: 6 * HOUR - 1 });
    expect([snowing.weather, wait(snowing, 1).weather]).toEqual(["snow", "clear"]);
    expect(step(snowing, { weather: "seeded" }).weather).toBe("clear");
  });

  test("rain spoils the park", () => {
    expect(forecast(step(pingo(), { weather: "rain" }), "park")).toMatchObject({ mood: 5, health: -5 });
  });

  test("heat makes him thirsty, until he has water", () => {
    const hot = step(pingo(), { weather: "heat", seconds: 2 * HOUR });
    expect(hot.conditions).toContain("thirsty");
    expect(does(hot, "water").conditions).not.toContain("thirsty");
  });
});

import { describe, expect, test } from "vitest";
import { appearance, availability, builtInTables, createGame, step } from "../index.ts";
import { DAY, does, edit, eventsOf, HOUR, MINUTE, pingo, pupil, SEEDS, stillPingo, until, wait } from "../playtest.ts";

describe("attributes", () => {
  test("he starts on day 1 at 10:00, with the tables' levels", () => {
    expect(createGame()).toMatchObject({
      day: 1,
      secondOfDay: 10 * HOUR,
      name: "Pingo",
      age: "baby",
      activity: null,
      conditions: [],
      attributes: {
        nutrition: 35,
        mood: 40,
        social: 45,
        hygiene: 70,
        study: 45,
        health: 100,
        discipline: 50,
        alcohol: 0,
      },
    });
  });

  test.each([
    ["nutrition", 15],
    ["mood", 20],
    ["social", 40],
    ["hygiene", 15],
    ["health", 360],
    ["alcohol", 10],
  ])("awake, %s loses a point every %i minutes", (name, minutes) => {
    const start = pingo({ nutrition: 70, mood: 70, alcohol: 20 });
    expect(wait(start, minutes * MINUTE - 1).attributes[name]).toBe(start.attributes[name]);
    expect(wait(start, minutes * MINUTE).attributes[name]).toBe(start.attributes[name] - 1);
  });

  test("discipline never drifts, and study only once he is enrolled", () => {
    expect(wait(pingo(), 11 * HOUR).attributes).toMatchObject({ discipline: 50, study: 45 });
    expect(wait(pingo({ conditions: ["enrolled"] }), 6 * HOUR).attributes.study).toBe(44);
  });

  test("attributes stay within their limits, and events report only what was applied", () => {
    const bathed = does(pingo(), "bath");
    expect(bathed.attributes.hygiene).toBe(100);
    expect(eventsOf(bathed, "finished")[0].changes).toEqual({ mood: 10, hygiene: 30, discipline: 10 });
    expect(until(pingo(), 3, "20:00").attributes).toMatchObject({ nutrition: -20, alcohol: 0 });
  });

  test.each([
    [-1, "starving"],
    [0, "very-hungry"],
    [20, "very-hungry"],
    [21, "hungry"],
    [40, "hungry"],
    [41, "fed"],
    [61, "full"],
    [81, "stuffed"],
  ])("nutrition %i has the title %s", (nutrition, band) => expect(pingo({ nutrition }).bands.nutrition).toBe(band));
});

describe("hunger", () => {
  test("with time he is hungry and sad, then very hungry and crying, until he is fed", () => {
    const hungry = wait(pingo({ nutrition: 41 }), 15 * MINUTE);
    expect(eventsOf(hungry, "band-changed")).toMatchObject([{ attribute: "nutrition", band: "hungry", rose: false }]);
    expect(appearance(hungry).pose).toBe("sad");
    const famished = wait(hungry, 5 * HOUR);
    expect([famished.bands.nutrition, appearance(famished).pose]).toEqual(["very-hungry", "crying"]);
    expect(does(famished, "carrot-soup", "carrot-soup").bands.nutrition).toBe("fed");
  });

  test("he is seen eating for a few seconds", () => {
    const eating = step(pingo({ mood: 50 }), { action: "carrot-soup", seconds: 2 });
    expect([appearance(eating).pose, appearance(wait(eating, 1)).pose]).toEqual(["carrot-soup", "breathing"]);
  });

  test("food lengthens his life, unless he is stuffed, and hunger shortens it", () => {
    expect(does(pingo(), "carrot-soup").lifespan).toBe(483);
    expect(does(pingo({ nutrition: 90 }), "carrot-soup").lifespan).toBe(480);
    expect(wait(pingo({ nutrition: 80 }), 8 * HOUR).lifespan).toBe(480);
    expect(wait(pingo({ nutrition: -5 }), 8 * HOUR).lifespan).toBe(470);
  });

  test("stuffed, he may vomit", () => {
    const vomited = SEEDS.filter(
      (seed) => eventsOf(wait(pingo({ nutrition: 100 }, seed), 5 * HOUR), "vomited").length > 0,
    );
    expect(vomited.length).toBeGreaterThan(0);
    expect(vomited.length).toBeLessThan(SEEDS.length);
  });
});

describe("the night", () => {
  const bedtime = until(pingo({ nutrition: 90, hygiene: 100, alcohol: 20 }), 1, "22:00");

  test("he sleeps from 22:00 to 08:00, and no button works", () => {
    expect(until(pingo(), 1, "21:59").conditions).not.toContain("asleep");
    expect(appearance(bedtime).pose).toBe("sleeping");
    for (const action of Object.keys(builtInTables().actions))
      expect(availability(bedtime, action)).toEqual({ allowed: false, reason: "asleep" });
    expect(until(bedtime, 2, "07:59").conditions).toContain("asleep");
    expect(until(bedtime, 2, "08:00").conditions).not.toContain("asleep");
  });

  test("the passives stop, and the night's changes apply once, on waking", () => {
    const asleep = edit(bedtime, { alcohol: 20 });
    expect(until(asleep, 2, "07:59").attributes).toEqual(asleep.attributes);
    expect(eventsOf(until(asleep, 2, "12:00"), "woke")).toEqual([
      { type: "woke", time: DAY + 8 * HOUR, changes: { nutrition: -20, mood: 10, hygiene: -20, alcohol: -5 } },
    ]);
  });

  test("the day turns at midnight", () => {
    expect(until(bedtime, 1, "23:59")).toMatchObject({ day: 1 });
    expect(until(bedtime, 2, "00:00")).toMatchObject({ day: 2, secondOfDay: 0 });
  });

  test("an activity that reaches bedtime is interrupted, and he goes to bed in plain sight", () => {
    const late = step(until(stillPingo(), 1, "21:50"), { action: "park", seconds: HOUR });
    expect(eventsOf(late, "interrupted")).toMatchObject([{ time: 22 * HOUR, changes: { mood: 13, social: 10 } }]);
    expect(late).toMatchObject({ activity: null, conditions: ["asleep"] });
  });

  test("adopted at night, he is asleep", () => expect(createGame({ secondOfDay: 0 }).conditions).toEqual(["asleep"]));
});

describe("ages and death", () => {
  test("he is a baby, a child, a teenager, an adult and old", () => {
    const grew = eventsOf(wait(stillPingo(), 29 * DAY), "grew");
    expect(grew.map(({ age, time }) => [age, time / DAY + 1])).toEqual([
      ["child", 4],
      ["teenager", 9],
      ["adult", 15],
      ["old", 25],
    ]);
  });

  test("nobody sees day 31, however well fed, and dying of old age on day 30 wins", () => {
    const end = wait(does(stillPingo(), "carrot-soup", "carrot-soup"), 99 * DAY);
    expect(end).toMatchObject({ status: "won", cause: "old-age", day: 30 });
    expect(appearance(end).pose).toBe("dead");
  });

  test("a lifespan that runs out sooner loses, after two days' warning", () => {
    const end = wait(stillPingo({ lifespan: 100 }), 30 * DAY);
    expect(end).toMatchObject({ status: "lost", cause: "worn-out", time: 100 * HOUR });
    expect(end.events).toContainEqual({ type: "condition-started", condition: "fading", time: 52 * HOUR });
  });

  test.each([
    ["hunger", wait(pingo(), 6 * DAY)],
    ["filth", wait(pingo({ nutrition: 80, hygiene: -20, health: -19 }), DAY)],
    ["sickness", wait(pingo({ nutrition: 80, conditions: ["sick"], health: -19 }), DAY)],
    ["beating", does(pingo({ health: 0 }), "whip")],
    ["alcohol", does(pingo({ health: -18 }), "cachaca")],
    ["poor-health", does(pingo({ health: -16 }), "bacon-soup")],
  ])("at the end of his health he dies of %s", (cause, end) => {
    expect(end).toMatchObject({ status: "lost", cause, activity: null, attributes: { health: -20 } });
    expect(end.events.at(-1)).toEqual({ type: "ended", cause, time: end.time });
  });

  test("death is final", () => {
    const dead = wait(pingo(), 9 * DAY);
    const after = step(dead, { action: "medicine", seconds: DAY, weather: "snow" });
    expect(after).toEqual({
      ...dead,
      events: [{ type: "refused", action: "medicine", reason: "ended", time: dead.time }],
    });
  });

  test("his life leaves a story, and a chart with a point every four hours", () => {
    const end = wait(does(pupil("09:00"), "school"), 40 * DAY);
    expect(end.memories.map(({ kind }) => kind).slice(0, 3)).toEqual(["condition", "incident", "age"]);
    expect(end.history.slice(0, 3).map(({ time }) => time / HOUR)).toEqual([10, 12, 16]);
    expect(end.history).toHaveLength(178);
    expect(end.habits.school.times).toBe(1);
  });
});

import { describe, expect, test } from "vitest";
import { appearance, availability, builtInTables, step } from "../index.ts";
import { DAY, does, eventsOf, HOUR, pingo, SEEDS, stillPingo, until, wait } from "../playtest.ts";

const drinks = (count) => Array(count).fill("cachaca");
const comatose = does(pingo({ nutrition: 50 }), ...drinks(4));

describe("drink", () => {
  test("cachaça makes him tipsy, drunk, very drunk, and then puts him in a coma", () => {
    const states = [1, 2, 3, 4].map((count) => does(pingo(), ...drinks(count)));
    expect(states.map(({ bands }) => bands.alcohol)).toEqual(["tipsy", "drunk", "very-drunk", "coma"]);
    expect(states.slice(1).map((state) => appearance(state).pose)).toEqual(["drunk", "very-drunk", "coma"]);
  });

  test("a liqueur bonbon applies its modifiers", () => {
    expect(eventsOf(does(pingo(), "liqueur-bonbon"), "finished")[0].changes).toEqual({
      nutrition: 5,
      mood: 5,
      hygiene: -5,
      health: -2,
      discipline: -2,
      alcohol: 10,
    });
  });

  test("a drink burps, and milk does not", () => {
    expect(
      ["cachaca", "liqueur-bonbon", "milk"].map((action) => eventsOf(does(pingo(), action), "burped").length),
    ).toEqual([1, 1, 0]);
  });

  test("drunk, he hiccups; tipsy, he does not", () => {
    expect(eventsOf(wait(does(pingo(), ...drinks(2)), HOUR), "hiccuped").length).toBeGreaterThanOrEqual(6);
    expect(eventsOf(wait(does(pingo(), ...drinks(1)), HOUR), "hiccuped")).toEqual([]);
  });

  test("drunkenness shortens his life", () => {
    expect(wait(pingo({ nutrition: 80, alcohol: 60 }), 3 * HOUR).lifespan).toBe(474);
  });
});

describe("a coma", () => {
  test("only glucose can be given", () => {
    const open = Object.keys(builtInTables().actions).filter((action) => availability(comatose, action).allowed);
    expect(open).toEqual(["glucose"]);
    expect(availability(comatose, "water").reason).toBe("coma");
    expect(availability(pingo(), "glucose").reason).toBe("no-coma");
  });

  test("it lasts day and night, until death", () => {
    expect(until(comatose, 2, "03:00").conditions).toContain("coma");
    expect(until(comatose, 2, "09:00")).toMatchObject({
      attributes: { alcohol: 100 },
      conditions: expect.arrayContaining(["coma"]),
    });
    expect(wait(comatose, 2 * DAY)).toMatchObject({ status: "lost", cause: "alcohol" });
  });

  test("glucose brings him back to very drunk, and does not lock alcohol", () => {
    const revived = does(comatose, "glucose");
    expect(appearance(revived).pose).toBe("very-drunk");
    expect(availability(revived, "cachaca").allowed).toBe(true);
  });

  test("glucose works once a day, and given at night it sends him to bed", () => {
    const relapsed = does(comatose, "glucose", "cachaca");
    expect(availability(relapsed, "glucose").reason).toBe("once-a-day");
    expect(appearance(does(until(relapsed, 2, "00:00"), "glucose")).pose).toBe("sleeping");
  });

  test("glucose that is interrupted cures nothing, and can be given again", () => {
    const still = step(step(comatose, { action: "glucose", seconds: 4 }), { action: "interrupt" });
    expect(still.conditions).toContain("coma");
    expect(availability(still, "glucose").allowed).toBe(true);
  });

  test("a party that bedtime cuts short can still end in one", () => {
    const end = step(until(stillPingo({ alcohol: 60 }), 1, "20:30"), { action: "party", seconds: 2 * HOUR });
    expect(end.conditions).toContain("coma");
    expect(end.conditions).not.toContain("asleep");
  });
});

describe("a hangover", () => {
  const morningAfter = (seed = 1) => until(does(stillPingo({}, seed), ...drinks(3)), 2, "08:00");

  test("very drunk today is a hangover tomorrow, and merely drunk is not", () => {
    expect(until(does(pingo(), ...drinks(3)), 1, "21:59").conditions).not.toContain("hangover");
    expect(appearance(until(does(pingo(), ...drinks(3)), 2, "08:00")).pose).toBe("hangover");
    expect(until(does(pingo(), ...drinks(2)), 2, "08:00").conditions).not.toContain("hangover");
  });

  test("one binge earns one hangover, even if he wakes up still drunk", () => {
    expect(until(morningAfter(), 3, "09:00").conditions).not.toContain("hangover");
  });

  test("it opens with a vomit", () => {
    const events = wait(pingo({ alcohol: 85, bingeDay: 1 }), DAY).events;
    const onset = events.find(({ type, condition }) => type === "condition-started" && condition === "hangover");
    expect(events.find(({ type, time }) => type === "vomited" && time >= onset.time).time).toBe(onset.time + 1);
  });

  test("he vomits now and then, leaving it on the floor, and keeps asking for water", () => {
    const counts = SEEDS.map((seed) => {
      const later = wait(morningAfter(seed), 8 * HOUR);
      expect(later.dirt.filter(({ kind }) => kind === "vomit")).toHaveLength(eventsOf(later, "vomited").length);
      expect(eventsOf(later, "asked-for-water").length).toBeGreaterThanOrEqual(19);
      return later.dirt.length;
    });
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(3);
    expect(new Set(counts).size).toBeGreaterThan(1);
  });

  test("water eases it", () => {
    expect(wait(morningAfter(), 7 * HOUR).conditions).toContain("hangover");
    expect(wait(does(morningAfter(), "water"), 7 * HOUR).conditions).not.toContain("hangover");
    expect(does(morningAfter(), ...Array(6).fill("water")).conditions).not.toContain("hangover");
  });
});

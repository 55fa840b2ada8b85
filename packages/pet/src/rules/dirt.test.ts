import { describe, expect, test } from "vitest";
import { appearance, availability, FLOOR, step } from "../index.ts";
import {
  DAY,
  does,
  droppings,
  edit,
  eventsOf,
  HOUR,
  MINUTE,
  pingo,
  SEEDS,
  stillPingo,
  until,
  wait,
} from "../playtest.ts";

const kinds = ({ dirt }) => [...new Set(dirt.map(({ kind }) => kind))];

describe("droppings", () => {
  test.each([
    ["carrot-soup", 3],
    ["bacon-soup", 5],
    ["milk", 1],
    ["water", 0],
  ])("%s makes %i", (food, count) => {
    expect(wait(does(pingo(), food), 5 * HOUR).dirt).toHaveLength(count);
  });

  test("one falls every 15 minutes, with a fart, somewhere on the floor", () => {
    const fed = does(pingo(), "carrot-soup");
    const later = wait(fed, 2 * HOUR);
    expect(eventsOf(later, "dirtied").map(({ time }) => (time - fed.time) / MINUTE)).toEqual([15, 30, 45]);
    expect(eventsOf(later, "farted")).toHaveLength(3);
    for (const { x, y } of wait(pingo({ pending: 40 }), 11 * HOUR).dirt)
      expect(x >= 0 && x <= FLOOR.width && y >= 0 && y <= FLOOR.depth).toBe(true);
  });

  test("none falls while he is away or asleep", () => {
    expect(does(pingo(), "carrot-soup", "park")).toMatchObject({ dirt: [], pending: 3 });
    const night = until(does(until(pingo(), 1, "21:50"), "carrot-soup"), 2, "08:14");
    expect([night.dirt.length, wait(night, MINUTE).dirt.length]).toEqual([0, 1]);
  });

  test("drink makes them runny, greasy food sometimes, and carrots never", () => {
    const after = (...actions) => SEEDS.map((seed) => kinds(wait(does(pingo({}, seed), ...actions), HOUR)).join());
    expect(new Set(after("milk", "cachaca"))).toEqual(new Set(["runny"]));
    expect(new Set(after("bacon-soup"))).toEqual(new Set(["runny", "dropping"]));
    expect(new Set(after("carrot-soup"))).toEqual(new Set(["dropping"]));
  });

  test("the floor holds a hundred pieces", () => {
    expect(wait(does(stillPingo({ dirt: droppings(99) }), "bacon-soup"), 2 * HOUR)).toMatchObject({
      dirt: { length: 100 },
      pending: 0,
    });
  });

  test("a party leaves a mess", () => expect(kinds(does(pingo(), "party"))).toEqual(["vomit", "litter"]));
});

describe("sweeping", () => {
  const mixed = [...droppings(8), { kind: "vomit", x: 5, y: 5 }, { kind: "runny", x: 300, y: 140 }];

  test("he walks to the nearest dirt, then the next, vomit included, until none is left", () => {
    const swept = does(pingo({ dirt: mixed }), "sweep");
    let [here, left] = [FLOOR.rug, mixed];
    for (const { dirt } of eventsOf(swept, "swept")) {
      const distances = left.map(({ x, y }) => Math.hypot(x - here.x, y - here.y));
      expect(dirt).toEqual(left[distances.indexOf(Math.min(...distances))]);
      [here, left] = [dirt, left.filter(({ x, y }) => x !== dirt.x || y !== dirt.y)];
    }
    expect([left, swept.dirt]).toEqual([[], []]);
    expect(eventsOf(swept, "finished")[0].changes).toEqual({ mood: -20, hygiene: -10, discipline: 5 });
  });

  test("he neither drops nor vomits while sweeping", () => {
    const urgent = wait(stillPingo({ dirt: droppings(100), nutrition: 100, pending: 9 }), 5 * HOUR);
    const timed = edit(urgent, {
      pending: 9,
      nutrition: 100,
      due: { ...urgent.due, dropping: urgent.time + 5, vomit: urgent.time + 5 },
    });
    const types = (state) => state.events.map(({ type }) => type);
    expect(types(wait(timed, 5))).toEqual(expect.arrayContaining(["farted", "vomited"]));
    expect(types(does(timed, "sweep")).filter((type) => type === "farted" || type === "vomited")).toEqual([]);
  });

  test("interrupted, he leaves the rest", () => {
    const half = step(step(pingo({ dirt: mixed }), { action: "sweep", seconds: 10 }), {
      action: "interrupt",
      seconds: 60,
    });
    expect(half.dirt.length).toBeGreaterThan(0);
    expect(half.dirt.length).toBeLessThan(mixed.length);
  });

  test("a clean floor cannot be swept", () => expect(availability(pingo(), "sweep").reason).toBe("floor-clean"));
});

describe("sickness", () => {
  const tenth = (count = 9) => wait(does(stillPingo({ dirt: droppings(count) }), "milk"), 15 * MINUTE);
  const sick = wait(tenth(), 6 * HOUR);

  test("ten droppings for six hours make him sick, and nine never do", () => {
    expect(wait(tenth(), 6 * HOUR - 1).conditions).not.toContain("sick");
    expect(appearance(sick).pose).toBe("sick");
    expect(wait(tenth(8), 3 * DAY).conditions).not.toContain("sick");
  });

  test("sweeping in time prevents it", () => {
    expect(wait(does(wait(tenth(), 5 * HOUR), "sweep"), DAY).conditions).not.toContain("sick");
  });

  test("only medicine cures it", () => {
    expect(wait(does(sick, "sweep", "bath"), 3 * DAY).conditions).toContain("sick");
    expect(does(sick, "medicine").conditions).not.toContain("sick");
  });

  test("cured in a room that is still foul, he is sick again six hours later", () => {
    const cured = does(sick, "medicine");
    expect(wait(cured, DAY).events).toContainEqual({
      type: "condition-started",
      condition: "sick",
      time: cured.time + 6 * HOUR,
    });
  });

  test("medicine is only for the sick or frail", () => {
    expect([41, 40].map((health) => availability(pingo({ health }), "medicine").reason)).toEqual([
      "not-ill",
      undefined,
    ]);
  });
});

describe("hygiene", () => {
  test("dirty, he has flies; very dirty, he stinks too; a bath ends both", () => {
    expect([41, 40, 20].map((hygiene) => appearance(pingo({ hygiene })).overlays)).toEqual([
      [],
      ["flies"],
      ["flies", "stink"],
    ]);
    expect(appearance(does(pingo({ hygiene: -10 }), "bath")).overlays).toEqual([]);
  });

  test("he gets dirty faster in a dirty room", () => {
    const loss = (dirt) => 70 - wait(does(pingo({ dirt }), "water"), 4 * HOUR).attributes.hygiene;
    expect([loss([]), loss(droppings(3))]).toEqual([16, 24]);
  });
});

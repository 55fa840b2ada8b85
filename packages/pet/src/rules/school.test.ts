import { describe, expect, test } from "vitest";
import { appearance, availability, builtInTables, step } from "../index.ts";
import { does, edit, eventsOf, HOUR, MINUTE, pingo, pupil, SEEDS, stillPingo, until, wait } from "../playtest.ts";

const { outings } = builtInTables();

/** The lists that incidents are drawn from, over many seeds. */
function listsDrawn(action, clock) {
  const drawn = SEEDS.flatMap((seed) => eventsOf(does(pupil(clock, {}, seed), action), "incident"));
  expect(drawn).toHaveLength(SEEDS.length);
  return Object.entries(outings[action].windows)
    .filter(([, { incidents }]) => drawn.some(({ id }) => id in incidents))
    .map(([name]) => name);
}

describe("the invitation", () => {
  const invited = until(stillPingo(), 2, "08:00");

  test("it comes on day 2 at 08:00", () => {
    expect(until(stillPingo(), 2, "07:59").conditions).not.toContain("invited");
    expect(invited.conditions).toContain("invited");
  });

  test("duties are locked until he accepts", () => {
    const reasons = (state) => ["school", "study"].map((action) => availability(state, action).reason);
    expect(reasons(invited)).toEqual(["not-enrolled", "not-enrolled"]);
    expect(reasons(step(invited, { action: "accept-school" }))).toEqual([undefined, undefined]);
  });

  test("a refusal is asked again the next day, and an acceptance is not", () => {
    const declined = step(invited, { action: "decline-school" });
    expect(until(declined, 3, "07:59").conditions).not.toContain("invited");
    expect(until(declined, 3, "08:00").conditions).toContain("invited");
    expect(until(pupil("08:00"), 3, "08:00").conditions).toEqual(["enrolled"]);
  });
});

describe("school", () => {
  test("he is away for four hours, cannot be called back, and returns with the modifiers", () => {
    const away = step(pupil("09:00"), { action: "school", seconds: 4 * HOUR - 1 });
    expect(["interrupt", "milk"].map((action) => availability(away, action).reason)).toEqual(["away", "away"]);
    const back = wait(away, 1);
    expect(back.conditions).not.toContain("away");
    expect(eventsOf(back, "finished")[0].changes).toEqual({
      nutrition: -15,
      mood: -40,
      social: 55,
      hygiene: -20,
      study: 30,
      discipline: 30,
    });
  });

  test("it is once a day", () => {
    const back = does(pupil("08:00"), "school");
    expect(availability(back, "school").reason).toBe("school-done");
    expect(availability(until(back, 3, "08:00"), "school").allowed).toBe(true);
  });

  test("the gates close at 18:01", () => {
    expect(availability(wait(pupil("18:00"), 59), "school").allowed).toBe(true);
    expect(availability(pupil("18:01"), "school").reason).toBe("gates-closed");
  });

  test.each([0, 1, 59])("begun at 18:00 and %i seconds, it ends just in time for bed", (seconds) => {
    const late = does(wait(pupil("18:00"), seconds), "school");
    expect(late.secondOfDay).toBe(22 * 3600);
    expect(eventsOf(late, "finished")).toHaveLength(1);
    expect(late.conditions).toContain("asleep");
  });

  test.each([
    ["08:00", "morning"],
    ["12:00", "morning"],
    ["12:01", "afternoon"],
    ["16:00", "afternoon"],
    ["16:01", "evening"],
    ["18:00", "evening"],
  ])("setting off at %s draws from the %s list", (clock, list) => expect(listsDrawn("school", clock)).toEqual([list]));

  test("studying takes 30 minutes, with the other buttons locked", () => {
    const studying = step(pupil("09:00"), { action: "study", seconds: 30 * MINUTE - 1 });
    expect([appearance(studying).pose, availability(studying, "tv").reason]).toEqual(["study", "busy"]);
    expect(wait(studying, 1).attributes.study).toBe(65);
  });

  test("below zero he is expelled, until he studies his way back", () => {
    const expelled = does(pupil("09:00", { study: 0 }), "tv");
    expect(availability(expelled, "school").reason).toBe("expelled");
    const halfway = does(expelled, "study");
    expect(availability(halfway, "school").reason).toBe("expelled");
    expect(availability(does(halfway, "study"), "school").allowed).toBe(true);
  });
});

describe("the park", () => {
  test("he is gone for 30 minutes, and cannot be called back", () => {
    const away = step(pingo(), { action: "park", seconds: 30 * MINUTE - 1 });
    expect(["interrupt", "tv"].map((action) => availability(away, action).reason)).toEqual(["away", "away"]);
    expect(wait(away, 1).activity).toBeNull();
  });

  test.each([
    ["12:00", ["morning"]],
    ["12:01", ["afternoon"]],
    ["16:01", ["afternoon", "evening"]],
    ["18:00", ["afternoon", "evening"]],
    ["18:01", ["evening"]],
  ])("setting off at %s draws from %j", (clock, lists) => expect(listsDrawn("park", clock)).toEqual(lists));

  test("a list does not repeat itself until it has run out", () => {
    let state = stillPingo();
    const ids = Array.from({ length: 12 }, (_, day) => {
      state = does(edit(until(state, day + 2, "09:00"), { health: 100, conditions: [] }), "park");
      return eventsOf(state, "incident")[0].id;
    });
    expect(new Set(ids).size).toBe(12);
  });

  test("leisure is riskier than fun: it can cost health, and fun never does", () => {
    const costs = (action) => SEEDS.some((seed) => does(pingo({ health: 70 }, seed), action).attributes.health < 70);
    expect(["park", "cachaca", "liqueur-bonbon"].map(costs)).toEqual([true, true, true]);
    expect(["ball", "tv", "book", "anime"].some(costs)).toBe(false);
  });
});

test("each of the six lists of the school and the park has at least twelve incidents, good and bad, all with modifiers", () => {
  const lists = [outings.school, outings.park].flatMap(({ windows }) =>
    Object.values(windows).map(({ incidents }) => Object.values(incidents)),
  );
  expect(lists).toHaveLength(6);
  for (const list of lists) {
    expect(list.length).toBeGreaterThanOrEqual(12);
    expect(new Set(list.map(({ luck }) => luck)).size).toBe(2);
    expect(list.filter(({ changes }) => Object.keys(changes).length === 0)).toEqual([]);
  }
});

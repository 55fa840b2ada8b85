import { describe, expect, test } from "vitest";
import { advance, availability, builtInTables, cloneState, createGame, forecast, outlook, step } from "./index.ts";
import { DAY, does, HOUR, pingo, stillPingo, until, wait } from "./playtest.ts";

describe("a forecast", () => {
  test.each([
    [700, 3],
    [718, 1],
    [719, undefined],
  ])("with a lifespan of %i hours, has soup add %s", (lifespan, hours) => {
    expect(forecast(pingo({ lifespan }), "carrot-soup").lifespan).toBe(hours);
  });

  test("stops at both ends of a gauge, even for an action that is locked", () => {
    expect(forecast(stillPingo({ hygiene: 70 }), "bath").hygiene).toBe(30);
    expect(forecast(stillPingo({ mood: -15 }), "shout").mood).toBe(-5);
    expect(forecast(stillPingo({ health: 95 }), "medicine").health).toBe(5);
  });

  test("gives only the share that comes before bedtime", () => {
    expect(forecast(until(stillPingo({ mood: 0 }), 1, "21:45"), "rpg").mood).toBe(15);
  });

  test("counts what glucose does to the alcohol", () => {
    const coma = does(stillPingo(), ...Array(4).fill("cachaca"));
    expect(forecast(coma, "glucose").alcohol).toBe(-20);
  });

  test("is empty if he would die first, and for what is not an action", () => {
    expect(forecast(until(stillPingo({ lifespan: 11 }), 1, "10:59"), "tv")).toEqual({});
    expect([forecast(pingo(), "interrupt"), forecast(pingo(), "x")]).toEqual([{}, {}]);
  });

  test("is what then happens, all through a careless day, and changes nothing", () => {
    const state = createGame({ seed: 3 });
    let tried = 0;
    for (; state.time < DAY + 22 * HOUR; advance(state, { seconds: 3 * HOUR - 60 }))
      for (const action of Object.keys(builtInTables().actions).filter((id) => availability(state, id).allowed)) {
        const before = structuredClone(state);
        const promised = forecast(state, action);
        expect(state).toEqual(before);
        const { events } = step(state, { action, seconds: DAY });
        expect(events.find((event) => event.action === action && event.changes).changes).toEqual(promised);
        tried++;
      }
    expect(tried).toBeGreaterThan(100);
  });
});

describe("the outlook", () => {
  const born = createGame({ secondOfDay: 17 * HOUR });
  const { time, cause } = wait(born, 30 * DAY);

  test("of a healthy rabbit is his lifespan", () => {
    expect(outlook(born)).toEqual({ day: 21, danger: null });
  });

  test("an hour before he starves is that very day, whatever is left of his lifespan", () => {
    const starving = wait(born, time - born.time - HOUR);
    const before = cloneState(starving);
    expect([starving.day, cause, starving.lifespan > 17 * 24]).toEqual([4, "hunger", true]);
    expect(outlook(starving)).toEqual({ day: 4, danger: { time, cause } });
    expect(starving).toEqual(before);
  });

  test("sees danger in an urgent need days ahead, until it is met", () => {
    const starving = pingo({ nutrition: -5 });
    expect(outlook(starving).danger.time - starving.time).toBeGreaterThan(DAY);
    expect(outlook(does(starving, "carrot-soup")).danger).toBeNull();
  });

  test("sees danger in a last day with no urgent need, unless that is old age", () => {
    expect(outlook(stillPingo({ lifespan: 20 }))).toMatchObject({ day: 1, danger: { cause: "worn-out" } });
    expect(outlook(until(stillPingo(), 30, "12:00"))).toEqual({ day: 30, danger: null });
  });

  test("is gone once he has died", () => expect(outlook(wait(born, 30 * DAY))).toBeUndefined());
});

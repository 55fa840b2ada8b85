import { BEDTIME, createGame, step, WAKING } from "@core/pet";
import { afterEach, describe, expect, test, vi } from "vitest";
import { clockText } from "../words/figures.ts";
import { newborn } from "./newborn.ts";
import { msUntil, rabbitMsAt, readClock, startRealClock } from "./real-pace.ts";
import { weatherOf } from "./real-weather.ts";
import { ShownClock } from "./shown-clock.ts";
import { STORY_START, storyPace } from "./story-pace.ts";

const HOUR_MS = 3_600_000;

test("at story pace a newcomer who starts an action every ten seconds meets the school within ten minutes", () => {
  let state = createGame({ secondOfDay: STORY_START });
  let tenths = 0;
  for (let owed = 0; !state.conditions.includes("invited"); tenths++) {
    if (tenths % 100 === 0) state = step(state, { action: "water" });
    const { rate, until } = storyPace(state, 1);
    owed = Math.min(owed + rate / 10, until - state.time);
    state = step(state, { seconds: Math.floor(owed) });
    owed %= 1;
  }
  expect(tenths / 600).toBeLessThan(10);
});

test.each([
  ["milk", 2.8],
  ["tv", 5],
  ["party", 10],
  ["park", 14],
])("at story pace, %s is on screen for %d seconds", (action, seconds) => {
  const state = step(createGame(), { action });
  expect((state.activity.endsAt - state.time) / storyPace(state, 1).rate).toBeCloseTo(seconds);
});

describe("in real time", () => {
  const start = Date.UTC(2027, 0, 10, 12);

  /** Reads the clock once a minute, from a rabbit who is so many hours ahead of where he should be. */
  function follow(hoursAhead, hours) {
    let clock = startRealClock(1320, start);
    let time = rabbitMsAt(1320, start) / 1000 + 86_400 + hoursAhead * 3600;
    const strides = [];
    for (let now = start + 60_000; now <= start + hours * HOUR_MS; now += 60_000) {
      const read = readClock(clock, time % 86_400, now);
      [clock, time] = [read.clock, time + read.seconds];
      strides.push(read.seconds);
    }
    return { strides: new Set(strides), gap: (time % 86_400) - rabbitMsAt(1320, clock.seenAt) / 1000 };
  }

  test("a clock that agrees runs second for second", () =>
    expect(follow(0, 30)).toEqual({ strides: new Set([60]), gap: 0 }));

  test.each([
    [1, 45],
    [-1, 75],
  ])("one that is %i hours ahead meets the player's again without a jump or a stop", (hours, stride) => {
    expect(follow(hours, 5)).toEqual({ strides: new Set([stride, 60]), gap: 0 });
  });

  test.each([-11, -1, 0, 1, 11])(
    "with his clock %i hours ahead, the time until a moment is the time it takes",
    (ahead) => {
      const clock = { ...startRealClock(1320, start), carryMs: 400 };
      const second = (rabbitMsAt(1320, start) / 1000 + 86_400 + ahead * 3600) % 86_400;
      for (const seconds of [3, 600, 4 * 3600, 3 * 86_400]) {
        const dueAt = start + msUntil(clock, second, seconds);
        expect([-2, 2].map((ms) => readClock(clock, second, dueAt + ms).seconds)).toEqual([seconds - 1, seconds]);
      }
    },
  );
});

describe("adopted in real time with a bedtime of 23:00", () => {
  afterEach(() => vi.unstubAllEnvs());

  function firstNight(date) {
    vi.stubEnv("TZ", "Europe/Lisbon");
    const pet = newborn("Pingo", 23 * 60, Date.parse(date));
    const clock = new ShownClock(() => pet);
    expect(pet.state.conditions).toEqual([]);
    return [BEDTIME, WAKING].map((second) => clockText(clock.minuteOfNext(second)));
  }

  test.each([
    ["12:00", "23:00", "09:00"],
    ["22:55", "23:55", "09:00"],
    ["23:10", "00:10", "09:00"],
    ["02:00", "03:00", "11:00"],
    ["07:00", "23:00", "09:00"],
  ])("at %s, he is awake until %s and then sleeps until %s", (time, ...night) => {
    expect(firstNight(`2027-01-10T${time}Z`)).toEqual(night);
  });

  test("he wakes at 09:00 on the morning that summer time begins", () => {
    expect(firstNight("2027-03-27T12:00Z")).toEqual(["23:00", "09:00"]);
  });
});

test.each([
  [[0, 1], "clear"],
  [[2, 3], "cloud"],
  [[45, 48], "fog"],
  [[51, 67, 80, 82], "rain"],
  [[71, 77, 85, 86], "snow"],
  [[95, 99], "storm"],
  [[-1, 4, 68, 100], null],
])("the weather codes %j mean %s", (codes, weather) => {
  expect(codes.map((code) => weatherOf(code, 20))).toEqual(codes.map(() => weather));
});

test("30 degrees is heat, unless it is raining", () => {
  expect([weatherOf(0, 29.9), weatherOf(0, 30), weatherOf(61, 35)]).toEqual(["clear", "heat", "rain"]);
});

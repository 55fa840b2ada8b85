import { expect, test } from "vitest";
import { advance, builtInTables, cloneState, createGame, parseState } from "../index.ts";
import { DAY, does, edit, eventsOf, HOUR, MINUTE, wait } from "../playtest.ts";

function pingoWith(change, edits = {}) {
  const tables = builtInTables();
  change(tables);
  return edit(createGame({ tables }), edits);
}

const selfCleaning = ({ attributes }) => Object.assign(attributes.hygiene.bands.dirty, { perDay: { hygiene: 200 } });

// biome-ignore format: one case to a line
const CIRCLES = Object.entries({
  "a band that pushes back": [selfCleaning, { hygiene: 41 }],
  "two attributes that chase each other": [({ attributes: { study, discipline } }) => {
    study.bands.remedial.perDay = { discipline: 900 };
    study.bands.average.perDay = { discipline: -900 };
    discipline.bands.stubborn.perDay = { study: -900 };
    discipline.bands.obedient.perDay = { study: 900 };
  }, { study: 41, discipline: 41 }],
  "fading that gives life back": [({ conditions, ages }) => {
    ages.baby.perDay = { lifespan: -400 };
    conditions.fading = { perDay: { lifespan: 1000 } };
  }, { lifespan: 60 }],
  "expulsion that teaches": [({ attributes, conditions }) => {
    attributes.study.perDay = -400;
    attributes.study.bands.failing.ends = "expelled";
    conditions.expelled.perDay = { study: 900 };
  }, { study: 0, conditions: ["enrolled"] }],
  "an urge that undoes the drift": [({ attributes, body }) => {
    attributes.study.perDay = -1000;
    attributes.study.bands.remedial.urges = { vomit: [1, 1] };
    body.vomit = { study: 2 };
  }, { study: 41 }],
});

test.each(CIRCLES)("%s makes a few events an hour, however time is cut", (_, [change, edits]) => {
  const start = pingoWith(change, edits);
  const whole = wait(start, 3 * HOUR);
  expect(whole.status).toBe("playing");
  expect(whole.events.filter(({ type }) => type !== "dirtied").length).toBeLessThan(3 * 25);

  let cut = cloneState(start);
  const events = [];
  for (let second = 0; second < 3 * HOUR; second++) {
    advance(cut, { seconds: 1 });
    events.push(...cut.events);
    if (second % 2000 === 0) cut = parseState(JSON.parse(JSON.stringify(cut)));
  }
  expect({ ...cut, events }).toEqual(whole);
});

test("a gauge that is pushed from both sides stays at the edge, and the day's save stays small", () => {
  const state = wait(pingoWith(selfCleaning), DAY + 6 * HOUR);
  expect(state.attributes.hygiene).toBe(41);
  expect(JSON.stringify({ ...state, tables: null }).length).toBeLessThan(15_000);
});

test("an action frees a gauge that is held", () => {
  const held = wait(pingoWith(selfCleaning, { hygiene: 41 }), 20 * MINUTE);
  expect(held.rises.returns).toEqual({ hygiene: 3 });
  expect(wait(does(held, "bath"), 30 * MINUTE).attributes.hygiene).toBe(98);
});

test("a gauge that only rises is never held, through any number of bands", () => {
  const climbing = pingoWith(({ attributes }) => Object.assign(attributes.study, { perDay: 960 }), { study: 20 });
  const state = wait(climbing, HOUR);
  expect([state.attributes.study, eventsOf(state, "band-changed").length]).toEqual([60, 2]);
});

test("the most pressing urges that tables can give come once a minute", () => {
  const urges = { vomit: [1, 1], hiccup: [1, 1], thirst: [1, 1] };
  const state = wait(
    pingoWith(({ ages }) => Object.assign(ages.baby, { urges })),
    HOUR,
  );
  for (const type of ["vomited", "hiccuped", "asked-for-water"]) expect(eventsOf(state, type)).toHaveLength(60);
});

import { builtInTables, createGame, step } from "@core/pet";
import { expect, test } from "vitest";
import { Brakes } from "./brakes.ts";

const called = step(createGame({ seed: 7 }), { seconds: 3 * 3600 });
const answered = step(called, { choice: called.dilemma.choices[0] });
const quiet = (state, time = state.time) => ({ ...state, time, events: [] });
const sick = { ...called, events: [{ type: "condition-started", condition: "sick", time: called.time }] };

/** The speed after each state, starting from 16×. A number is the player choosing that speed. */
function speeds(...steps) {
  const brakes = new Brakes();
  let speed = 16;
  return steps.map((next) => {
    speed = typeof next === "number" ? next : brakes.speedAfter(next, speed);
    return speed;
  });
}

test("a caller slows time until the answer", () => {
  expect(speeds(called, quiet(called), answered)).toEqual([1, 1, 16]);
});

test("the answer does not undo an emergency's speed, or the player's", () => {
  expect(speeds(called, sick, answered)).toEqual([1, 1, 1]);
  expect(speeds(called, 4, quiet(called), answered)).toEqual([1, 4, 4, 4]);
});

test("a caller's last hour slows time once more, and only once", () => {
  const before = (seconds) => quiet(called, called.story.lapsesAt - seconds);
  expect(speeds(called, 16, before(3601), before(3600), 16, before(60))).toEqual([1, 16, 16, 1, 16, 16]);
});

test("a fall into the lowest band of nutrition or health is an emergency, under any name", () => {
  const fall = (state, attribute, band) => ({ ...state, events: [{ type: "band-changed", attribute, band }] });
  const tables = builtInTables();
  const slowing = Object.entries(tables.attributes).flatMap(([attribute, { bands }]) =>
    Object.keys(bands).filter((band) => speeds(fall(createGame(), attribute, band))[0] === 1),
  );
  expect(slowing).toEqual(["starving", "terminal"]);

  tables.attributes.nutrition.bands.starving.from = 2;
  tables.attributes.nutrition.bands.hollow = { from: tables.attributes.nutrition.min };
  expect(speeds(fall(createGame({ tables }), "nutrition", "hollow"))).toEqual([1]);
});

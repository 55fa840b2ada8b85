import { createGame, tablesOf, WEATHERS } from "@core/pet";
import { describe, expect, test } from "vitest";
import { flat } from "../art/drawing.ts";
import { loadPlace } from "./load.ts";
import { TIMES_OF_DAY, timeOfDay } from "./place.ts";
import { tinted } from "./shapes.ts";
import { loadVisits } from "./visits/load.ts";
import { PLACES, placeOf } from "./whereabouts.ts";

const shapes = (drawing) => drawing.flatMap((part) => ("d" in part ? part : shapes(part.drawing)));
/** A drawing without its colours. */
const outline = (drawing) =>
  shapes(drawing)
    .map(({ d }) => d)
    .join();

describe.each(PLACES)("the %s", async (id) => {
  const place = await loadPlace(id);
  const drawn = (time, weather) => [...place.scenery({ time, weather }), ...place.motion({ time, weather }, 1)];

  test("has other things in it at each time of day, and not just another sky", () => {
    const withoutSky = TIMES_OF_DAY.map((time) => outline(drawn(time, "clear").slice(1)));
    expect(new Set(withoutSky).size).toBe(TIMES_OF_DAY.length);
  });

  test("has other things in it in each weather", () => {
    expect(new Set(WEATHERS.map((weather) => outline(drawn("afternoon", weather)))).size).toBe(WEATHERS.length);
  });

  test("has only whole paths and colours at every hour in every weather", () => {
    const all = TIMES_OF_DAY.flatMap((time) => WEATHERS.flatMap((weather) => shapes(drawn(time, weather))));
    const isColour = (colour = "#000000") => /^#([\da-f]{2}){3,4}$/.test(colour);
    expect(
      all.filter(({ d, fill, stroke }) => /NaN|undefined|--/.test(d) || !isColour(fill) || !isColour(stroke)),
    ).toEqual([]);
  });
});

test.each([
  [5.9, "night"],
  [6, "morning"],
  [12, "afternoon"],
  [17, "dusk"],
  [19, "night"],
])("at %d o'clock it is %s", (hour, time) => expect(timeOfDay(hour)).toBe(time));

test("a tint moves a colour and keeps its opacity", () => {
  expect(tinted([flat("#ff000080", "M0 0")], "#0000ff", 0.5)).toMatchObject([{ fill: "#80008080" }]);
});

describe.each([1, 2])("under rules %i", (rules) => {
  const state = createGame({ rules });
  const outings = Object.entries(tablesOf(state).actions).flatMap(([id, { away }]) => (away ? id : []));

  test("the school is at school, and a date is in the park", () => {
    expect(["school", "park", "date"].map((action) => placeOf(state, action))).toEqual(["school", "park", "park"]);
  });

  test.each(outings)("%s has four turns or more of its own, and each moves", async (action) => {
    const visit = (await loadVisits(placeOf(state, action))).actions[action];
    expect(visit.length).toBeGreaterThanOrEqual(4);
    expect(visit.filter((turn) => JSON.stringify(turn(0.1)) === JSON.stringify(turn(0.3)))).toEqual([]);
  });
});

test("an outing in a place that is not drawn is seen in the street", () => {
  expect(placeOf(createGame(), "trip-to-the-moon")).toBe("street");
});

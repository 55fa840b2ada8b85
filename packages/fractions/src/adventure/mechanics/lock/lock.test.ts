import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { viewOf } from "../../index.ts";
import { atTask, play, useAll } from "../../playtest.ts";
import { LOCK_TASKS } from "./tasks.ts";

const numberOf = (text) => new Fraction(text.replace(",", ".").replace("%", "/100"));

const READINGS = [
  [/está em (\S+)\. .* em (\d+) marcas/, (door, marks) => numberOf(door).mul(marks)],
  [/^Com (\d+) baldes .* Despeje (\S+) desse/, (buckets, share) => numberOf(share).mul(buckets)],
  [/^(\d+) baldes enchem (\S+) da/, (buckets, share) => numberOf(buckets).div(numberOf(share))],
];

test.each(Object.keys(LOCK_TASKS))("%s is solved from its words alone, by buttons", (task) => {
  for (let seed = 0; seed < 15; seed++) {
    const state = atTask(task, seed, 1 + (seed % 3));
    const words = `${viewOf(state).problem.prompt} ${viewOf(state).problem.description}`;
    const [pattern, read] = READINGS.find(([wording]) => wording.test(words));
    const water = read(...pattern.exec(words).slice(1)).valueOf();
    expect(useAll(state, [...Array(water).fill("fill"), "try"]), words).toContain("solved");
  }
});

test("the duck rises with the raft, and stepping off it lets the water out and is no attempt", () => {
  const state = atTask("lock-tenths");
  useAll(state, ["fill", "fill", "fill", "drain"]);
  play(state, {}, 30);
  expect(state.duck.y + state.duck.height).toBe(-48);
  expect(play(state, { left: true }, 60)).not.toContain("answered");
  expect(viewOf(state)).toMatchObject({ draft: [0], footing: [{ y: 0 }] });
});

test("buckets raise the water only once they are poured, and an empty lock cannot be tried", () => {
  const state = atTask("buckets-unit");
  expect(useAll(state, ["try", "fill-five", "fill-five", "drain"])).not.toContain("answered");
  expect(viewOf(state)).toMatchObject({ draft: [9], footing: [{ y: 0 }] });
});

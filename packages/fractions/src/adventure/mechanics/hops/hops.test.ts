import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { viewOf } from "../../index.ts";
import { atTask, useAll } from "../../playtest.ts";
import { HOPS } from "./hops.ts";
import { HOPS_TASKS } from "./tasks.ts";

const SHARES = { "a metade": "1/2", "um terço": "1/3", "um quarto": "1/4" };
const hopOf = (hops, hop) => [hops, Number(hop.n), Number(hop.d)];

/** Each wording, and the setting that it calls for. */
const READINGS = [
  [
    /^Quantos pulos de (\d+)\/(\d+) chegam a (\S+)\?/,
    (top, bottom, goal) => [new Fraction(goal).div(top, bottom).valueOf(), +top, +bottom],
  ],
  [/^O sapo dá (\d) pulos de (\S+)\./, (hops, hop) => hopOf(1, new Fraction(hop).mul(hops))],
  [/^O sapo pula (\S+)\. Pule (.+) disso/, (hop, share) => hopOf(1, new Fraction(hop).mul(SHARES[share] ?? share))],
  [/^Chegue a (\S+) em (\d+) pulos/, (goal, hops) => hopOf(+hops, new Fraction(goal).div(hops))],
  [/não dá .* Chegue a (\d+)\/(\d+)/, (top, bottom) => [2 * top, 1, 2 * bottom]],
];

function fly(state, setting) {
  for (const [index, name] of ["hops", "numerator", "denominator"].entries()) {
    const off = () => setting[index] - viewOf(state).draft[index];
    for (let turns = 0; off() !== 0 && turns < 12; turns++) useAll(state, [`${off() > 0 ? "more" : "less"}-${name}`]);
  }
  return useAll(state, ["fly"]);
}

test.each(Object.keys(HOPS_TASKS))("%s is solved from its words alone, by buttons", (task) => {
  for (let seed = 0; seed < 18; seed++) {
    const state = atTask(task, seed, 1 + (seed % 3));
    const { prompt } = viewOf(state).problem;
    const [pattern, read] = READINGS.find(([wording]) => wording.test(prompt));
    expect(fly(state, read(...pattern.exec(prompt).slice(1))), prompt).toContain("solved");
  }
});

test("any hop of the right length will do, and a miss says what the hop should have been", () => {
  const { problem } = Array.from({ length: 30 }, (_, seed) => viewOf(atTask("hop-half", seed, 2))).find(({ problem }) =>
    problem.prompt.includes("4/5"),
  );
  expect(
    [
      [1, 2, 5],
      [1, 4, 10],
    ].map((answer) => HOPS.judge(problem, answer).correct),
  ).toEqual([true, true]);
  expect(HOPS.judge(problem, [1, 8, 5])).toMatchObject({
    why: "8/5 é demais: 1/2 de 4/5 = 4/10.",
    misconception: "cross-multiplies",
  });
});

test("the far bank stops a flight that would pass it, even in mid-hop", () => {
  const problem = { ...viewOf(atTask("hop-to-whole")).problem, unit: 200, reach: 450 };
  expect([4, 5, 12].map((hops) => HOPS.judge(problem, [hops, 1, 2]).stopsAfter)).toEqual([undefined, 4.5, 4.5]);
});

test("a dial stops at its ends, and steps over the broken hop", () => {
  const state = atTask("hop-broken");
  const { broken } = viewOf(state).problem;
  useAll(state, ["less-hops", "less-denominator"]);
  expect(viewOf(state).draft).toEqual([1, 1, broken - 1]);
});

test("an untouched spring is no attempt, and a duck that misses in the pond gets back to its bank", () => {
  const state = atTask("hop-to-whole");
  expect(useAll(state, ["fly"])).not.toContain("answered");
  expect(useAll(state, ["more-hops", "fly"])).toContain("reopened");
  expect(state.duck.x + 18 - viewOf(state).origin.x).toBe(viewOf(state).site.start.x);
});

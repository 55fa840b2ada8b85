import { Dice, seedRandom } from "@core/kit";
import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { describeChallenge, viewOf } from "../../index.ts";
import { atTask, play, useAll } from "../../playtest.ts";
import { decimal, fraction, whyUnequal } from "./quantity.ts";
import { outcomeOf, SEESAW } from "./seesaw.ts";
import { SEESAW_TASKS } from "./seesaw-tasks.ts";
import { STAIRS } from "./stairs.ts";
import { STAIRS_TASKS } from "./stairs-tasks.ts";

const numbersIn = (text) => text.match(/\d+[/,]\d+/g) ?? [];
const worth = (label) => new Fraction(label.replace(",", "."));
const problemsOf = ({ pose }) =>
  Array.from({ length: 45 }, (_, seed) => pose(new Dice(seedRandom(seed, 0)), 1 + (seed % 3)));
const read = (labels) =>
  labels.split(" ").map((label) => {
    const [top, bottom] = label.split("/").map(Number);
    return bottom ? fraction(top, bottom) : decimal(worth(label).mul(100).valueOf());
  });

test.each(Object.keys(STAIRS_TASKS))("in %s, the words alone lead a child who cannot see up the stairs", (task) => {
  for (let seed = 0; seed < 6; seed++) {
    const state = atTask(task, seed, 1 + (seed % 3));
    const { problem, controls } = viewOf(state);
    const rising = numbersIn(problem.description).sort((a, b) => worth(a).compare(worth(b)));
    const ids = rising.map((number) => controls.find(({ label }) => label.endsWith(` ${number}`)).id);
    expect(useAll(state, ids), problem.description).toContain("solved");
  }
});

test.each(Object.entries(STAIRS_TASKS))("%s has three to five unequal clouds, never already in order", (_, task) => {
  for (const problem of problemsOf(task)) {
    const values = problem.clouds.map(({ label }) => worth(label).valueOf());
    expect([3, 4, 5]).toContain(new Set(values).size);
    expect(new Set(values).size).toBe(values.length);
    expect(STAIRS.judge(problem, [...values.keys()]).correct, problem.description).toBe(false);
  }
});

test.each(Object.entries(SEESAW_TASKS))(
  "%s takes just what its words ask for, one weight in four at most",
  (_, task) => {
    for (const problem of problemsOf(task)) {
      const [least, most] = numbersIn(problem.prompt).map(worth);
      const fits = problem.weights.map(({ label }) => worth(label).gt(least) && (!most || worth(label).lt(most)));
      const verdicts = fits.map((_, index) => SEESAW.judge(problem, [index]));
      expect(verdicts.map(({ correct }) => correct)).toEqual(fits);
      expect(fits, problem.description).toContain(true);
      expect(4 * fits.filter(Boolean).length, problem.description).toBeLessThanOrEqual(fits.length);
      for (const { why } of verdicts) {
        const [, one, word, other] = /(\S+) é (menor|maior) que ([\d/,]+)/.exec(why) ?? [];
        if (one) expect(worth(one).compare(worth(other)), why).toBe(word === "menor" ? -1 : 1);
        expect(why.length).toBeLessThanOrEqual(90);
      }
    }
  },
);

test("a child who cannot see builds a weight by what the status says", () => {
  const state = atTask("seesaw-build-numerator", 4, 2);
  const [least] = numbersIn(viewOf(state).problem.prompt).map(worth);
  while (worth(numbersIn(describeChallenge(state))[0]).lte(least)) play(state, { use: "more" });
  expect(useAll(state, ["drop"])).toContain("solved");
});

test("running and jumping under the clouds takes none, and a cloud can be given back", () => {
  const state = atTask("stairs-unit");
  for (let jumps = 0; jumps < 4; jumps++) {
    expect([...play(state, { right: true, jump: true }, 30), ...play(state, {}, 20)]).not.toContain("used");
  }
  expect(useAll(state, ["cloud-1", "cloud-2", "cloud-1"])).not.toContain("answered");
  expect(viewOf(state).draft).toEqual([1]);
});

test.each([
  ["5/8 3/8 1/8", "smaller-wins"],
  ["1/2 1/3 1/5", "larger-denominator"],
  ["2/3 3/10 4/7", "numerator-only"],
  ["3/10 4/5 1/3", "denominator-only"],
  ["0,3 0,7 0,25", "longer-is-larger"],
  ["0,45 0,3 0,7", "shorter-is-larger"],
  ["0,3 0,7 1/2", "reads-digits"],
  // Numerators and denominators both rise, so either could be what she went by.
  ["1/2 2/3 3/10", null],
])("clouds taken as %s show %s", (labels, misconception) => {
  const clouds = read(labels);
  expect(STAIRS.judge({ clouds }, [...clouds.keys()]).misconception).toBe(misconception);
});

test("the stairs stop the duck at the first step that is lower than the one before", () => {
  const stopOf = (...order) => STAIRS.judge({ clouds: read("1/4 1/2 3/4") }, order).stopsAfter;
  expect([stopOf(0, 1, 2), stopOf(0, 2, 1), stopOf(2, 1, 0)]).toEqual([undefined, 2, 1]);
});

test("a weight equal to the load only balances it, and one equal to the limit breaks the plank", () => {
  const [load, limit, ...weights] = read("1/2 3/4 3/8 4/8 5/8 6/8 7/8");
  const outcomes = weights.map((weight) => outcomeOf(weight, load, limit));
  expect(outcomes).toEqual(["stays", "balances", "flings", "breaks", "breaks"]);
});

test.each([
  ["2/7 5/7", "tem menos partes do mesmo tamanho"],
  ["2/7 2/5", "mais cortes, partes menores"],
  ["5/6 4/4", "só 4/4 chega a 1"],
  ["3/8 2/3", "só 2/3 passa da metade"],
  ["7/8 5/4", "só 5/4 passa de 1"],
  ["3/4 5/6", "para 1, falta 1/4 contra 1/6"],
  ["1/4 3/8", "é 2/8 contra 3/8"],
  ["0,35 0,4", "em centésimos, 35 contra 40"],
  ["0,3 2/5", "em décimos, 3 contra 4"],
])("%s is explained by: %s", (labels, reason) => {
  expect(whyUnequal(...read(labels))).toBe(`${labels.replace(" ", " é menor que ")}: ${reason}.`);
});

test("a reason follows the order in which its numbers are named", () => {
  expect(whyUnequal(...read("5/6 3/4"))).toBe("5/6 é maior que 3/4: para 1, falta 1/6 contra 1/4.");
  expect(whyUnequal(...read("2/5 2/7"))).toBe("2/5 é maior que 2/7: menos cortes, partes maiores.");
});

import { expect, test } from "vitest";
import { Dice, roll, seedRandom } from "./random.ts";

const draws = (state, count = 1000) => {
  const owner = { random: state };
  return Array.from({ length: 4 }, () => roll(owner, count));
};

test("a seed's numbers never change", () => {
  expect(draws(seedRandom(0, 1))).toMatchInlineSnapshot(`
    [
      373,
      574,
      472,
      286,
    ]
  `);
  expect(draws(seedRandom(0xffff_ffff, 2, 7))).toMatchInlineSnapshot(`
    [
      869,
      763,
      817,
      995,
    ]
  `);
});

test("Dice and roll read one stream alike, and neither changes a state that was handed to it", () => {
  const state = Object.freeze(seedRandom(5, 1));
  const dice = new Dice(state);
  expect([1, 2, 3, 4].map(() => dice.between(0, 999))).toEqual(draws(state));
});

test.each([
  ["seeds", (n) => seedRandom(n, 1, 1)],
  ["purposes", (n) => seedRandom(1, n, 1)],
  ["indexes", (n) => seedRandom(1, 1, n)],
])("the first draws of neighbouring %s are even and unrelated", (_, start) => {
  const first = Array.from({ length: 16_001 }, (_, n) => draws(start(n), 4)[0]);
  const pairs = Array(16).fill(0);
  for (let n = 1; n < first.length; n++) pairs[4 * first[n - 1] + first[n]]++;
  for (const count of pairs) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

import { describe, expect, test } from "vitest";
import { market, penalties, samba, scrub, walkHome } from "./index.ts";
import { catcher, drummer, FAIR, kicker, masher, PERFECT, playThrough, scrubber, walker } from "./players.ts";

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];
const GAMES = [
  ["penalties", penalties, kicker, ({ pointer, across, down, press }) => ({ pointer, across, down, kick: press })],
  ["scrub", scrub, scrubber, ({ pointer, across, down, press }) => ({ pointer, across, down, rub: press })],
  ["market", market, catcher, ({ pointer, across }) => ({ pointer, across })],
  ["samba", samba, drummer, ({ press, other }) => ({ thumb: press, slap: other })],
  ["walk-home", walkHome, walker, ({ across }) => ({ across })],
];

const mean = (scores) => scores.reduce((sum, score) => sum + score) / scores.length;

/** Every game that is played here must also last 20 to 40 seconds. */
function scoresOf(game, player, hand, alcohol = 60) {
  return SEEDS.map((seed) => {
    const { score, tick } = playThrough(game, player, hand, { seed, alcohol });
    expect(tick / 60).toBeGreaterThanOrEqual(20);
    expect(tick / 60).toBeLessThanOrEqual(40);
    return score;
  });
}

describe.each(GAMES)("%s", (_, game, player, wildly) => {
  test("doing nothing scores under 25", () => {
    expect(Math.max(...scoresOf(game, () => () => ({}), { ...FAIR, device: "keys" }))).toBeLessThan(25);
  });

  describe.each(["touch", "keys"])("by %s", (device) => {
    test("blind mashing scores under 25", () => {
      expect(Math.max(...scoresOf(game, masher(wildly), { ...FAIR, device }))).toBeLessThan(25);
    });

    test("a fair player averages from 55 to 85", () => {
      const average = mean(scoresOf(game, player, { ...FAIR, device }));
      expect(average).toBeGreaterThanOrEqual(55);
      expect(average).toBeLessThanOrEqual(85);
    });

    test("a perfect player scores 95 or more, even at his drunkest", () => {
      expect(Math.min(...scoresOf(game, player, { ...PERFECT, device }, 100))).toBeGreaterThanOrEqual(95);
    });
  });
});

test("the walk home is harder the drunker he is", () => {
  const [sober, drunk] = [0, 100].map((alcohol) =>
    mean(scoresOf(walkHome, walker, { ...FAIR, device: "keys" }, alcohol)),
  );
  expect(sober - drunk).toBeGreaterThan(10);
});

test("drumming on every beat without reading the notes scores under 25", () => {
  const steady =
    () =>
    ({ tick }) =>
      tick % 18 === 17 ? { thumb: true, slap: true } : {};
  expect(Math.max(...scoresOf(samba, steady, { ...FAIR, device: "keys" }))).toBeLessThan(25);
});

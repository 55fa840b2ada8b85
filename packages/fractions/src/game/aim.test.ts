import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, createGame, targetPad, WORLD } from "../index.ts";
import { play, standingAt } from "../playtest.ts";

test.each([
  [90, null],
  [324, null],
  [325, 0],
  [512, null],
  [650, 1],
  [889, 2],
  [890, null],
])("standing on the ground at x = %i, the target is pad %s", (x, pad) => {
  expect(targetPad(standingAt(x))).toBe(pad);
});

test("on a platform, a pad is the target only when the duck is about to walk off onto it", () => {
  expect(targetPad(standingAt(650, 390))).toBeNull();
  expect(targetPad(play(standingAt(610, 390), { right: true }))).toBeNull();
  expect(targetPad(play(standingAt(720, 390), { right: true }))).toBe(2);
});

test("an ended game has no target", () => {
  const state = play(createGame({ lives: 1 }), { pick: 1 });
  state.duck = standingAt(400).duck;
  expect(targetPad(state)).toBeNull();
});

test("from anywhere in the air, the target is the pad that the duck then lands on", () => {
  const starts = fc
    .constantFrom(WORLD.ground, ...WORLD.platforms.slice(0, 4))
    .chain((floor) => fc.tuple(fc.integer({ min: floor.x, max: floor.x + floor.width - 36 }), fc.constant(floor.y)));
  const directions = fc.constantFrom({}, { left: true }, { right: true });
  const outcomes = new Set();
  fc.assert(
    fc.property(starts, directions, directions, fc.integer({ min: 1, max: 20 }), ([x, top], first, second, ticks) => {
      const state = play(play(play(standingAt(x, top), { ...first, jump: true }), first, ticks), second);
      const target = targetPad(state);
      while (state.events.length === 0) advance(state, second);
      expect(state.answers[0]?.pick ?? null).toBe(target);
      outcomes.add(target);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(outcomes).toEqual(new Set([0, 1, 2, null]));
});

import { expect, test } from "vitest";
import { createIdle, FLOOR, stepIdle } from "./index.ts";

function watch(seed, minutes, input = {}) {
  const frames = [createIdle(seed)];
  for (let ms = 0; ms < minutes * 60_000; ms += 50) frames.push(stepIdle(frames.at(-1), { ms: 50, ...input }));
  return frames;
}

const frames = watch(0xffff_ffff, 40);

function expectSpread(waits, shortest, longest) {
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(shortest);
  expect(Math.min(...waits)).toBeLessThan(shortest + longest / 10);
  expect(Math.max(...waits)).toBeGreaterThan(0.9 * longest);
  expect(Math.max(...waits)).toBeLessThanOrEqual(longest);
}

test("he blinks every 1 to 10 seconds, and twitches one ear or the other", () => {
  const blinks = [...new Set(frames.flatMap(({ blink }) => blink ?? []))];
  expectSpread(
    blinks.slice(1).map(({ at }, index) => at - blinks[index].at),
    1000,
    10_000,
  );
  expect(new Set(blinks.map(({ ear }) => ear)).size).toBe(2);
});

test("he hops off every 1 to 30 seconds, in any direction", () => {
  const trips = [...new Set(frames.flatMap(({ trip }) => trip ?? []))];
  expectSpread(
    trips.slice(1).map(({ startedAt }, index) => startedAt - trips[index].endsAt),
    1000,
    30_000,
  );
  expect(new Set(trips.map(({ from, to }) => `${to.x > from.x}${to.y > from.y}`)).size).toBe(4);
});

test("he never leaves the floor", () => {
  expect(frames.filter(({ spot: { x, y } }) => !(x >= 0 && x <= FLOOR.width && y >= 0 && y <= FLOOR.depth))).toEqual(
    [],
  );
});

test("the frame rate makes no difference", () => {
  expect(stepIdle(frames[0], { ms: 40 * 60_000 })).toEqual(frames.at(-1));
});

test("called to a spot, he bounds there and stays, still blinking", () => {
  const called = watch(1, 2, { stayAt: { x: 10, y: 20 } }).slice(7);
  expect(new Set(called.map(({ spot }) => `${spot.x},${spot.y}`))).toEqual(new Set(["10,20"]));
  expect(called.at(-1).blink.at).toBeGreaterThan(110_000);
});

test.each([-1, Number.NaN, Number.POSITIVE_INFINITY])("%d milliseconds are refused", (ms) => {
  expect(() => stepIdle(frames[0], { ms })).toThrow(expect.objectContaining({ field: "input.ms" }));
});

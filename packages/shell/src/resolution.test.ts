import { expect, test } from "vitest";
import { Resolution } from "./resolution.ts";

const [ON_TIME, LATE] = [1000 / 60, 2000 / 60];

/** The ratio in use in each frame, on a machine whose frames take `msAt` that ratio. */
function play(screenRatio, frames, msAt, resolution = new Resolution()) {
  let ratio = Math.min(screenRatio, resolution.after(0, screenRatio));
  return Array.from({ length: frames }, (_, frame) => {
    ratio = Math.min(screenRatio, resolution.after(msAt(ratio, frame), screenRatio));
    return ratio;
  });
}

test("a machine that keeps up stays sharp, through a late frame now and then", () => {
  expect(new Set(play(3, 5000, (_, frame) => (frame % 10 === 0 ? 70 : ON_TIME)))).toEqual(new Set([3]));
});

test("a slow one steps down within a second or two, and no further than it must", () => {
  expect(play(3, 120, (ratio) => (ratio > 2 ? LATE : ON_TIME)).at(-1)).toBe(2);
  expect(play(3, 120, (ratio) => 8 * ratio ** 2).at(-1)).toBe(1.5);
});

test("nothing goes below 1.5, so a laptop's screen is always sharp", () => {
  for (const screenRatio of [1, 1.25, 1.5, 3])
    expect(Math.min(...play(screenRatio, 1000, (ratio) => 30 * ratio))).toBe(Math.min(screenRatio, 1.5));
});

test("a screen that shows 30 frames a second whatever is painted stays sharp 99 times in 100", () => {
  const ratios = play(3, 20_000, () => LATE);
  expect(ratios.filter((ratio) => ratio === 3).length).toBeGreaterThan(0.99 * ratios.length);
});

test("sharpness comes back after a minute of smooth play", () => {
  const ratios = play(2, 4000, (_, frame) => (frame < 30 ? LATE : ON_TIME));
  expect([ratios[100], ratios[3500], ratios.at(-1)]).toEqual([1.5, 1.5, 2]);
});

test("frames of a paused game count for nothing", () => {
  const resolution = new Resolution();
  expect(play(2, 60, (ratio) => (ratio > 1.5 ? LATE : ON_TIME), resolution).at(-1)).toBe(1.5);
  expect(play(2, 10_000, () => 0, resolution).at(-1)).toBe(1.5);
});

import { expect, test } from "vitest";
import { Controls } from "./controls.ts";

test("a press belongs to the first step that falls due after it", () => {
  const controls = new Controls();
  controls.press("left", "key", 20);
  controls.release("key", 55);
  const steps = [16, 33, 50, 66].map((time) => controls.sample(time));
  expect(steps.map(({ held }) => held.has("left"))).toEqual([false, true, true, false]);
  expect(steps.map(({ pressed }) => pressed)).toEqual([[], ["left"], [], []]);
});

test("an action is held until its last key lets go", () => {
  const controls = new Controls();
  controls.press("left", "arrow", 1);
  controls.press("left", "letter", 2);
  controls.sample(3);
  controls.release("arrow", 4);
  expect(controls.sample(5).held).toEqual(new Set(["left"]));
  controls.release("letter", 6);
  expect(controls.sample(7).held).toEqual(new Set());
});

test("releasing everything also drops presses that no step has seen", () => {
  const controls = new Controls();
  controls.press("left", "key", 1);
  controls.sample(2);
  controls.press("jump", "other", 3);
  controls.releaseAll();
  expect(controls.sample(4)).toEqual({ held: new Set(), pressed: [] });
});

import { expect, test } from "vitest";
import { actionsOf } from "./gamepad.ts";

const pad = (mapping, axes, ...down) => ({
  mapping,
  axes: Object.assign(Array(10).fill(0), axes),
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
});

test("buttons 12 to 15 are the D-pad only in the standard layout", () => {
  expect(actionsOf(pad("standard", {}, 0, 13))).toEqual(["confirm", "down"]);
  expect(actionsOf(pad("", {}, 0, 13))).toEqual(["confirm"]);
});

test.each([
  [{ 0: -0.9 }, ["left"]],
  [{ 6: 1 }, ["right"]],
  [{ 7: -1 }, ["up"]],
  [{ 9: -1 }, ["up"]],
  [{ 9: -0.42857 }, ["right"]],
  [{ 9: 0.14286 }, ["down"]],
  [{ 9: 0.71429 }, ["left"]],
  // A hat on a diagonal, at rest as two kinds of pad report it, and before its first report.
  [{ 9: -0.71429 }, []],
  [{ 9: 1.28571 }, []],
  [{ 9: 3.28571 }, []],
  [{ 9: 0 }, []],
  // Triggers rest at one end.
  [{ 2: -1, 5: -1 }, []],
])("on any other pad, the axes %j are %j", (axes, actions) => {
  expect(actionsOf(pad("", axes))).toEqual(actions);
});

test("a standard pad's further axes do not steer", () => {
  expect(actionsOf(pad("standard", { 6: 1, 9: -1 }))).toEqual([]);
});

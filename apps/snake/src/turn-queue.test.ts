import { expect, test } from "vitest";
import { TurnQueue } from "./turn-queue.ts";

const UP = { heading: "up", pendingTurn: null };

test.each([
  ["left down", "left down"],
  ["down", ""],
  ["up up left", "left"],
  ["left right", "left"],
  ["left left down", "left down"],
  ["left down right", "left down"],
])("heading up, the presses %j give the turns %j", (presses, turns) => {
  const queue = new TurnQueue();
  for (const press of presses.split(" ")) queue.push(press, UP);
  expect([queue.take(UP), queue.take(UP), queue.take(UP)].join(" ").trim()).toBe(turns);
});

test("on ice, the second half of a U-turn waits for the first", () => {
  const queue = new TurnQueue();
  const sliding = { heading: "up", pendingTurn: "left" };
  queue.push("down", sliding);
  expect(queue.take(sliding)).toBeUndefined();
  expect(queue.take({ heading: "left", pendingTurn: null })).toBe("down");
});

test.each([
  ["down", "left down"],
  ["right", "right"],
  ["right down", "right down"],
])("with a left turn held through a pause, the presses %j give the turns %j", (presses, turns) => {
  const queue = new TurnQueue(["left"]);
  queue.hold();
  for (const press of presses.split(" ")) queue.push(press, UP);
  expect(queue.waiting.join(" ")).toBe(turns);
});

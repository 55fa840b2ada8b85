import { expect, test } from "vitest";
import { TurnQueue } from "./turn-queue.ts";

test.each([
  ["left down", "left down"],
  ["down", ""],
  ["up up left", "left"],
  ["left right", "left"],
  ["left left down", "left down"],
  ["left down right", "left down"],
])("heading up, the presses %j give the turns %j", (presses, turns) => {
  const queue = new TurnQueue();
  for (const press of presses.split(" ")) queue.push(press, "up");
  expect([queue.take(), queue.take(), queue.take()].join(" ").trim()).toBe(turns);
});

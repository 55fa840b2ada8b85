import { expect, test } from "vitest";
import { jointsOf, straightRuns } from "./flesh.ts";

const piece = (x, y, toX, toY, start = 0, end = start + 1) => ({ from: { x, y }, to: { x: toX, y: toY }, start, end });
const [turn, jump, back] = [piece(2, 0, 2, 1, 2), piece(2, 5, 2, 6, 3), piece(2, 6, 2, 5, 4)];

test("pieces join into one run until the snake turns, jumps or doubles back", () => {
  const straight = [piece(0.3, 0, 1, 0, 0.3, 1), piece(1, 0, 2, 0, 1)];
  expect(straightRuns([...straight, turn, jump, back])).toEqual([piece(0.3, 0, 2, 0, 0.3, 2), turn, jump, back]);
});

test("segments that are coiled on one cell lengthen no run", () => {
  const pieces = [piece(0, 0, 1, 0), piece(1, 0, 1, 0, 1)];
  expect(straightRuns(pieces)).toEqual(pieces);
});

test("a corner has one joint, and a jump has one on each side", () => {
  const joints = jointsOf([piece(0, 0, 2, 0), turn, jump]);
  expect(joints.map(({ x, y }) => `${x},${y}`)).toEqual(["2,0", "2,1", "2,5"]);
});

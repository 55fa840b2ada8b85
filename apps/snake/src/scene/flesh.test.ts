import { expect, test } from "vitest";
import { straightRuns } from "./flesh.ts";

const piece = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });

test("pieces join into one run until the snake turns, jumps or doubles back", () => {
  const straight = [piece(0.3, 0, 1, 0), piece(1, 0, 2, 0)];
  const [turn, jump, back] = [piece(2, 0, 2, 1), piece(2, 5, 2, 6), piece(2, 6, 2, 5)];
  expect(straightRuns([...straight, turn, jump, back])).toEqual([piece(0.3, 0, 2, 0), turn, jump, back]);
});

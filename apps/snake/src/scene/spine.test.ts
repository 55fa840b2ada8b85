import { expect, test, vi } from "vitest";

vi.stubGlobal("matchMedia", () => ({ matches: false }));
const { Spine } = await import("./spine.ts");

const BOARD = { width: 10, height: 10, walls: [], rings: [[22, 77]] };
const spine = (before, now, progress) => new Spine(BOARD, { body: before }, { body: now }, progress);

function traced(line) {
  const strokes = [];
  line.trace({ moveTo: (...to) => strokes.push([to]), lineTo: (...to) => strokes.at(-1).push(to) }, 0, line.length);
  return strokes.map((points) => points.join(" "));
}

test("head and tail glide, and the body keeps to its corners", () => {
  expect(traced(spine([11, 21, 31], [12, 11, 21], 0.5))).toEqual(["2,1.5 1.5,1.5 1.5,2.5 1.5,3"]);
});

test("a growing snake's tail stays still", () => {
  expect(traced(spine([11, 21], [1, 11, 21], 0.25))).toEqual(["1.5,1.25 1.5,1.5 1.5,2.5"]);
});

test("no line is drawn across the board for a wrap or a teleport", () => {
  expect(traced(spine([19, 10, 11], [18, 19, 10], 1))).toEqual(["8.5,1.5 9.5,1.5 10.5,1.5"]);
  expect(traced(spine([77, 32, 42], [67, 77, 32], 1))).toEqual(["7.5,6.5 7.5,7.5", "2.5,2.5 2.5,3.5"]);
});

import { describe, expect, test } from "vitest";
import { createGame, step } from "../index.ts";
import { arena, play, serve } from "../playtest.ts";

describe("a snake", () => {
  test("moves a cell a step, and turns", () => {
    const state = arena({}, 5, 5, "up");
    play(state, ".R.");
    expect(state.snake.body).toEqual([87, 86, 85, 105]);
    expect(state).toMatchObject({ steps: 3, timeMs: 390 });
  });

  test.each([
    ["down", "reverse"],
    ["sideways", "no-such-direction"],
  ])("goes straight on when told to turn %s", (turn, reason) => {
    const state = arena({}, 5, 5, "up");
    expect(step(state, { turn })).toEqual({ ...step(state), events: [{ type: "refused", reason }] });
  });

  test.each([
    [0, 5, "left"],
    [19, 5, "right"],
    [5, 0, "up"],
    [5, 29, "down"],
  ])("dies at the border, from (%i,%i) heading %s, and then stays as it is", (x, y, heading) => {
    const dead = step(arena({}, x, y, heading));
    expect(dead).toMatchObject({ status: "lost", cause: "wall", events: [{ type: "ended", cause: "wall" }] });
    expect(step(dead, { turn: "left" })).toEqual({ ...dead, events: [{ type: "refused", reason: "game-over" }] });
  });

  test.each([
    [4, "playing", null],
    [5, "lost", "self"],
  ])("of length %i that chases its tail round a square is %s", (length, status, cause) => {
    const state = arena({}, 5, 5, "up", length);
    play(state, "RDL");
    expect(state).toMatchObject({ status, cause });
  });

  test("that starts longer than its place uncoils", () => {
    const state = createGame({ mode: "classic", startLength: 10, powerUps: false });
    play(state, "......");
    expect(new Set(state.snake.body).size).toBe(10);
  });

  test("grows by one on an apple, and another appears on a free cell", () => {
    const state = serve(arena({ powerUps: false }, 5, 5, "up"), "apple");
    const events = play(state, ".");
    expect(state.snake.body).toEqual([85, 105, 125, 145, 165]);
    expect(state.snake.body).not.toContain(state.items[0].cell);
    expect(events).toEqual([
      { type: "ate", side: "player", kind: "apple", cell: 85, points: 10 },
      { type: "spawned", kind: "apple", cell: state.items[0].cell },
    ]);
  });
});

test.each([
  ["classic", "easy", 1, 170],
  ["classic", "normal", 2, 123],
  ["classic", "hard", 6, 60],
  ["classic", "hard", 7, 55],
  ["levels", "normal", 4, 109],
  ["levels", "easy", 99, 55],
  ["versus", "hard", 1, 95],
  ["journey", "normal", 1, 130],
  ["journey", "normal", 4, 124],
  ["journey", "easy", 45, 82],
  ["journey", "hard", 9, 80],
])("a step of %s on %s at stage %i lasts %i ms", (mode, difficulty, startStage, ms) => {
  expect(createGame({ mode, difficulty, startStage }).stepMs).toBe(ms);
});

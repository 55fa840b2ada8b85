import { describe, expect, test } from "vitest";
import { arena, at, circle, play, room, serve } from "../playtest.ts";

function after(kind, length = 4) {
  const state = serve(arena({ powerUps: false }, 10, 10, "up", length), kind);
  play(state, ".");
  return state;
}

/** The game time until an event, spent circling. */
function msUntil(state, type) {
  const start = state.timeMs;
  while (state.steps < 500 && !circle(state, 1).some((event) => event.type === type));
  return state.timeMs - start;
}

describe("bonuses", () => {
  const spawns = (powerUps) =>
    Array.from({ length: 4000 }, (_, seed) => {
      const state = serve(arena({ seed, powerUps }, 10, 10, "up"), "apple");
      play(state, ".");
      return state.items.filter(({ kind }) => kind !== "apple");
    }).flat();

  test("follow 12% of apples with a golden one for 6.5 s, and 28% with one of five power-ups for 9 s", () => {
    const items = spawns(true);
    const percentOf = (kind) => items.filter((item) => item.kind === kind).length / 40;
    expect(Math.abs(percentOf("golden") - 12)).toBeLessThan(1.5);
    for (const kind of ["slow", "ghost", "double", "scissors", "shield"]) {
      expect(Math.abs(percentOf(kind) - 28 / 5)).toBeLessThan(1);
    }
    for (const { kind, expiresAt } of items) expect(expiresAt).toBe(130 + (kind === "golden" ? 6500 : 9000));
  });

  test("never appear with powerUps off", () => {
    expect(spawns(false)).toEqual([]);
  });

  test("vanish when their time is up", () => {
    const state = arena({}, 10, 10, "up");
    state.items = [...state.items, { kind: "golden", cell: 50, expiresAt: 6500 }];
    expect(msUntil(state, "expired")).toBe(6500);
    expect(state.items).toMatchObject([{ kind: "apple" }]);
  });

  test.each([
    ["golden", 50],
    ["slow", 5],
    ["double", 5],
  ])("%s is worth %i, with no growth and no credit toward the goal", (kind, score) => {
    expect(after(kind)).toMatchObject({ score, snake: { apples: 0, body: { length: 4 } } });
  });
});

test.each([
  ["slow", 7000, 228],
  ["ghost", 6000, 130],
  ["double", 10_000, 130],
])("%s lasts %i ms, at %i ms a step", (kind, ms, stepMs) => {
  const state = after(kind);
  expect(state.stepMs).toBe(stepMs);
  expect(msUntil(state, "wore-off")).toBe(Math.ceil(ms / stepMs) * stepMs);
  expect(state.stepMs).toBe(130);
});

test("Double doubles every pickup", () => {
  const state = after("double");
  for (const kind of ["apple", "golden", "shield"]) play(serve(state, kind), ".");
  expect(state.score).toBe(5 + 20 + 100 + 10);
});

test.each([
  [10, 6],
  [5, 3],
  [2, 2],
])("Scissors take a snake of %i to %i", (length, left) => {
  expect(after("scissors", length).snake.body).toHaveLength(left);
});

describe("Ghost", () => {
  test("passes through itself and wraps at every border", () => {
    const state = after("ghost", 8);
    play(state, "RDL");
    for (const [moves, head] of [
      ["...........", 10 * 20 + 19],
      ["R", 10 * 20 + 19 - 1],
      ["U..........", 29 * 20 + 18],
      ["R.", 29 * 20],
      ["D", 0],
    ]) {
      play(state, moves);
      expect(state.snake.body[0]).toBe(head);
    }
  });

  test("is not cut", () => {
    const state = room({ elements: ["lava"], lava: { rows: 13, stepsPerRow: 1, startsAt: 0 } }, 3, 15, "up", 8);
    state.snake.ghostMs = 6000;
    circle(state, 20);
    expect(state).toMatchObject({ status: "playing", snake: { body: { length: 8 } } });
  });

  test("holds until the head is out of the wall", () => {
    const state = room({ walls: [9, 8, 7, 6, 5].map((y) => at(3, y)) }, 3, 10, "up");
    state.snake.ghostMs = 100;
    expect(play(state, ".....")).toEqual([]);
    expect(play(state, ".")).toEqual([{ type: "wore-off", side: "player", power: "ghost" }]);
  });

  test("does not hold for ever", () => {
    const state = room({}, 3, 0, "right");
    state.snake.ghostMs = 100;
    play(state, ".".repeat(50));
    expect(state).toMatchObject({ status: "lost", cause: "wall", steps: 34 });
  });
});

describe("Shield", () => {
  test("turns one fatal hit into 1.5 s of Ghost, and two are no more than one", () => {
    const state = after("shield");
    play(serve(state, "shield"), ".".repeat(9));
    expect(play(state, ".")).toEqual([{ type: "shielded", side: "player", cause: "wall" }]);
    expect(state.snake).toMatchObject({ shield: false, ghostMs: 1500 - 130, body: { 0: 29 * 20 + 10 } });
    play(state, ".".repeat(30));
    expect(state).toMatchObject({ status: "lost", cause: "wall" });
  });

  test("leaves a way out of the deepest lava, even at the slowest pace", () => {
    const state = room({ elements: ["lava"], lava: { rows: 13, stepsPerRow: 3, startsAt: 20 } }, 3, 23, "right");
    Object.assign(state, { difficulty: "easy" });
    Object.assign(state.snake, { shield: true, slowMs: 7000 });
    state.room.step = 100;
    play(state, `U${".".repeat(15)}`);
    expect(state).toMatchObject({ status: "playing", snake: { ghostMs: 0 } });
  });
});

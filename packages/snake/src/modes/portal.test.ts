import { describe, expect, test } from "vitest";
import { createGame, StageGenerator, step } from "../index.ts";
import { at, autoplay, circle, play, room, serve } from "../playtest.ts";

function opened(x, y, heading, length) {
  const state = room({}, x, y, heading, length);
  state.snake.apples = state.goal;
  state.room.portalOpen = true;
  state.items = [];
  return state;
}

describe("the start", () => {
  test("of stage 1 is (8,12), heading up, with the apple at the bottom", () => {
    const { snake, items } = createGame({ seed: 9 });
    expect(snake).toMatchObject({ heading: "up", body: [at(8, 12), at(8, 13), at(8, 14), at(8, 15)] });
    expect(items[0].cell).toBeGreaterThanOrEqual(at(0, 18));
  });

  test("of a later stage is the entry's second column, with the body in the room behind", () => {
    const { snake, board } = createGame({ startStage: 7, startLength: 3 });
    expect(snake.body).toEqual([board.entry[1], board.entry[1] + 16, board.entry[1] + 32]);
  });
});

describe("the portal", () => {
  test("is a wall until the last apple opens it, and then no more apples come", () => {
    expect(step(room({}, 7, 1, "up"))).toMatchObject({ status: "lost", cause: "wall" });
    const state = serve(room({}, 7, 2, "up"), "apple");
    state.snake.apples = state.goal - 1;
    expect(play(state, "..")).toContainEqual({ type: "portal-opened" });
    expect(state).toMatchObject({ status: "playing", items: [] });
  });

  test("is four wide", () => {
    expect([5, 6, 9, 10].map((x) => step(opened(x, 1, "up")).status)).toEqual(["lost", "playing", "playing", "lost"]);
  });

  test("leads into the next stage with no stop, for 50 a stage, undoubled, and powers come along", () => {
    const state = opened(7, 1, "up");
    Object.assign(state.snake, { shield: true, doubleMs: 5000 });
    expect(play(state, "..")).toContainEqual({ type: "stage-reached", stage: 2, points: 50 });
    expect(state).toMatchObject({ score: 50, stepMs: 128, goal: 2, board: new StageGenerator(0).stage(2) });
    expect(state.room).toMatchObject({ step: 0, portalOpen: false, posts: [] });
    expect(state.snake).toMatchObject({
      shield: true,
      doubleMs: 4740,
      apples: 0,
      body: [23, 24, 25, 26].map((y) => at(7, y)),
    });
  });

  test("closes behind the snake", () => {
    const state = opened(7, 0, "up");
    play(state, ".RD");
    expect(state).toMatchObject({ stage: 2, status: "lost", cause: "wall" });
  });

  test("takes off whatever exceeds 40 segments", () => {
    const state = createGame({ startLength: 60, powerUps: false });
    autoplay(state, ({ stage }) => stage === 2);
    expect(state.snake.body).toHaveLength(40);
    expect(state.events).toContainEqual(expect.objectContaining({ type: "cut", cause: "portal" }));
  });

  test("keeps the segments behind it safe from the next room's lava", () => {
    const state = room({ elements: ["lava"], lava: { rows: 1, stepsPerRow: 1, startsAt: 0 } }, 3, 10, "up", 2);
    state.snake.body.push(at(3, 24), at(3, 25), at(3, 47));
    expect(play(state, ".")).toEqual([]);
  });
});

describe("posts", () => {
  test("grow only once the portal is open, and kill", () => {
    expect(circle(room({}, 2, 15, "up"), 4)).toEqual([]);
    const state = opened(0, 2, "right", 1);
    expect(play(state, ".")).toHaveLength(4);
    play(state, "....");
    expect(state).toMatchObject({ status: "lost", cause: "post" });
  });

  test("wait while the head is within three cells, or the body is on them", () => {
    const state = opened(6, 2, "right", 7);
    play(state, ".");
    expect(state.room.posts).toEqual([at(10, 1)]);
    play(state, "D");
    expect(state.room.posts).toEqual([at(10, 1), at(5, 1), at(10, 2)]);
    play(state, "...");
    expect(state.room.posts).not.toContain(at(5, 2));
    play(state, ".");
    expect(state.room.posts).toContain(at(5, 2));
  });
});

test.each([
  [1, 1, 10],
  [2, 2, 12],
  [5, 2, 18],
  [6, 3, 20],
  [14, 3, 36],
  [15, 4, 38],
  [22, 4, 52],
  [23, 5, 54],
  [31, 6, 70],
  [500, 6, 1008],
])("stage %i takes %i apples, of %i points each", (startStage, goal, score) => {
  expect(step(serve(createGame({ startStage }), "apple"))).toMatchObject({ goal, score });
});

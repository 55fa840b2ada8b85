import { seedRandom } from "@core/kit";
import { describe, expect, test } from "vitest";
import { createGame, step } from "../index.ts";
import { at, autoplay, circle, lay, play, room, serve } from "../playtest.ts";

const creatures = ({ room, opponent }) => [room.beetles.map(({ cell }) => cell), room.spectre?.cell, opponent?.body[0]];

test.each([5, 9, 13])("the creatures of stage %i keep still for ten steps, and then move", (startStage) => {
  const state = createGame({ startStage, startLength: 1 });
  const atFirst = creatures(state);
  play(state, "..");
  circle(state, 8);
  expect(creatures(state)).toEqual(atFirst);
  circle(state, 2);
  expect(creatures(state)).not.toEqual(atFirst);
});

describe("a beetle", () => {
  /** At (3,9), about to walk right. */
  function withBeetle(x, y, heading) {
    const state = room({ elements: ["beetles"], beetles: [at(3, 9)] }, x, y, heading);
    state.room.step = 11;
    return state;
  }

  test("bites a head on the cell that it walks to, or stands on", () => {
    expect(step(withBeetle(4, 10, "up"))).toMatchObject({ status: "lost", cause: "beetle" });
    expect(step(withBeetle(4, 9, "left"))).toMatchObject({ status: "lost", cause: "beetle" });
    expect(step(withBeetle(3, 10, "up")).status).toBe("playing");
  });

  test("turns aside from the body, and never cuts it", () => {
    const { room, snake } = step(withBeetle(4, 8, "up"));
    expect(room.beetles[0].cell).toBe(at(3, 9));
    expect(room.beetles[0].heading).not.toBe("right");
    expect(snake.body).toHaveLength(4);
  });

  test("moves every second step, and only ever where it was facing", () => {
    const state = withBeetle(12, 20, "up");
    state.snake.ghostMs = 6000;
    for (let steps = 0; steps < 40; steps++) {
      const [{ cell, heading }] = state.room.beetles;
      circle(state, 1);
      const stride = { up: -16, right: 1, down: 16, left: -1 }[heading];
      expect(state.room.beetles[0].cell).toBe(steps % 2 === 0 ? cell + stride : cell);
    }
  });

  test("mostly turns toward a head that is near", () => {
    const turned = (y) =>
      [...Array(300).keys()].filter(
        (seed) => step({ ...withBeetle(4, y, "down"), random: seedRandom(seed, 0) }).room.beetles[0].heading === "down",
      ).length;
    expect(turned(14)).toBeGreaterThan(150);
    expect(turned(15)).toBeLessThan(40);
  });

  test("burns in lava", () => {
    const lava = { rows: 9, stepsPerRow: 6, startsAt: 1 };
    const state = room({ elements: ["beetles", "lava"], beetles: [at(3, 23)], lava }, 8, 8, "up");
    expect(play(state, ".")).toContainEqual({ type: "beetle-burned", cell: at(3, 23) });
    expect(state.room.beetles).toEqual([]);
  });
});

describe("the spectre", () => {
  function haunted(x, y, heading, walls = []) {
    const state = room({ elements: ["spectre"], spectre: { cell: at(4, 5), stepsPerCell: 3 }, walls }, x, y, heading);
    state.room.step = 11;
    return state;
  }

  test("comes through walls, a cell every three steps, and catches a snake that stays", () => {
    const state = haunted(4, 12, "up", [at(3, 7), at(4, 7), at(5, 7)]);
    circle(state, 4);
    expect(state.room.spectre.cell).toBe(at(4, 7));
    circle(state, 40);
    expect(state).toMatchObject({ status: "lost", cause: "spectre", snake: { body: { length: 4 } } });
  });

  test("hits a head that swaps cells with it", () => {
    expect(step(haunted(4, 6, "up"))).toMatchObject({ status: "lost", cause: "spectre" });
  });

  test("is stunned by an apple for 14 steps, and is harmless meanwhile", () => {
    const state = serve(haunted(4, 9, "up"), "apple");
    expect(play(state, "....")).toContainEqual({ type: "spectre-stunned", cell: at(4, 6) });
    play(state, "R..........");
    expect(state).toMatchObject({ status: "playing", room: { spectre: { cell: at(4, 6), stunnedSteps: 0 } } });
    play(state, "D..");
    expect(state.room.spectre.cell).not.toBe(at(4, 6));
  });
});

describe("the rival", () => {
  /** Its head is at (8,5), heading left for an apple at (2,5). */
  function withRival(x, y, heading, changes = {}) {
    const state = room({ elements: ["rival"], rival: [8, 9, 10, 11].map((column) => at(column, 5)) }, x, y, heading);
    state.items = [{ kind: "apple", cell: at(2, 5), expiresAt: null }];
    state.room.step = 12;
    return Object.assign(state, changes);
  }

  test.each([
    ["easy", 6],
    ["normal", 8],
    ["hard", 9],
  ])("on %s makes %i moves in twelve steps", (difficulty, moves) => {
    const state = withRival(3, 15, "up", { difficulty });
    const heads = [...Array(12)].map(() => circle(state, 1) && state.opponent.body[0]);
    expect(new Set(heads).size).toBe(moves);
  });

  test("steals apples, which come back elsewhere and earn nothing, and grows to eight", () => {
    const state = withRival(8, 12, "up");
    state.snake.ghostMs = 1e6;
    const stolen = circle(state, 250).filter(({ type }) => type === "ate");
    expect(stolen.length).toBeGreaterThan(4);
    expect(state).toMatchObject({ score: 0, items: { length: 1 }, opponent: { body: { length: 8 } } });
  });

  test("kills a head that runs into it, moving or resting", () => {
    const state = withRival(9, 6, "up");
    expect(step(state)).toMatchObject({ status: "lost", cause: "rival" });
    state.room.step = 11;
    expect(step(state)).toMatchObject({ status: "lost", cause: "rival" });
  });

  test("dies with the player when both heads take one cell", () => {
    expect(step(withRival(7, 6, "up"))).toMatchObject({ status: "lost", cause: "rival", opponent: null, score: 0 });
  });

  test.each([
    ["easy", 50],
    ["normal", 30],
    ["hard", 15],
  ])("on %s overlooks the player's body in %i%% of its moves", (difficulty, percent) => {
    const downed = [...Array(2000).keys()].filter(
      (seed) => step(withRival(7, 4, "up", { difficulty, random: seedRandom(seed, 0) })).opponent === null,
    );
    expect(Math.abs(downed.length / 20 - percent)).toBeLessThan(2.5);
  });

  test.each([
    [0, 50],
    [5000, 100],
  ])("brought down, with %i ms of Double, gives %i points and a golden apple", (doubleMs, points) => {
    const outcomes = [...Array(20).keys()].map((seed) => {
      const state = withRival(7, 4, "up", { powerUps: true, random: seedRandom(seed, 0) });
      state.snake.doubleMs = doubleMs;
      return step(state);
    });
    const state = outcomes.find(({ opponent }) => opponent === null);
    expect(state).toMatchObject({ status: "playing", score: points, items: [{ kind: "apple" }, { kind: "golden" }] });
    expect(state.snake.body).toHaveLength(4);
  });

  test("keeps the posts from growing near its head", () => {
    const state = withRival(3, 15, "up", { items: [] });
    lay(state, state.opponent, 11, 3, "left");
    Object.assign(state.room, { portalOpen: true, step: 0 });
    expect(step(state).room.posts).toEqual([at(5, 1), at(5, 2)]);
  });

  test("stays behind at the portal", () => {
    const state = createGame({ startStage: 13 });
    autoplay(state, ({ stage }) => stage === 14);
    expect(state).toMatchObject({ stage: 14, opponent: null });
  });
});

import { describe, expect, test } from "vitest";
import { createGame, step } from "../index.ts";
import { arena, autoplay, circle, lay, play, serve } from "../playtest.ts";

describe("Classic", () => {
  test("rises a tier every five apples: 7 ms faster, and 2 more points an apple", () => {
    const state = arena({ powerUps: false }, 5, 20, "up");
    const events = [1, 2, 3, 4, 5, 6].flatMap(() => play(serve(state, "apple"), "."));
    expect(events).toContainEqual({ type: "stage-reached", stage: 2, points: 0 });
    expect(state).toMatchObject({ stage: 2, stepMs: 123, score: 62, snake: { body: { length: 10 } } });
  });

  test.each([0, 1, 2, 3, 4, 5])("is won by filling the board, bonuses or not (seed %i)", (seed) => {
    const state = createGame({ mode: "classic", board: { width: 4, height: 4 }, startLength: 2, seed });
    // A round trip of all sixteen cells, by the cell that the head is on.
    const tour = "DLLLDRRUDULLRRRU";
    Object.assign(state.snake, { body: [9, 10], heading: "left" });
    while (state.status === "playing" && state.steps < 2000) play(state, tour[state.snake.body[0]]);
    expect(state).toMatchObject({ status: "won", cause: "board-full", snake: { body: { length: 16 } } });
  });
});

describe("Levels", () => {
  const level = (startStage, seed = 0) => createGame({ mode: "levels", startStage, seed });

  test("eight apples clear a level, for 100 a level, and the snake starts again at four with its powers", () => {
    const state = arena({ mode: "levels", startStage: 3, powerUps: false }, 9, 27, "up", 3);
    state.snake.shield = true;
    for (let apple = 0; apple < 8; apple++) play(serve(state, "apple"), ".");
    expect(state).toMatchObject({ stage: 4, score: 8 * 14 + 300, stepMs: 109, board: level(4).board });
    expect(state.snake).toEqual({ ...level(4).snake, shield: true });
    expect(state.items).toHaveLength(1);
  });

  test("a wall kills", () => {
    expect(step(arena({ mode: "levels" }, 2, 3, "right", 2))).toMatchObject({ status: "lost", cause: "wall" });
  });

  test("the first five are drawn, each with more wall than the last, and later ones follow the seed", () => {
    const counts = [1, 2, 3, 4, 5].map((number) => level(number).board.walls.length);
    expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
    expect(level(5, 1).board).toEqual(level(5, 2).board);
    expect(level(6, 1).board).not.toEqual(level(6, 2).board);
    expect(level(6, 1).board).not.toEqual(level(7, 1).board);
  });

  test("every level is fully connected, has no dead end, and starts with a clear run", () => {
    for (let index = 0; index < 600; index++) {
      const { board, snake } = level(1 + (index % 30), Math.imul(index, 0x9e3779b1) >>> 0);
      const walls = new Set(board.walls);
      const exits = (cell) =>
        [cell - 20, cell + 20, cell % 20 > 0 ? cell - 1 : -1, cell % 20 < 19 ? cell + 1 : -1].filter(
          (next) => next >= 0 && next < 600 && !walls.has(next),
        );
      const reached = new Set([snake.body[0]]);
      for (const cell of reached) for (const next of exits(cell)) reached.add(next);
      expect(reached.size + walls.size).toBe(600);
      expect([...reached].filter((cell) => exits(cell).length < 2)).toEqual([]);
      expect([-8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3].filter((dy) => walls.has(snake.body[0] + 20 * dy))).toEqual(
        [],
      );
      expect(walls.size).toBeGreaterThanOrEqual(20);
    }
  });
});

describe("Versus", () => {
  /** The CPU is in a corridor along row 10, heading left, so it can only go straight on. */
  function corridor(x, y, heading) {
    const state = arena({ mode: "versus", difficulty: "hard", powerUps: false }, x, y, heading);
    lay(state, state.opponent, 10, 10, "left");
    state.board = { ...state.board, walls: [9 * 20 + 10, 11 * 20 + 10] };
    return state;
  }

  test("two heads on one cell is a draw", () => {
    expect(step(corridor(8, 10, "right"))).toMatchObject({ status: "draw", cause: "head-on" });
  });

  test("two heads that swap cells is a draw", () => {
    expect(step(corridor(9, 10, "right"))).toMatchObject({ status: "draw", cause: "head-on" });
  });

  test("the CPU's body kills, but not its leaving tail", () => {
    expect(step(corridor(12, 11, "up"))).toMatchObject({ status: "lost", cause: "opponent" });
    expect(step(corridor(13, 11, "up")).status).toBe("playing");
  });

  test("cutting the CPU off wins, unless the player crashes too", () => {
    const state = corridor(9, 9, "up");
    expect(step(state)).toMatchObject({ status: "won", cause: "opponent-crashed" });
    expect(step(state, { turn: "right" })).toMatchObject({ status: "draw", cause: "both-crashed" });
  });

  test("a shield wins a head-on, and a ghost meets no one", () => {
    const state = corridor(8, 10, "right");
    expect(step({ ...state, snake: { ...state.snake, shield: true } }).status).toBe("won");
    expect(step({ ...state, snake: { ...state.snake, ghostMs: 999 } }).status).toBe("playing");
  });

  test.each([
    [14, 0, "won"],
    [0, 14, "lost"],
    [14, 14, "draw"],
    [13, 13, "playing"],
  ])("when both eat, from %i and %i apples, it is %s", (mine, theirs, status) => {
    const state = serve(corridor(3, 20, "up"), "apple");
    state.items = [...state.items, { kind: "apple", cell: 10 * 20 + 9, expiresAt: null }];
    state.snake.apples = mine;
    state.opponent.apples = theirs;
    expect(step(state)).toMatchObject({ status, score: 10, stepMs: 95, stage: 1 });
  });

  test("the CPU passes up an apple in a dead end", () => {
    const state = arena({ mode: "versus", difficulty: "hard" }, 3, 25, "up");
    lay(state, state.opponent, 10, 10, "left");
    state.board = { ...state.board, walls: [9 * 20 + 9, 11 * 20 + 9, 10 * 20 + 8] };
    state.items = [{ kind: "apple", cell: 10 * 20 + 9, expiresAt: null }];
    expect(step(state).opponent.heading).not.toBe("left");
  });

  test.each([
    ["easy", 16],
    ["normal", 5],
    ["hard", 0],
  ])("on %s, the CPU moves at random %i%% of the time", (difficulty, percent) => {
    let strayed = 0;
    for (let seed = 0; seed < 3000; seed++) {
      const state = arena({ mode: "versus", difficulty, seed }, 3, 25, "up");
      lay(state, state.opponent, 10, 10, "left");
      state.items = [{ kind: "apple", cell: 10 * 20 + 5, expiresAt: null }];
      if (step(state).opponent.heading !== "left") strayed++;
    }
    // One random move in three happens to be the best one.
    expect(Math.abs((strayed / 30) * 1.5 - percent)).toBeLessThanOrEqual(percent * 0.15);
  });

  test("the CPU beats a player who only circles", () => {
    for (let seed = 0; seed < 10; seed++) {
      const state = createGame({ mode: "versus", difficulty: "hard", seed, powerUps: false });
      circle(state, 600);
      expect(state).toMatchObject({ status: "lost", cause: "apples" });
    }
  });

  test("and can be beaten", () => {
    const wins = [0, 1, 2, 3, 4, 5].filter((seed) => {
      const state = createGame({ mode: "versus", difficulty: "easy", seed });
      autoplay(state, ({ steps }) => steps > 2000);
      return state.status === "won";
    });
    expect(wins.length).toBeGreaterThanOrEqual(3);
  });
});

import { describe, expect, test } from "vitest";
import { neighbour, opposite } from "../../grid/grid.ts";
import { ARENAS, advance, cpuTurn, createGame, step } from "../index.ts";

const at = (x, y) => y * 27 + x;
const MIDDLE = at(13, 8);

/** A match whose snakes lie straight: each is its head, its heading, and its length and other fields if need be. */
function scene(snakes, options = {}) {
  const state = createGame({ players: snakes.length, apples: 0, ...options });
  for (const [seat, [head, heading, length = 4, fields]] of snakes.entries()) {
    const body = [head];
    while (body.length < length) body.push(neighbour(state.board, body.at(-1), opposite(heading)));
    Object.assign(state.snakes[seat], { body, heading }, fields);
  }
  return state;
}

const withApple = (state) => ({ ...state, items: [{ kind: "apple", cell: MIDDLE, expiresAt: null }] });
const crashes = ({ snakes }) => snakes.map(({ crash }) => crash && [crash.cause, ...crash.into]);
const lengths = ({ snakes }) => snakes.map(({ body }) => body.length);
const FROM_LEFT = [at(12, 8), "right"];
const FROM_RIGHT = [at(14, 8), "left"];
const FROM_ABOVE = [at(13, 7), "down"];
const FAR_OFF = [at(5, 14), "right"];

describe("heads that meet", () => {
  test("three in one cell all crash, each into the other two, and a fourth snake wins", () => {
    const state = step(scene([FROM_LEFT, FROM_RIGHT, [...FROM_ABOVE, 7], FAR_OFF]));
    expect(crashes(state)).toEqual([["head-on", 1, 2], ["head-on", 0, 2], ["head-on", 0, 1], null]);
    expect(state).toMatchObject({ roundOver: true, roundWinner: 3 });
  });

  test.each([
    [[4, 5, 4], 1],
    [[5, 5, 4], null],
  ])("if they were the last, with lengths %j, the round goes to %j", ([a, b, c], winner) => {
    expect(
      step(
        scene([
          [...FROM_LEFT, a],
          [...FROM_RIGHT, b],
          [...FROM_ABOVE, c],
        ]),
      ).roundWinner,
    ).toBe(winner);
  });

  test("a snake that crashed earlier has no claim, however long, and is no longer in the way", () => {
    const crash = { cause: "wall", cell: 0, into: [] };
    const state = step(scene([FROM_LEFT, [...FROM_RIGHT, 5], [MIDDLE, "down", 8, { crash }]]));
    expect([crashes(state).slice(0, 2), state.roundWinner]).toEqual([
      [
        ["head-on", 1],
        ["head-on", 0],
      ],
      1,
    ]);
  });

  test("two that swap cells crash", () => {
    expect(crashes(step(scene([FROM_LEFT, [MIDDLE, "left"]])))).toEqual([
      ["head-on", 1],
      ["head-on", 0],
    ]);
  });

  test("two that come to a third's body hit the body", () => {
    const state = step(scene([FROM_LEFT, FROM_RIGHT, [at(13, 9), "down"]]));
    expect(crashes(state)).toEqual([["opponent", 2], ["opponent", 2], null]);
  });
});

describe("two snakes at one apple", () => {
  test("meet head on, and neither eats it", () => {
    const state = step(withApple(scene([FROM_LEFT, FROM_RIGHT])));
    expect([crashes(state), lengths(state), state.items.length]).toEqual([
      [
        ["head-on", 1],
        ["head-on", 0],
      ],
      [4, 4],
      1,
    ]);
  });

  test("leave it to the one that a shield saves", () => {
    const state = step(withApple(scene([FROM_LEFT, [...FROM_RIGHT, 4, { shield: true }]])));
    expect([lengths(state), state.roundWinner, state.items]).toEqual([[4, 7], 1, []]);
  });

  test("both eat it, if one is a ghost", () => {
    const state = step(withApple(scene([FROM_LEFT, [...FROM_RIGHT, 4, { ghostMs: 3000 }]])));
    expect([crashes(state), lengths(state), state.items]).toEqual([[null, null], [7, 7], []]);
  });
});

describe("the closing border", () => {
  test("warns, then kills a head, cuts a tail and burns an apple", () => {
    const start = scene([[at(9, 0), "right"], [at(3, 5), "right"], FAR_OFF]);
    expect(step({ ...start, roundSteps: 187 }).events).toEqual([{ type: "warned", element: "lava", cell: 0 }]);
    start.snakes[1].body = [at(2, 5), at(1, 5), at(0, 5), at(0, 6), at(0, 7)];
    const state = step({ ...start, roundSteps: 199, items: [{ kind: "apple", cell: at(26, 3), expiresAt: null }] });
    expect([crashes(state), lengths(state)[1], state.items]).toEqual([[["lava"], null, null], 3, []]);
    expect(state).toMatchObject({ border: 1, borderIn: 24 });
  });

  test("ends a round between snakes that never meet", () => {
    const state = createGame({ apples: 0 });
    state.snakes[0].body = [at(12, 8), at(12, 9), at(11, 9), at(11, 8)];
    state.snakes[1].body = [at(14, 8), at(14, 7), at(15, 7), at(15, 8)];
    Object.assign(state.snakes[0], { heading: "up" });
    Object.assign(state.snakes[1], { heading: "down" });
    const laps = [
      ["left", "right"],
      ["down", "up"],
      ["right", "left"],
      ["up", "down"],
    ];
    while (!state.roundOver && state.steps < 999) advance(state, { turns: laps[state.steps % 4] });
    expect([crashes(state), state.border]).toEqual([[["lava"], ["lava"]], 8]);
  });
});

describe("a match", () => {
  test("goes to the first seat with three rounds", () => {
    const state = createGame();
    const winners = [];
    while (state.status === "playing") {
      // Seat 0 turns into the wall in the second round, and seat 1 in the others.
      advance(state, { turns: state.round === 2 ? ["up"] : [null, "down"] });
      winners.push(...state.events.flatMap(({ type, winner }) => (type === "round-ended" ? [winner] : [])));
    }
    expect(winners).toEqual([0, 1, 0, 0]);
    expect(state).toMatchObject({ status: "won", cause: "rounds", winner: 0, snakes: [{ wins: 3 }, { wins: 1 }] });
    expect(step(state, { turns: ["up"] }).events).toEqual([{ type: "refused", seat: 0, reason: "game-over" }]);
  });

  test("in which nobody steers is a draw after five rounds", () => {
    const state = createGame({ players: 4 });
    while (state.status === "playing") advance(state);
    expect(state).toMatchObject({ status: "draw", cause: "stalemate", winner: null, round: 5 });
  });

  test("on tour visits every arena before any comes again", () => {
    const state = createGame({ arena: "tour", seed: 9, roundsToWin: 9 });
    const arenas = new Set();
    for (; state.round <= ARENAS.length; advance(state, { turns: state.round % 2 ? ["up"] : [null, "down"] }))
      arenas.add(state.arena);
    expect(arenas.size).toBe(ARENAS.length);
  });

  test("wraps only if asked to, and has the speed and the apples that were set", () => {
    const edge = [[at(26, 3), "right"], FAR_OFF];
    expect(step(scene(edge)).snakes[0].crash).toEqual({ cause: "wall", cell: at(26, 3), into: [] });
    expect(step(scene(edge, { wrap: true })).snakes[0].body[0]).toBe(at(0, 3));
    expect(["slow", "normal", "fast"].map((speed) => createGame({ speed }).stepMs)).toEqual([170, 130, 95]);
    expect([0, 1, 8].map((apples) => createGame({ apples }).items.length)).toEqual([0, 2, 8]);
  });

  test("deals bonuses only with power-ups on", () => {
    const kindsWith = (powerUps) => {
      const state = createGame({ powerUps, apples: 8, seed: 2 });
      const kinds = new Set();
      for (; state.status === "playing"; advance(state, { turns: [cpuTurn(state, 0), cpuTurn(state, 1)] }))
        for (const { kind } of state.items) kinds.add(kind);
      return [...kinds].sort();
    };
    expect([kindsWith(false), kindsWith(true)]).toEqual([["apple"], ["apple", "ghost", "golden", "shield", "slow"]]);
  });

  test.each([
    [{ turn: "up" }, null, "unknown-input"],
    [{ turns: "up" }, null, "unknown-input"],
    [["up", "down"], null, "unknown-input"],
    [{ turns: [null, null, "up"] }, null, "no-such-seat"],
    [{ turns: [null, "right"] }, 1, "reverse"],
    [{ turns: ["north"] }, 0, "no-such-direction"],
  ])("refuses the input %j, and goes straight on", (input, seat, reason) => {
    const state = step(createGame(), input);
    expect([state.events, state.snakes]).toEqual([[{ type: "refused", seat, reason }], step(createGame()).snakes]);
  });
});

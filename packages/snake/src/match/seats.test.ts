import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ARENAS, advance, cloneState, cpuTurn, createGame } from "./index.ts";

const SETTINGS = { seed: 20261229, numRuns: 40 };
const matchOf = (players) =>
  fc.record({
    players,
    seed: fc.noBias(fc.nat()),
    arena: fc.constantFrom(...ARENAS),
    apples: fc.integer({ min: 0, max: 12 }),
    wrap: fc.boolean(),
  });

/** What a player could tell of a round, with its cells and seats renamed. */
function viewOf({ snakes, items, roundWinner, roundOver, stepMs }, cellTo = (cell) => cell, seatTo = (seat) => seat) {
  const seats = [];
  for (const [seat, { body, crash, heading, pendingTurn, ...rest }] of snakes.entries()) {
    const fall = crash && { cause: crash.cause, cell: cellTo(crash.cell), into: crash.into.map(seatTo).sort() };
    seats[seatTo(seat)] = { ...rest, body: body.map(cellTo), fall };
  }
  const things = items.map(({ kind, cell, expiresAt }) => `${kind} ${cellTo(cell)} ${expiresAt}`).sort();
  return { seats, things, roundOver, stepMs, winner: roundWinner === null ? null : seatTo(roundWinner) };
}

/** Plays a round by CPUs, and its twin by the same turns renamed. Returns the winner. */
function expectTwins(state, twin, { cellTo, seatTo = (seat) => seat, turnTo = {} }) {
  while (!state.roundOver) {
    const turns = state.snakes.map((_, seat) => cpuTurn(state, seat, seat % 2 ? "easy" : "normal"));
    const twinTurns = [];
    for (const [seat, turn] of turns.entries()) twinTurns[seatTo(seat)] = turnTo[turn] ?? turn;
    advance(state, { turns });
    advance(twin, { turns: twinTurns });
    const [seen, wanted] = [viewOf(twin), viewOf(state, cellTo, seatTo)];
    if (!isDeepStrictEqual(seen, wanted)) expect(seen).toEqual(wanted);
  }
  return state.roundWinner;
}

const across = { left: "right", right: "left" };
const down = { up: "down", down: "up" };
const flipX = (cell) => cell - 2 * (cell % 27) + 26;
const halfTurn = (cell) => 27 * 17 - 1 - cell;

test.each([
  ["half a turn", [2, 4], { cellTo: halfTurn, seatTo: (seat) => seat ^ 1, turnTo: { ...across, ...down } }],
  ["left for right", [4], { cellTo: flipX, seatTo: (seat) => seat ^ 3, turnTo: across }],
  ["top for bottom", [4], { cellTo: (cell) => flipX(halfTurn(cell)), seatTo: (seat) => seat ^ 2, turnTo: down }],
])("players who swap seats, %s, mirror the whole round and its result, apples included", (_, counts, mirror) => {
  const winners = new Set();
  fc.assert(
    fc.property(matchOf(fc.constantFrom(...counts)), (options) => {
      winners.add(expectTwins(createGame(options), createGame(options), mirror));
    }),
    { ...SETTINGS, numRuns: 25 },
  );
  expect([...winners]).toEqual(expect.arrayContaining([0, 2]));
});

test("the order of the seats decides nothing", () => {
  const shuffled = fc.integer({ min: 2, max: 4 }).chain((players) => {
    const seats = [0, 1, 2, 3].slice(0, players);
    return fc.tuple(matchOf(fc.constant(players)), fc.shuffledSubarray(seats, { minLength: players }));
  });
  fc.assert(
    fc.property(shuffled, ([options, order]) => {
      const state = createGame(options);
      const twin = cloneState(state);
      twin.snakes = order.map((seat) => twin.snakes[seat]);
      expectTwins(state, twin, { seatTo: (seat) => order.indexOf(seat) });
    }),
    SETTINGS,
  );
});

test("a tall arena plays the wide one's game, with x and y exchanged", () => {
  const cellTo = (cell) => (cell % 27) * 17 + Math.floor(cell / 27);
  const turnTo = { up: "left", left: "up", down: "right", right: "down" };
  fc.assert(
    fc.property(matchOf(fc.integer({ min: 2, max: 4 })), (options) => {
      expectTwins(createGame(options), createGame({ ...options, shape: "tall" }), { cellTo, turnTo });
    }),
    { ...SETTINGS, numRuns: 25 },
  );
});

test("three snakes each have every corner in three rounds, from a start that varies with the seed", () => {
  const firsts = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const state = createGame({ players: 3, seed, roundsToWin: 9 });
    const heads = [];
    for (; state.round <= 3; advance(state))
      if (state.roundSteps === 0) heads.push(state.snakes.map(({ body }) => body[0]));
    for (const seat of [0, 1, 2]) expect(new Set(heads.map((round) => round[seat])).size).toBe(3);
    firsts.add(heads[0][0]);
  }
  expect(firsts.size).toBe(3);
});

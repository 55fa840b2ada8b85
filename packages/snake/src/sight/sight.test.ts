import fc from "fast-check";
import { expect, test } from "vitest";
import { createAutopilot } from "../bots/index.ts";
import { COURSES } from "../course/index.ts";
import { distance } from "../grid/grid.ts";
import {
  boardText,
  cloneState,
  createGame,
  DIFFICULTIES,
  DIRECTIONS,
  deadlyCells,
  legalTurns,
  MODES,
  neighbour,
  safeTurns,
  step,
} from "../index.ts";
import { arena, at, play, room } from "../playtest.ts";

const games = fc.record({
  mode: fc.constantFrom(...MODES, "journey", "journey", "journey", "journey"),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  seed: fc.noBias(fc.nat(0xffff_ffff)),
  startStage: fc.noBias(fc.integer({ min: 1, max: 45 })),
  startLength: fc.integer({ min: 1, max: 30 }),
});

const PLAYED = [...fc.sample(games, { seed: 18, numRuns: 70 }), ...COURSES.map((course) => ({ course }))];

/** Every state of many games that the autopilot plays. */
const STATES = PLAYED.flatMap((options) => {
  const states = [createGame(options.mode === "versus" ? { ...options, startStage: 1 } : options)];
  const autopilot = createAutopilot();
  while (states.length < 110 && states.at(-1).status === "playing")
    states.push(step(states.at(-1), { turn: autopilot(states.at(-1)) }));
  return states.filter(({ status }) => status === "playing");
});

function forOneStateIn(count, check) {
  for (let index = 0; index < STATES.length; index += count) check(STATES[index]);
}

/** What the player's head hit in the step that led to a state, even if a shield saved it. */
function crashIn({ status, cause, events }) {
  const shielded = events.find(({ type, side }) => type === "shielded" && side === "player");
  return shielded?.cause ?? (status === "playing" || status === "won" || cause === "apples" ? undefined : cause);
}

/** Whether another snake's choice may settle what happens on a cell. */
function isUpToOpponent({ board, opponent, room }, cell) {
  if (!opponent) return false;
  const movers = [opponent.body[0], ...(room?.beetles.map((beetle) => beetle.cell) ?? [])];
  return cell === opponent.body.at(-1) || movers.some((mover) => distance(board, mover, cell) <= 1);
}

test("a turn is legal if and only if step does not refuse it, and safe only if step does not crash", () => {
  const seen = new Set();
  forOneStateIn(3, (state) => {
    const before = JSON.stringify({ ...state, board: 0 });
    const [legal, safe] = [legalTurns(state), safeTurns(state)];
    const outcomes = DIRECTIONS.map((turn) => ({ turn, after: step(state, { turn }) }));
    const accepted = outcomes.filter(({ after }) => !after.events.some(({ type }) => type === "refused"));
    const lived = accepted.filter(({ after }) => !crashIn(after)).map(({ turn }) => turn);
    expect(legal).toEqual(accepted.map(({ turn }) => turn));
    expect(safe).toEqual(state.opponent ? safe.filter((turn) => lived.includes(turn)) : lived);
    expect(JSON.stringify({ ...state, board: 0 }) === before).toBe(true);
    seen.add(legal.length).add(outcomes.some(({ after }) => after.stage > state.stage) ? "portal" : "room");
  });
  expect(seen).toEqual(new Set([1, 3, "portal", "room"]));
});

test("a cell is deadly if and only if a head that steps on it crashes, unless that is up to another snake", () => {
  const causes = new Set();
  let visits = 0;
  forOneStateIn(1, (played) => {
    // A head is put down beside whatever moves, and on a few other cells, and goes each way from there.
    const { board, room, opponent } = played;
    const area = board.width * board.height;
    const moving = [...(room?.beetles ?? []), ...(room?.meteors ?? []), room?.spectre ?? {}].map(({ cell }) => cell);
    const marks = [...moving, opponent?.body[0], (visits * 37) % area].filter((cell) => cell !== undefined);
    const beside = neighbour(board, marks[visits++ % marks.length], DIRECTIONS[visits % 4]);
    const placed = cloneState(played);
    if (beside !== undefined && !board.walls.includes(beside) && visits % 3 > 0) placed.snake.body = [beside];
    Object.assign(placed.snake, { ghostMs: 0, pendingTurn: null });
    const deadly = deadlyCells(placed);
    for (const heading of DIRECTIONS) {
      const ahead = neighbour(board, placed.snake.body[0], heading);
      if (ahead === undefined) continue;
      const cell = board.rings?.find((pair) => pair.includes(ahead))?.find((twin) => twin !== ahead) ?? ahead;
      const crash = crashIn(step({ ...placed, snake: { ...placed.snake, heading } }));
      causes.add(crash);
      const isWrong = deadly.includes(cell) ? !crash && !isUpToOpponent(placed, cell) : crash;
      if (isWrong) expect.fail(`${crash} on ${cell}, seed ${placed.seed}, step ${placed.steps}\n${boardText(placed)}`);
    }
  });
  const all = "wall post self opponent head-on saw laser turret blinker lava meteor beetle spectre rival";
  expect([...causes]).toEqual(expect.arrayContaining(all.split(" ")));
});

test("a saw that is coming the other way makes the cell that it leaves deadly", () => {
  const saws = [{ path: [at(5, 9), at(5, 10), at(5, 11)], circuit: false, stepsPerCell: 1, offset: 0 }];
  const state = room({ elements: ["saws"], saws }, 5, 10, "up");
  expect(safeTurns(state)).toEqual(["right", "left"]);
  expect(step(state).cause).toBe("saw");
});

test("the tail's cell is safe because the tail leaves it, and a game that is over has no turns", () => {
  const state = arena({}, 5, 5, "up");
  play(state, "RD");
  expect(deadlyCells(state)).toEqual([105, 106, 126]);
  expect(safeTurns(state)).toEqual(["right", "down", "left"]);
  play(state, ".".repeat(30));
  expect([deadlyCells(state), legalTurns(state), safeTurns(state)]).toEqual([[], [], []]);
});

test("a neighbour is where step takes the head, and there is none beyond the border", () => {
  for (let cell = 0; cell < 20; cell++) {
    for (const heading of DIRECTIONS) {
      const state = arena({ board: { width: 5, height: 4 } }, cell % 5, Math.floor(cell / 5), heading, 1);
      const after = step(state);
      expect(neighbour(state.board, cell, heading)).toBe(after.cause === "wall" ? undefined : after.snake.body[0]);
    }
  }
});

test("the text shows a game as it stands", () => {
  const state = arena({ board: { width: 4, height: 4 } }, 2, 1, "right", 3);
  expect(boardText(state)).toBe(["|()      |", "|oooo@>  |", "|        |", "|        |"].join("\n"));
});

test("whatever the text shows as deadly is where the last step made it so, and the head is always there", () => {
  const seen = new Set();
  forOneStateIn(17, (state) => {
    const after = step(state);
    const symbols = boardText(after)
      .replace(/^\||\|$|\n/gm, "")
      .match(/../g);
    expect(symbols).toHaveLength(after.board.width * after.board.height);
    expect(symbols[after.snake.body[0]]).toContain("@");
    if (after.board !== state.board || after.status !== "playing") return;
    const deadly = deadlyCells(state);
    const shown = symbols.flatMap((symbol, cell) => (/##|==|AA|BB|~~|XX/.test(symbol) ? [cell] : []));
    expect(shown.filter((cell) => !deadly.includes(cell))).toEqual([]);
    for (const cell of shown) seen.add(symbols[cell]);
  });
  expect(seen.size).toBe(6);
});

test.each([
  [() => deadlyCells({}), "state"],
  [() => safeTurns(undefined), "state"],
  [() => boardText(null), "state"],
  [() => boardText({ width: 4 }), "state"],
  [() => neighbour(createGame(), 3, "up"), "board"],
  [() => neighbour(createGame().board, undefined, "up"), "cell"],
  [() => neighbour(createGame().board, 3, 0), "direction"],
])("a wrong argument is named (%#)", (call, field) => {
  expect(call).toThrow(expect.objectContaining({ name: "InputError", field }));
});

import { seedRandom } from "@core/kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, createGame } from "../../index.ts";
import { autoplay } from "../../playtest.ts";
import { createPerfectPlayer } from "../index.ts";

function playOut(options, beforeTurn = () => {}) {
  const state = createGame({ mode: "classic", ...options });
  const player = createPerfectPlayer();
  const cells = state.board.width * state.board.height;
  while (state.status === "playing" && state.steps < 4 * cells * cells) {
    beforeTurn(state);
    advance(state, { turn: player(state) });
    if (state.events.some(({ type }) => type === "shielded" || type === "refused")) break;
  }
  return state;
}

const side = fc.integer({ min: 4, max: 11 });
const seed = fc.noBias(fc.nat(0xffff_ffff));

test("it fills boards of every shape, odd sides included, from any length, with or without power-ups", () => {
  fc.assert(
    fc.property(
      side,
      side,
      seed,
      fc.boolean(),
      fc.oneof(fc.constant(3), fc.nat()),
      (width, height, seed, powerUps, length) => {
        const startLength = 1 + (length % (width * height - 1));
        expect(playOut({ board: { width, height }, seed, powerUps, startLength }).cause).toBe("board-full");
      },
    ),
    { seed: 9, numRuns: 400 },
  );
});

test("it fills the usual board, in far fewer steps than the 90,000 of a fixed loop", () => {
  const state = playOut({ seed: 1, powerUps: false });
  expect(state.cause).toBe("board-full");
  expect(state.steps).toBeLessThan(26_000);
});

test("it cannot foresee apples: luck that changes at every step does not stop it", () => {
  const reseed = (state) => Object.assign(state, { random: seedRandom(state.steps, 99) });
  expect(playOut({ board: { width: 12, height: 10 } }, reseed).cause).toBe("board-full");
});

test("it takes over a snake that lies off its lanes without crashing", () => {
  const state = createGame({ mode: "classic", seed: 3, powerUps: false, board: { width: 10, height: 10 } });
  autoplay(state, ({ snake }) => snake.body.length > 10);
  const player = createPerfectPlayer();
  while (state.status === "playing" && state.snake.body.length < 25) advance(state, { turn: player(state) });
  expect(state.status).toBe("playing");
});

test("it plays only Classic", () => {
  expect(() => createPerfectPlayer()(createGame())).toThrow('state.mode must be "classic", not "journey"');
});

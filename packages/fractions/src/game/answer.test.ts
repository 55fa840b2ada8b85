import { describe, expect, test } from "vitest";
import { createGame, step, WORLD } from "../index.ts";
import { feet, play, playUntil, standingAt } from "../playtest.ts";

const pickInTurn = (state, picks) => picks.reduce((game, pick) => play(play(game, {}, 30), { pick }), state);

describe("landing on a pad", () => {
  test.each([0, 1, 2])("a jump straight up from any x in front of pad %i answers with it", (pick) => {
    const pad = WORLD.pads[pick];
    for (let x = pad.x - 35.5; x < pad.x + pad.width; x += 0.5) {
      const state = playUntil(play(standingAt(x), { jump: true }), "answered");
      expect(state.answers, `from x = ${x}`).toMatchObject([{ pick }]);
    }
  });

  test("a jump that drifts but stays over the middle pad still passes the platform above it", () => {
    const state = play(standingAt(560), { jump: true, right: true }, 25);
    expect(playUntil(state, "answered").answers).toMatchObject([{ pick: 1 }]);
  });

  test("a jump that leaves its pad is caught by the platform", () => {
    const state = playUntil(play(standingAt(490), { jump: true }), "landed", { right: true });
    expect([feet(state), state.answers]).toEqual([390, []]);
  });

  test("a jump from beside a pad answers nothing", () => {
    expect(playUntil(play(standingAt(512), { jump: true }), "landed").answers).toEqual([]);
  });

  test("dropping from a platform onto a pad answers too", () => {
    expect(playUntil(standingAt(740, 390), "answered", { right: true }).answers).toMatchObject([{ pick: 2 }]);
  });
});

describe("an answer", () => {
  test("a right one scores 100, moves on, and resets duck and camera", () => {
    const state = play(play(standingAt(800), {}, 60), { pick: 0 });
    expect(state).toMatchObject({ score: 100, lives: 3, questionIndex: 1, cameraX: 0, duck: { x: 90, y: 390 } });
    expect(state.events).toEqual([
      { type: "answered", questionIndex: 0, pick: 0, correct: true, points: 100, x: 800, y: 421 },
      { type: "respawned" },
    ]);
  });

  test("a wrong one costs a life, keeps the question, and resets the duck", () => {
    const state = play(standingAt(800), { pick: 2 });
    expect(state).toMatchObject({ score: 0, lives: 2, questionIndex: 0, duck: { x: 90, y: 390 } });
    expect(state.answers).toEqual([{ questionIndex: 0, pick: 2, correct: false, tick: 1 }]);
  });

  test("nothing answers for half a second after a respawn", () => {
    const state = play(createGame(), { pick: 0 }, 31);
    expect(state.answers).toHaveLength(1);
    expect(state.events).toEqual([{ type: "refused", reason: "just-respawned" }]);
    expect(play(state, { pick: 1 }).score).toBe(200);
  });

  test("nor after a fall", () => {
    const state = playUntil(standingAt(1270), "fell", { right: true });
    expect(play(state, { pick: 0 }).answers).toEqual([]);
  });

  test("a pick in the tick of a landing counts alone", () => {
    const falling = play(standingAt(800), { jump: true });
    while (step(falling).answers.length === 0) play(falling);
    expect(play(falling, { pick: 0 }).answers).toMatchObject([{ pick: 0 }]);
  });

  test.each([3, -1, 0.5, "1", null, Number.NaN])("the pick %j is refused and changes nothing", (pick) => {
    const state = standingAt(90);
    expect(step(state, { pick })).toEqual({ ...step(state), events: [{ type: "refused", reason: "no-such-pad" }] });
  });
});

describe("the end", () => {
  test("the fifth right answer wins", () => {
    const state = pickInTurn(createGame(), [0, 1, 2, 1]);
    expect(state.status).toBe("playing");
    pickInTurn(state, [0]);
    expect(state).toMatchObject({ status: "won", cause: "all-answered", score: 500, lives: 3, questionIndex: 4 });
    expect(state.events.at(-1)).toEqual({ type: "ended", cause: "all-answered" });
  });

  test("the third wrong answer loses", () => {
    const state = pickInTurn(createGame(), [1, 0, 0, 2]);
    expect(state).toMatchObject({ status: "lost", cause: "wrong-answer", score: 100, lives: 0 });
  });

  test("unlimited lives never run out", () => {
    const state = pickInTurn(createGame({ lives: null }), Array(120).fill(1));
    expect(playUntil(state, "fell", { right: true })).toMatchObject({ status: "playing", lives: null });
  });

  test("an ended game stands still and refuses moves", () => {
    const state = pickInTurn(createGame({ lives: 1 }), [1]);
    expect(step(state)).toEqual({ ...state, events: [] });
    for (const input of [{ left: true }, { right: true }, { jump: true }, { pick: 0 }]) {
      expect(step(state, input)).toEqual({ ...state, events: [{ type: "refused", reason: "game-over" }] });
    }
  });

  test("restart gives a new game with the same options", () => {
    const options = { seed: 9, lives: 2, questions: createGame().questions.slice(0, 2) };
    for (const picks of [
      [0, 1],
      [0, 0, 0],
    ]) {
      const restarted = step(pickInTurn(createGame(options), picks), { restart: true });
      expect(restarted).toEqual({ ...createGame(options), events: [{ type: "restarted" }] });
    }
  });

  test("restart is refused in mid-game, where it would be a slip of the finger", () => {
    const state = pickInTurn(createGame(), [0]);
    const refusal = { type: "refused", reason: "still-playing" };
    expect(step(state, { restart: true })).toEqual({ ...step(state), events: [refusal] });
  });
});

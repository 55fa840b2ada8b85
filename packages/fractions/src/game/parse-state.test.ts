import { expect, test } from "vitest";
import { createGame, parseState } from "../index.ts";
import { playUntil, sample } from "../playtest.ts";

const game = createGame();

test.each([
  ["state.rules", { rules: 99 }],
  ["state.questionIndex", { questionIndex: 5 }],
  ["state.answers[0].questionIndex", { answers: [{ questionIndex: 5, pick: 0, correct: true, tick: 1 }] }],
  ["state.answers[0].tick", { answers: [{ questionIndex: 0, pick: 1, correct: false, tick: 1 }] }],
  ["state.duck.y", { duck: { ...game.duck, y: 20, vy: -400 } }],
  ["state.duck.y", { duck: { ...game.duck, y: 20, grounded: true } }],
  ["state.cause", { status: "won" }],
  ["state.cause", { cause: "fell" }],
  ["state.lives", { lives: 0 }],
  ["state.lives", { lives: null }],
  ["state.lives", { status: "lost", cause: "fell" }],
  ["state.score", { score: -100 }],
  ["state.cameraX", { cameraX: 421 }],
  ["state.duck", { duck: undefined }],
  ["state.duck.x", { duck: { ...game.duck, x: 5000 } }],
  ["state.duck.width", { duck: { ...game.duck, width: 300 } }],
  ["state.events[0].type", { events: [{ type: "flew" }] }],
])("a damaged %s is named in the error (%#)", (field, damage) => {
  expect(() => parseState({ ...game, ...damage })).toThrow(expect.objectContaining({ field }));
});

test("a state saved in mid-jump under rules 1 opens whole and plays on", () => {
  const saved = sample("state");
  const state = parseState(saved);
  expect(state).toEqual(saved);
  expect(playUntil(state, "answered")).toMatchObject({ score: 200, lives: 2, questionIndex: 2 });
});

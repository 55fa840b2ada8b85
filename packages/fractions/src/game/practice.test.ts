import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, parseState, questionCount, SKILLS } from "../index.ts";
import { play, reply, sample } from "../playtest.ts";

const levels = ({ questions }) => questions.map(({ level }) => level);

/** One letter a question: right at once, or wrong first. */
function after(results, practice, seed = 0) {
  const state = createGame({ seed, practice });
  for (const result of results) reply(result === "w" ? reply(state, 1) : state);
  return state;
}

test("practice has ten questions, each on another skill, and never ends for lack of lives", () => {
  const state = createGame({ practice: {} });
  for (let tries = 0; tries < 20; tries++) reply(state, 1);
  expect(state).toMatchObject({ status: "playing", lives: null });
  const won = after("rrrrrrrrrr", {});
  expect(won).toMatchObject({ status: "won", score: 1000, questions: { length: questionCount(won) } });
  expect(new Set(won.questions.map(({ skill }) => skill)).size).toBe(10);
  expect(new Set(won.practice.skills)).toEqual(new Set(SKILLS));
});

test("unless the teacher asks for lives", () => {
  expect(reply(createGame({ practice: {}, lives: 1 }), 1).status).toBe("lost");
});

test("two right answers climb a level, and one miss drops one", () => {
  expect(levels(after("rrrrrwr", { skills: ["decimals"] }))).toEqual([1, 1, 2, 2, 3, 3, 2, 3]);
});

test("a short round over many skills still gets harder, or easier", () => {
  expect(levels(after("rrrrrrrr", {}))).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 3]);
  expect(levels(after("w", { level: 3 }))).toEqual([3, 2]);
});

test("a second wrong try at one question counts for nothing", () => {
  const once = reply(createGame({ practice: { level: 3 } }), 1);
  expect(reply(structuredClone(once), 2).practice).toEqual(once.practice);
});

test("a missed kind comes back after two other questions, with other numbers", () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat(0xffff_ffff)), (seed) => {
      const [missed, , , again] = after("wrr", {}, seed).questions;
      expect(again).toMatchObject({ skill: missed.skill, kind: missed.kind });
      expect([again.prompt, again.options[again.answer]]).not.toEqual([missed.prompt, missed.options[missed.answer]]);
    }),
    { seed: 1 },
  );
});

test("it comes back sooner if the round is ending, and in the next round if it was the last", () => {
  const { questions } = after("rw", { count: 3 });
  expect(questions[2].kind).toBe(questions[1].kind);
  const ended = after("rw", { count: 2 });
  const { kind } = ended.questions[1];
  expect(reply(play(ended, { restart: true })).questions.map((question) => question.kind)).toContain(kind);
});

test("playing again asks new questions, at the level reached", () => {
  const state = after("rrrr", { skills: ["equivalence"], count: 4 });
  expect(levels(play(state, { restart: true }))).toEqual([3]);
  expect(state).toMatchObject({ status: "playing", score: 0, practice: { asked: 5 } });
});

test.each([
  ["state.practice.rungs", { rungs: [0] }],
  ["state.practice.count", { count: 1 }],
  ["state.practice.reviews[0].kind", { reviews: [{ skill: "decimals", kind: "constructor", due: 0 }] }],
  ["state.practice.reviews[0].skill", { reviews: [{ skill: "comparing", kind: "order", due: 0 }] }],
])("a damaged %s is named in the error", (field, damage) => {
  const state = after("r", { skills: ["decimals", "percentages"] });
  expect(() => parseState({ ...state, practice: { ...state.practice, ...damage } })).toThrow(
    expect.objectContaining({ field }),
  );
});

test.each([
  ["kind", "x"],
  ["kind", undefined],
  ["skill", "comparing"],
])("a practice whose question has the %s %s is refused, since it could not be reviewed", (key, value) => {
  const state = createGame({ practice: { skills: ["decimals"] } });
  expect(() => parseState({ ...state, questions: [{ ...state.questions[0], [key]: value }] })).toThrow(
    expect.objectContaining({ field: `state.questions[0].${key}` }),
  );
});

test("a practice saved under rules 1 opens whole, and brings back the kind that was missed", () => {
  const saved = sample("practice-state");
  const state = parseState(saved);
  expect(state).toEqual(saved);
  expect(reply(reply(state)).questions.at(-1).kind).toBe(saved.practice.reviews[0].kind);
});

test("a practice saved under rules 2 opens whole, and keeps to its year", () => {
  const saved = sample("practice-state", 2);
  const state = parseState(saved);
  expect(state).toEqual(saved);
  expect(reply(reply(state)).questions.at(-1).code).toMatch(/^EF05/);
});

import { expect, test } from "vitest";
import {
  choicesOf,
  createGame,
  createReport,
  describeChallenge,
  parseChoices,
  progressAfter,
  viewOf,
} from "../index.ts";
import { atTask, levelOf, play, progressAt, useAll } from "../playtest.ts";

/** Digs `off` marks past the right one, by buttons alone. */
function dig(state, off = 0) {
  play(state, { skip: true });
  return useAll(state, [...Array(viewOf(state).problem.target.numerator + off).fill("on"), "try"]);
}

test("a second miss brings the scaffold, and a problem solved with it is followed by a similar one", () => {
  const state = atTask("dig-marked");
  const first = viewOf(state).problem;
  expect(dig(state, 1)).toContain("reopened");
  expect(viewOf(state)).toMatchObject({ problem: first, scaffold: false, last: { verdict: { correct: false } } });
  dig(state, -1);
  expect(viewOf(state)).toMatchObject({ problem: first, scaffold: true, isFinal: false });
  expect(dig(state)).toContain("renewed");
  expect(viewOf(state)).toMatchObject({ scaffold: false, last: null });
  expect(viewOf(state).problem.label).not.toBe(first.label);
  expect(dig(state)).toContain("solved");
  expect(createReport(state).questions.map(({ chosen, rightFirstTime }) => [chosen.length, rightFirstTime])).toEqual([
    [3, false],
    [1, true],
  ]);
  expect(state.stars).toBe(0);
});

test("no number of misses ends the game or grows the state, and the third problem opens the way", () => {
  const state = atTask("dig-marked");
  for (let round = 0; round < 3; round++) {
    for (let miss = 0; miss < 20; miss++) dig(state, 1);
    dig(state);
  }
  expect(state.challenges[0].rounds.map(({ answers }) => answers.length)).toEqual([6, 6, 6]);
  expect(play(state, { skip: true })).toContain("ended");
});

test.each([
  [0, 3],
  [1, 2],
  [2, 1],
  [3, 1],
  [4, 0],
])("%i first attempts missed of five earn %i stars, and a lesson's count for nothing", (misses, stars) => {
  const task = { task: "dig-marked" };
  const state = createGame({ level: levelOf({ ...task, lesson: true }, ...Array(5).fill(task)) });
  for (let index = 0; index < 6; index++) {
    if (index <= misses) dig(state, 1);
    dig(state);
  }
  expect([state.stars, createReport(state).questions.length]).toEqual([stars, 5]);
});

test("the action button held down answers once", () => {
  expect(play(atTask("dig-marked"), { action: true }, 400).filter((type) => type === "answered")).toHaveLength(1);
});

test("a screen reader is told where the duck is after each step", () => {
  const state = atTask("dig-marked");
  useAll(state, ["on", "on", "on", "back"]);
  expect(describeChallenge(state)).toBe("Você está a 2 espaços do zero.");
});

test("what cannot be done is refused by name", () => {
  const state = atTask("dig-unit");
  const reason = (input) => play(state, input) && state.events.find(({ type }) => type === "refused")?.reason;
  expect([reason({ rigth: true }), reason({ use: "fly" }), reason({ use: "try" }), reason({ skip: true })]).toEqual([
    "unknown-input",
    "no-such-control",
    undefined,
    "nothing-to-skip",
  ]);
});

test("choices alone give the same report, with the skill and the misconception", () => {
  const state = atTask("dig-marked", 4);
  dig(state, -1);
  dig(state);
  const report = createReport(parseChoices(JSON.parse(JSON.stringify(choicesOf(state)))));
  expect(report).toEqual(createReport(state));
  expect(report.skills).toMatchObject([{ skill: "number-line", asked: 1, misconception: { id: "counts-marks" } }]);
});

test("progress sets the difficulty of all but lessons", () => {
  const difficulties = (progress) =>
    createGame({ level: "beach-1", progress }).challenges.map(({ difficulty }) => difficulty);
  expect(difficulties(undefined)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(difficulties(progressAt(3))).toEqual([1, 1, 3, 3, 3, 3]);
});

test("a missed task comes back in a later level's review, until it is put right", () => {
  const reviewed = (progress) => createGame({ level: "beach-3", progress }).challenges[5].task;
  const after = (progress, off) => {
    const state = atTask("dive-marked");
    for (let hops = viewOf(state).problem.target.numerator + off; hops > 0; hops--) play(state, { use: "on" });
    play(state, { use: "try" });
    return progressAfter(state, progress);
  };
  const missed = after(progressAt(3), 1);
  expect(missed.rungs["number-line"]).toBe(6);
  expect([progressAt(3), missed, after(missed, 0)].map(reviewed)).toEqual(["dig-blank", "dive-marked", "dig-blank"]);
});

test("a skill that practice found weak comes back, but never before its island has taught it", () => {
  const weak = { ...progressAt(3), rungs: { ...progressAt(3).rungs, equivalence: 0 } };
  const tasks = (level) => createGame({ level, progress: weak }).challenges.map(({ task }) => task);
  expect(tasks("beach-3")[5]).toBe("dive-finer");
  expect(tasks("beach-2")[4]).toBe("dig-marked");
});

// What every task promises, whatever its mechanic.
import { Dice, seedRandom } from "@core/kit";
import { expect, test } from "vitest";
import { CURRICULUM } from "../../questions/curriculum.ts";
import { advance, createGame, createReport, describeChallenge, parseState, solveLevel, viewOf } from "../index.ts";
import { atTask, levelOf, progressAt } from "../playtest.ts";
import { TASKS } from "./tasks.ts";

const ALL = Object.entries(TASKS);
const json = (value) => JSON.parse(JSON.stringify(value));

test.each(ALL)("%s poses varied problems that its own solution answers", (_, { mechanic, site, pose, code }) => {
  expect(Object.values(CURRICULUM).flatMap(({ codes }) => codes)).toContain(code);
  expect(site.frame.width).toBeLessThanOrEqual(660);
  expect(site.frame.height).toBeLessThanOrEqual(400);
  for (const difficulty of [1, 2, 3]) {
    const problems = Array.from({ length: 30 }, (_, seed) => pose(new Dice(seedRandom(seed, 0)), difficulty));
    expect(new Set(problems.map((problem) => JSON.stringify(problem))).size).toBeGreaterThan(1);
    for (const problem of problems) {
      const solution = mechanic.solution(problem);
      const verdict = mechanic.judge(problem, solution);
      expect(json(problem)).toStrictEqual(problem);
      expect([mechanic.allows(problem, solution), mechanic.allows(problem, mechanic.blank(problem))]).toEqual([
        true,
        true,
      ]);
      expect(verdict).toMatchObject({ correct: true, misconception: null });
      expect((problem.teaching ?? "").length).toBeLessThanOrEqual(90);
      // The banner has two short lines on a phone.
      expect(`${problem.prompt}|${verdict.why}|${verdict.written}`).toMatch(/^.{8,72}\|.{8,90}\|.{1,24}$/);
      expect(`${problem.prompt} ${problem.description} ${verdict.why}`).not.toMatch(/NaN|undefined|\d\.\d/);
    }
  }
});

test.each(ALL)("%s can be solved on foot", (task) => {
  const options = { level: levelOf({ task }), seed: 5, progress: progressAt(3) };
  const state = createGame(options);
  for (const input of solveLevel(options)) advance(state, input);
  expect([state.status, state.stars]).toEqual(["won", 3]);
});

test.each(ALL)("%s takes any mashing of buttons, never lets the duck by, and can always be saved", (task, { site }) => {
  const dice = new Dice(seedRandom(7, 0));
  const state = atTask(task, 3, 2);
  for (let turn = 0; turn < 40 && state.current === 0; turn++) {
    const { controls, origin } = viewOf(state);
    const walking = dice.pick([{ right: true, jump: dice.flip() }, { left: true }, { action: true }]);
    const input = controls.length > 0 && dice.between(0, 2) > 0 ? { use: dice.pick(controls).id } : walking;
    for (let ticks = input.use ? 1 : 25; ticks > 0; ticks--) advance(state, input);
    const view = viewOf(state);
    if (view?.phase === "open") expect(state.duck.x + state.duck.width - origin.x).toBeLessThanOrEqual(site.barrier);
    expect(`${describeChallenge(state)} ${view?.last?.verdict.why ?? ""}`).not.toMatch(/NaN|undefined|\d\.\d/);
    expect((view?.last?.verdict.written ?? "").length).toBeLessThanOrEqual(24);
    if (turn % 8 === 7) expect(json(parseState(json(state)))).toEqual(json(state));
  }
  expect(createReport(state).questions.length).toBeLessThanOrEqual(3);
});

// Adds a version of the rules that exists only here, and differs from version 1 in every part.
import { isTooNew } from "@core/kit";
import { withCalls } from "@core/tooling/contract/golden-calls";
import { describeGoldens } from "@core/tooling/contract/golden-files";
import { expect, test, vi } from "vitest";
import * as engine from "./index.ts";
import { feet, play, playUntil, reply, sample } from "./playtest.ts";
import { createReport } from "./report/index.ts";
import { RULESETS } from "./rulesets.ts";

const { createGame, generateQuestions, parseState, progressOf, targetPad } = engine;

vi.mock("./rulesets.ts", async (original) => {
  const { RULESETS: real } = await original();
  const { whole } = await import("./generator/choice.ts");
  const { box } = await import("./platformer/world.ts");
  const { world, syllabus, scoring } = real[1];
  const draft = (dice) => {
    const half = dice.between(3, 30);
    return {
      prompt: `Qual é a metade de ${2 * half}?`,
      right: whole(half),
      hint: "Divida por 2.",
      picture: { shape: "pie", fractions: [{ numerator: 1, denominator: 2 }], signs: [] },
      mistakes: [4, 6].map((times) => [whole(times * half), "multiplies", "A metade é menor."]),
    };
  };
  const half = { levels: [1, 2, 3], draft };
  const later = {
    world: {
      ...world,
      width: 3000,
      physics: { ...world.physics, walkSpeed: 300 },
      start: box(2000, 300, 30, 40),
      grounds: [box(0, 500, 800, 40), box(1000, 400, 2000, 140)],
      platforms: [],
      triggers: [1800, 2080, 2300].map((x) => box(x, 360, 100, 30)),
    },
    lockTicks: 45,
    scoring: { ...scoring, practice: { firstAttempt: 50, laterAttempt: 0 } },
    syllabus: {
      ...syllabus,
      skills: ["halves", ...syllabus.skills],
      kinds: { ...syllabus.kinds, halves: { half }, decimals: { ...syllabus.kinds.decimals, half } },
      curriculum: { halves: { name: "Metades", codes: ["EF02MA08"] }, decimals: { name: "Decimais", codes: [] } },
      misconceptions: { ...syllabus.misconceptions, multiplies: "Multiplica em vez de dividir." },
    },
    pacing: { climb: { right: { own: 4, others: 0 }, wrong: { own: 0, others: 0 } }, reviewGap: 7 },
    defaults: {
      questions: [{ prompt: "Metade de 8?", options: ["2", "4", "6"], answer: 1, hint: "" }],
      lives: 5,
      practice: { lives: 9, count: 6, level: 2 },
    },
  };
  return { RULESETS: { ...real, [Object.keys(real).length + 1]: later } };
});

const LATER = Object.keys(RULESETS).length;
const halves = () => createGame({ practice: { skills: ["halves"] } });
const naming = (field) => expect.objectContaining({ name: "InputError", field });

test("the newest rules are the default, and have their own defaults", () => {
  expect(createGame()).toMatchObject({ rules: LATER, lives: 5, questions: { length: 1 } });
  expect(createGame({ practice: {} })).toMatchObject({
    lives: 9,
    practice: { count: 6, skills: { length: 10 } },
    questions: [{ level: 2 }],
  });
});

test("they have their own world, to play and to save in", () => {
  const state = playUntil(createGame(), "landed");
  expect([feet(state), state.cameraX]).toEqual([400, 1535]);
  expect(play(state, { right: true }, 20).duck.x).toBe(2100);
  expect([targetPad(state), parseState(state)]).toEqual([1, state]);
  expect(() => parseState({ ...state, rules: 1 })).toThrow(naming("state.cameraX"));
  expect(playUntil(play(state, { jump: true }), "answered")).toMatchObject({ status: "won", lockTicks: 45 });
  expect(play(state, { restart: true })).toMatchObject({ rules: LATER, duck: { x: 2000 } });
});

test("they have their own skills and kinds, which version 1 refuses", () => {
  const kinds = (rules) => generateQuestions({ skill: "decimals", count: 40, rules }).map(({ kind }) => kind);
  expect(kinds()).toContain("half");
  expect(kinds(1)).not.toContain("half");
  expect(generateQuestions({ skill: "halves", count: 3 })).toHaveLength(3);
  expect(() => generateQuestions({ skill: "halves", count: 3, rules: 1 })).toThrow(naming("options.skill"));
  expect(() => createGame({ rules: 1, practice: { skills: ["halves"] } })).toThrow(
    naming("options.practice.skills[0]"),
  );
  expect(parseState(halves())).toEqual(halves());
  expect(() => parseState({ ...halves(), rules: 1 })).toThrow(naming("state.practice.skills[0]"));
});

test("they have their own scoring and pacing", () => {
  expect(reply(halves())).toMatchObject({ score: 50, questions: [{ level: 2 }, { level: 3 }] });
  expect(reply(reply(halves(), 1))).toMatchObject({ score: 0, practice: { rungs: [4], reviews: [{ due: 8 }] } });
});

test("a report is in the words of its game's rules", () => {
  expect(createReport(reply(halves(), 1)).skills).toMatchObject([
    { name: "Metades", codes: ["EF02MA08"], misconception: { text: "Multiplica em vez de dividir." } },
  ]);
  const name = (rules) => createReport(reply(createGame({ rules, practice: { skills: ["decimals"] } }))).skills[0].name;
  expect([name(1), name(LATER)]).toEqual(["Frações e decimais", "Decimais"]);
});

test("progress carries over from one version to another", () => {
  const progress = progressOf(reply(halves()), sample("progress"));
  for (const rules of [1, LATER]) {
    const state = createGame({ rules, practice: { progress } });
    expect(progressOf(state, progress).rungs).toMatchObject({ ...sample("progress").rungs, halves: 8 });
  }
});

test.each(["state", "practice-state"])("the released %s still opens whole, and plays by version 1", (name) => {
  const saved = sample(name);
  expect(parseState(saved)).toEqual(saved);
  expect(reply(parseState(saved))).toMatchObject({ score: saved.score + 100, lockTicks: 30, duck: { x: 90 } });
});

test("a state from still later rules is told from a damaged one", () => {
  expect(() => parseState({ rules: LATER + 1 })).toThrow(expect.toSatisfy(isTooNew));
});

describeGoldens("fractions", withCalls(engine));

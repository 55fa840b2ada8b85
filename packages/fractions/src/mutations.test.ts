// Whatever a parser accepts plays on, gives a report, saves and opens again.
import { readFileSync } from "node:fs";
import { checkMutations } from "@core/tooling/contract/mutation";
import { expect, test } from "vitest";
import { createGame, generateQuestions, parseProgress, parseState, progressOf, targetPad } from "./index.ts";
import { checkRow, formatPack, packOf, parsePack, readRows, withDatesUndone } from "./packs/index.ts";
import { play, playUntil, reply, sample } from "./playtest.ts";
import { createReport, formatReport } from "./report/index.ts";

const json = (value) => JSON.parse(JSON.stringify(value));

function expectToSave(state) {
  const saved = JSON.stringify(state);
  expect(json(parseState(JSON.parse(saved)))).toEqual(JSON.parse(saved));
  expect(formatReport(createReport(state))).not.toMatch(/NaN|;-\d/);
  parseProgress(json(progressOf(state)));
}

/** Jumps at once and saves near the top, then misses and answers enough for a review to fall due. */
function playOn(state) {
  targetPad(state);
  expectToSave(play(state, { jump: true }));
  parseState(play(state, { right: true }, 20));
  for (const off of [1, 0, 0, 0]) reply(play(state, { restart: true }), off);
  expectToSave(state);
}

test("a state", () => {
  const round = { seed: 2, lives: 2, practice: { skills: ["decimals", "comparing"], count: 2, level: 3 } };
  const samples = [
    sample("state"),
    sample("practice-state"),
    reply(reply(createGame(round), 1)),
    reply(reply(createGame(round))),
    playUntil(createGame({ lives: 1 }), "fell", { right: true }),
    playUntil(createGame({ lives: null }), "landed"),
  ];
  checkMutations({ samples: json(samples), parse: parseState, use: playOn, runs: 1500 });
});

test("the options of a game", () => {
  const samples = [
    { seed: 1, rules: 1, lives: 2, questions: generateQuestions({ skill: "parts-of-a-whole", count: 2 }) },
    { seed: 2, lives: null, practice: { skills: ["decimals", "equivalence"], count: 3, level: 2 } },
    { practice: { progress: sample("progress") } },
  ];
  checkMutations({ samples, parse: createGame, use: playOn, runs: 600 });
});

test("the options of a sheet", () => {
  const samples = [
    { skill: "decimals", count: 3, seed: 1, level: 2, rules: 1 },
    { skill: "number-line", count: 2 },
  ];
  // A valid count of 86,400 would only take time.
  const parse = (options) => generateQuestions(options?.count > 99 ? { ...options, count: 99 } : options);
  checkMutations({ samples, parse, use: (questions) => playOn(createGame({ questions })), runs: 200 });
});

test("progress", () => {
  const use = (progress) => {
    const state = createGame({ practice: { skills: ["decimals", "equivalence"], count: 3, progress } });
    playOn(state);
    parseProgress(json(progressOf(state, progress)));
  };
  checkMutations({ samples: [sample("progress")], parse: parseProgress, use, runs: 500 });
});

const CSV = readFileSync(new URL("../../../fixtures/fractions/v1/pack.csv", import.meta.url), "utf8");

function useRows(rows) {
  const { questions } = packOf(rows);
  playOn(createGame({ questions }));
  expect(parsePack(formatPack(rows)).questions).toEqual(questions);
}

test("a pack's text", () => {
  const cells = CSV.trim()
    .split(/\r?\n/)
    .map((line) => line.split(";"));
  const samples = [";", "\t"].flatMap((separator) => [cells, cells.slice(1)].map((lines) => ({ separator, lines })));
  const textOf = (table) =>
    [table?.lines]
      .flat()
      .map((line) => [line].flat().join(table?.separator))
      .join("\n");
  const use = (rows) => {
    const sound = withDatesUndone(rows).filter((row) => checkRow(row).length === 0);
    formatPack(rows);
    if (sound.length > 0) useRows(sound);
  };
  checkMutations({ samples, parse: (table) => readRows(textOf(table)), use, runs: 200 });
});

test("a pack's rows", () => {
  const parse = (rows) => packOf(rows) && rows;
  checkMutations({ samples: [json(readRows(CSV))], parse, use: useRows, runs: 300 });
});

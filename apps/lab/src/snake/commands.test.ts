import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createReplay, StageGenerator } from "@core/snake";
import { solveStage } from "@core/snake/bots";
import { COURSES, formatCourse } from "@core/snake/course";
import { expect, test } from "vitest";
import { lab, scratchFolder } from "../run-lab.ts";
import { auditBatch } from "./audit-batch.ts";
import { tryCourse } from "./course-trial.ts";
import { proofOf } from "./proof.ts";

const json = (...args) => JSON.parse(lab([...args, "--json"]).stdout);

test("stage draws a room of 24 rows, or gives it as data", () => {
  const lines = lab(["stage", "4", "--seed", "7"]).stdout.split("\n");
  expect(lines[0]).toBe("4: lasers");
  expect(lines.filter((line) => /^\|.{32}\|$/.test(line))).toHaveLength(24);
  expect(lines[10]).toBe(`|##${"==".repeat(9)}##${"  ".repeat(5)}|`);
  expect(json("stage", "4", "--seed", "7").stages).toEqual([new StageGenerator(7).stage(4)]);
});

test("audit's shards add up to the whole", () => {
  const shards = ["1/2", "2/2"].map((shard) => json("audit", "1101", "--shard", shard));
  expect(shards).toMatchObject([
    { stages: 550, failed: 0 },
    { stages: 551, failed: 0 },
  ]);
});

test("an audit gives the seed and number of a stage that is broken, or that cannot be built", () => {
  const { failures } = auditBatch({ seed: 9, depth: 3, from: 0, until: 3 }, (seed, number) => {
    if (number === 3) throw new Error("no room");
    return { ...new StageGenerator(seed).stage(number), goal: 1 };
  });
  expect(failures).toEqual([
    { seed: 9, number: 2, problems: ["the portal must open after 2 apples"] },
    { seed: 9, number: 3, problems: ["Error: no room"] },
  ]);
});

test("autoplay saves replays that verify gives the same results for, even as Notepad saves them", () => {
  const folder = scratchFolder();
  const { runs, outcomes } = json("autoplay", "2", "--last-stage", "4", "--save", folder);
  expect(outcomes).toEqual({ "stopped: last stage": 2 });
  const [{ seed, score, steps }] = runs;
  const file = join(folder, `journey-normal-${seed}.json`);
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8")}\r\n`);
  expect(json("verify", file)).toMatchObject({ stage: 4, score, steps });
});

test.each([
  ["{", "is not JSON"],
  [" ".repeat(300_000), "is over 256 kB"],
  ['{"version":9}', "replay.version is from a newer version"],
  [JSON.stringify(createReplay({}, Array(20))), "goes on for 8 steps after"],
])("verify fails on a bad file, and says why (%#)", (text, message) => {
  const file = join(scratchFolder(), "replay.json");
  writeFileSync(file, text);
  const { status, stdout, stderr } = lab(["verify", file]);
  expect(status).toBe(1);
  expect(stdout + stderr).toContain(message);
});

test("solve saves a replay that verify plays through the portal", () => {
  const file = join(scratchFolder(), "proof.json");
  expect(lab(["solve", "40", "--seed", "92", "--length", "40", "--save", file]).stdout).toMatch(
    /beaten in \d+ steps:\n[URDL]+\n$/,
  );
  expect(JSON.parse(lab(["verify", file, "--json"]).stdout)).toMatchObject({ status: "playing", stage: 41 });
});

test("turns that do not reach the portal are no proof", () => {
  expect(proofOf({ seed: 0, stage: 3 }, (puzzle) => solveStage(puzzle).slice(0, -1))).toBeUndefined();
});

test("fairness gives each seat's share, and fails when one seat has the better CPU", () => {
  const flags = ["--arena", "rink", "--players", "2", "--cpu", "easy", "--first-seat", "normal", "--workers", "1"];
  const { status, stdout } = lab(["fairness", "60", ...flags, "--json"]);
  const [{ shares, offEven }] = JSON.parse(stdout).results;
  expect([status, Math.round(shares[0] + shares[1])]).toEqual([1, 100]);
  expect(offEven).toBeCloseTo(shares[0] - 50);
});

test("audit --solve beats every stage, and autoplay --perfect fills a board", () => {
  expect(lab(["audit", "16", "--solve"]).stdout).toContain("each also solved, 0 failed");
  const { outcomes } = JSON.parse(lab(["autoplay", "2", "--perfect", "--board", "8x6", "--json"]).stdout);
  expect(outcomes).toEqual({ "won: board-full": 2 });
});

test("courses beats a course from a file, and fails for one that is walled off or whose solver's turns do not win", () => {
  const [good, walled] = ["good.txt", "walled.txt"].map((name) => join(scratchFolder(), name));
  writeFileSync(good, formatCourse(COURSES[0]));
  writeFileSync(walled, formatCourse({ version: 1, name: "Shut", stages: [{ walls: [22, 23, 24, 25] }] }));
  const { status, stdout } = lab(["courses", good, walled, "--seeds", "1", "--clumsy", "--workers", "1"]);
  expect(stdout).toMatch(/^Orchard +2 +1\/1 +11\.6–11\.6 +15\.0 +1\/1$/m);
  expect(stdout).toContain("Shut, stage 1: the portal cannot be reached\nShut: the solver gave up on seed 0");
  expect(status).toBe(1);
  expect(tryCourse({ index: 0, course: COURSES[0], seeds: 2 }, () => ["up"]).unsolved).toEqual([0, 1]);
});

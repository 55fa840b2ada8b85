import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createReplay, verifyReplay } from "@core/snake";
import { readLink } from "@core/snake-client/links";
import { readMatchLink } from "@core/snake-client/match-link";
import { expect, test } from "vitest";
import { lab, scratchFolder } from "../../run-lab.ts";
import { autoplayRun } from "../autoplay-run.ts";
import { withEntrants } from "./entrants.ts";
import { headToHead } from "./head-to-head.ts";
import { playSolo } from "./solo.ts";

const MANUAL = readFileSync(new URL("../../../../../docs/snake-bots.md", import.meta.url), "utf8");
const GREEDY = MANUAL.match(/```ts\n(\/\/ greedy\.ts\n.*?)```/s)[1];
const CAREFUL = MANUAL.match(/```ts\n(\/\/ careful\.ts\n.*?)```/s)[1];
const PATIENT = { loadMs: 30_000, moveMs: 30_000 };

/** Saves files outside the project, where no package is installed, and returns their paths. */
function save(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return Object.keys(files).map((name) => join(folder, name));
}

test("a tournament ranks the bots, says why each forfeit was, and links to games that play as reported", () => {
  const bots = save({
    "greedy.ts": `\ufeff${GREEDY.replaceAll("\n", "\r\n")}`,
    "throws.js": "export default (state) => {\n  if (state.steps === 2) state.snakes.pop();\n};",
    "hangs.js": "export default ({ seed, steps }) => { while (seed === 0 && steps === 1); };",
    "north.js": 'export default () => { console.log("thinking"); return "north"; };',
    "typo.js": "export default (state) => {\n  retrun 1;\n};",
  });
  const flags = ["--mode", "classic", "--games", "2", "--max-steps", "80", "--site", "https://example.org/snake/"];
  const { status, stdout } = lab(["tournament", ...bots, ...flags, "--move-ms", "2000"]);
  const lines = stdout.split("\n");
  expect(status).toBe(0);
  expect(lines.slice(2, 6).map((line) => line.replace(/ .* /, " "))).toEqual([
    "greedy.ts 0",
    "hangs.js 1",
    "throws.js 2",
    "north.js 2",
  ]);
  expect(lines).toEqual(
    expect.arrayContaining([
      "throws.js forfeits seed 0 at step 3: it threw TypeError: Cannot read properties of undefined (reading 'pop') (throws.js:2)",
      "hangs.js forfeits seed 0 at step 2: it gave no answer in 2000 ms",
      `north.js forfeits seed 0 at step 1: it answered 'north', which is not "up", "right", "down", "left", 0 to 3, or nothing`,
      'typo.js forfeits every game: while loading, it does not compile: Expected ";" but found "1" (typo.js:2)',
    ]),
  );
  expect(stdout).not.toContain("thinking");
  const { options, turns } = readLink(stdout.match(/greedy\.ts .*https:\/\/example\.org\/snake\/(#.*)/)[1]);
  const best = Number(lines[2].split(/ +/)[2]);
  expect(best).toBeGreaterThan(0);
  expect(verifyReplay(createReplay(options, turns))).toMatchObject({ score: best, steps: 80 });
});

test("a bot plays in its process just as it does outside, from one room to the next and afresh in each game", async () => {
  await withEntrants(["autopilot"], PATIENT, async ({ entrants: [entrant] }) => {
    for (const seed of [1, 2]) {
      const { score, stage } = autoplayRun({ options: { seed }, lastStage: 99, maxSteps: 120 });
      expect(stage).toBeGreaterThan(1);
      expect(await playSolo(entrant, { seed }, 120)).toMatchObject({ score, stage, steps: 120 });
    }
  });
});

test.each([
  ["module.exports = () => 3;", { steps: 5 }],
  ["exports.createBot = () => async () => null;", { steps: 5 }],
  ["export default (state) => { state.score = 999; state.board.walls.length = 0; };", { steps: 5, score: 0 }],
  [
    'import fs from "node:fs"; const turn = fs.readFileSync(new URL("turn.txt", import.meta.url), "utf8"); export default () => turn;',
    { steps: 5 },
  ],
  ["export default () => process.exit(3);", { fault: "ended its process (exit code 3)" }],
  ["export default async () => { throw 'no'; };", { fault: "threw 'no'" }],
  ["export default () => ({ turn: 'up' });", { fault: expect.stringContaining("answered { turn: 'up' }, which") }],
  ["export const createBot = () => 1;", { fault: "has a createBot that gave 1, not a function" }],
  ["export const bot = () => 1;", { fault: "has neither a default export that is a function nor a createBot" }],
])("%s", async (code, expected) => {
  const [file] = save({ "bot.js": code, "turn.txt": "left" });
  await withEntrants([file], PATIENT, async ({ entrants: [entrant], unloaded }) => {
    const run = entrant ? await playSolo(entrant, { mode: "classic" }, 5) : unloaded[0];
    expect(run).toMatchObject({ fault: undefined, ...expected });
  });
});

test("a bot that never finishes loading is left out, and a missing or repeated file is refused", async () => {
  const [file] = save({ "bot.js": "for (;;);" });
  const load = (names) => withEntrants(names, { loadMs: 200, moveMs: 200 }, async ({ unloaded }) => unloaded);
  expect(await load([file])).toEqual([{ name: "bot.js", fault: "did not finish in 200 ms" }]);
  await expect(load([`${file}x`])).rejects.toThrow("There is no file");
  await expect(load([file, file])).rejects.toThrow("is entered twice");
});

test("head to head, every pair meets in both seats, a forfeit loses, and each match plays again as reported", async () => {
  const bots = save({ "careful.ts": CAREFUL, "throws.js": "export default () => { throw new Error('lost'); };" });
  const { result, lines } = await withEntrants([...bots, "random"], PATIENT, ({ entrants }) =>
    headToHead({ entrants, seeds: [1, 2], site: "https://example.org/snake/" }, "meadow"),
  );
  expect(result.standings).toMatchObject([
    { bot: "careful.ts", won: 4, lost: 0, rounds: 6, forfeits: 0 },
    { bot: "random", won: 2, lost: 2, forfeits: 0 },
    { bot: "throws.js", won: 0, lost: 4, forfeits: 4 },
  ]);
  expect(lines).toContain("throws.js forfeits seed 2 against random at step 1: it threw Error: lost (throws.js:1)");
  expect(lines.filter((line) => line.startsWith("Watch"))).toHaveLength(1);
  const played = result.matches.filter(({ steps }) => steps > 0);
  expect(played.map(({ bots }) => bots.indexOf("careful.ts"))).toEqual([0, 1]);
  for (const { link, bots, winner } of played) {
    const { seats, tape } = readMatchLink(new URL(link).hash).data;
    expect(seats.map(({ name }) => name)).toEqual(bots.map((bot) => bot.replace(".ts", "")));
    expect(bots[tape.state.winner]).toBe(winner);
  }
});

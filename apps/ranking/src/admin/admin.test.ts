import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY_MS } from "../calendar.ts";
import { openDatabase } from "../store/database.ts";
import { Scores } from "../store/scores.ts";
import { administer } from "../testing/admin.ts";
import { launch } from "../testing/process.ts";
import { sampleServer } from "../testing/samples.ts";
import { scratchFolder, testServer } from "../testing/test-server.ts";

const LEVELS = { mode: "levels", difficulty: "easy" };

async function running() {
  const server = await testServer();
  const { caller, clock, dataDir } = server;
  const rank = async (name, steps = 0, board = undefined) => {
    const run = await caller.play(name, steps, board);
    clock.now += 120_000;
    return { run, ...(await caller.submit(run)) };
  };
  const names = async (path) => (await caller.top(path)).map(({ name }) => name).sort();
  return { ...server, rank, names, admin: (...words) => administer(dataDir, ...words) };
}

test("a name's runs are listed and removed on every board, and its variants' only when asked", async () => {
  const { caller, rank, names, admin } = await running();
  const { run } = await rank("Zé Bobo");
  for (const name of ["ZÉ BOBO", "zebobo", "Zé"]) await rank(name);
  await rank("zé bobo", 0, LEVELS);
  const listed = (await admin("runs", "Ze\u0301", " Bobo")).split("\n");
  expect(listed.slice(1, -1).map((line) => line.match(/"(.*)"/)[1])).toEqual([
    "Zé Bobo",
    "ZÉ BOBO",
    "zebobo",
    "zé bobo",
  ]);
  expect(listed.at(-2)).toMatch(/5 +2026-12-26 15:10 +\d+ +levels\/easy/);
  expect(await admin("runs")).toContain("The latest 5 runs.");

  expect(await admin("remove", "Zé Bobo")).toMatch(/Removed 3 runs.\nLeft 1 run .*\n.*until you block it/);
  expect([await names(), await names("levels/easy")]).toEqual([["Zé", "zebobo"], []]);
  expect((await caller.submit(run)).body.error).toBe("removed");
  expect(await admin("remove", "--variants", "Zé Bobo")).toContain("Removed 1 run.");
  expect(await caller.top()).toMatchObject([{ name: "Zé", rank: 1 }]);
  await expect(admin("remove", "Zé Bobo")).rejects.toThrow('there is no run under "Zé Bobo"');
});

test("a blocked name and its variants are refused at once, the run can go under another, and a block can be undone", async () => {
  const { caller, rank, admin } = await running();
  await rank("Bobo");
  expect(await admin("block", "Bobo")).toMatch(/^Blocked "Bobo".*\nIt still has 1 run/);
  expect(await admin("block", "BÔBO")).toContain('blocked already, as "Bobo"');
  expect(await admin("blocked")).toMatch(/^Since .* "Bobo"\n1 name blocked.$/);
  for (const name of ["Bobo", "bóbo", "B O B O", "ｂｏｂｏ"]) {
    const { run, status, body } = await rank(name);
    expect([status, body.error]).toEqual([403, "blocked-name"]);
    expect((await caller.submit({ ...run, name: "Bob" })).status).toBe(201);
  }
  expect(await admin("unblock", "bobo")).toBe('Unblocked "Bobo" and its variants.');
  expect((await rank("Bobo")).status).toBe(201);
  await expect(admin("unblock", "bobo")).rejects.toThrow("is not blocked");
});

test("only the replays of old runs that are nobody's best are dropped, and every score stays", async () => {
  const { caller, clock, rank, admin } = await running();
  clock.now = Date.now() - 40 * DAY_MS;
  const [beaten, best] = [await rank("Ana"), await rank("ANA", 300)];
  const [onlyOne, otherBoard] = [await rank("Bia"), await rank("Ana", 0, LEVELS)];
  clock.now += 20 * DAY_MS;
  const recent = await rank("Ana");
  const runs = [beaten, best, onlyOne, otherBoard, recent];
  const statuses = () =>
    Promise.all(runs.map(async ({ body }) => (await caller.ask("GET", `replays/${body.id}`)).status));
  const board = await caller.top();

  expect(await admin("drop-replays", "--older-than", "30", "--dry-run")).toContain("Would drop 1 replay (1 kB)");
  expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
  expect(await admin("drop-replays", "--older-than", "30")).toContain("Dropped 1 replay (1 kB)");
  expect(await statuses()).toEqual([410, 200, 200, 200, 200]);
  expect(await admin("drop-replays", "--older-than", "30")).toContain("Dropped 0 replays");
  expect(await caller.top()).toEqual(board);
  expect(await caller.submit(beaten.run)).toMatchObject({ status: 200, body: { id: beaten.body.id } });
});

test("a run whose replay was dropped takes the place of a removed best, but cannot be watched", async () => {
  const { caller, dataDir, clock, rank, admin } = await running();
  clock.now = Date.now() - DAY_MS;
  const [beaten, best] = [await rank("Ana"), await rank("Ana", 300)];
  await admin("drop-replays", "--older-than", "0");
  const database = openDatabase(dataDir);
  new Scores(database).remove(best.body.id);
  database.close();
  expect(await caller.top()).toMatchObject([{ id: beaten.body.id, watchable: false }]);
});

test("a name that the first release let through is still shown, and can be blocked and removed by a run's id", async () => {
  const { caller, dataDir, names, admin } = await running();
  const name = "\u1100".repeat(200);
  const database = openDatabase(dataDir);
  const scores = new Scores(database);
  const figures = { score: 1, stage: 1, steps: 1, durationMs: 1, createdAt: 0, watchableAt: 0, replay: "{}" };
  // More than are removed at a time.
  for (let count = 0; count < 250; count++) scores.add({ ...figures, ticket: `${count}`, board: "classic/hard", name });
  database.close();
  expect(await names()).toEqual([name]);
  expect(await admin("block", "--id", "7")).toContain("250 runs");
  expect(await admin("remove", "--id", "7")).toMatch(/Removed 250 runs.$/);
  expect(await caller.top()).toEqual([]);
});

test("a command that is unclear, or is given the wrong folder, does nothing and says why", async () => {
  const { rank, names, admin } = await running();
  await rank("Ana");
  for (const [words, says] of [
    [["remove"], "give a name"],
    [["remove", " "], "give a name"],
    [["remove", "Ana", "--id", "1"], "give a name"],
    [["remove", "--id", "2"], "there is no run 2"],
    [["remove", "%"], "there is no run"],
    [["drop-replays"], "--older-than"],
    [["drop-replays", "--older-than", "-1"], "whole number"],
  ])
    await expect(admin(...words)).rejects.toThrow(says);
  expect(await names()).toEqual(["Ana"]);
  const empty = scratchFolder();
  await expect(launch({}, { flags: ["block", "Ana", "--data", empty] })).rejects.toThrow(
    'Cannot run "block": there is no',
  );
  expect(readdirSync(empty)).toEqual([]);
});

test("the built command looks after a database of the first release", async () => {
  const { caller, dataDir } = await sampleServer(1);
  const { greeting } = await launch({ DATA_DIR: dataDir }, { flags: ["remove", "joão"] });
  expect(greeting).toContain("Removed 2 runs.");
  expect(await caller.top("journey/normal")).toMatchObject([{ name: "Ana 🐍" }]);
});

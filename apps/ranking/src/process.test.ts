import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Sqlite } from "./store/sqlite.ts";
import { Caller } from "./testing/caller.ts";
import { launch } from "./testing/process.ts";
import { scratchFolder } from "./testing/test-server.ts";

async function start(DATA_DIR) {
  const server = await launch({ DATA_DIR });
  onTestFinished(() => server.stop("SIGKILL"));
  return { ...server, caller: new Caller(server.url) };
}

test("alone, it makes its folder, serves only the API, and keeps scores, tickets and the daily seed over a restart", async () => {
  const dataDir = join(scratchFolder(), "not", "yet there");
  const first = await start(dataDir);
  const dailySeed = async ({ caller }) => (await caller.ask("POST", "runs", { daily: true })).body;
  expect(first.greeting).toContain(`The leaderboard is at ${first.url}api/`);
  expect((await fetch(first.url)).status).toBe(404);
  const [sent, unsent, before] = [
    await first.caller.play("Ana"),
    await first.caller.play("Bia"),
    await dailySeed(first),
  ];
  await first.caller.submit(sent);
  expect(await first.stop()).toBe(0);

  const second = await start(dataDir);
  expect(await second.caller.submit(sent)).toMatchObject({ status: 200, body: { id: 1 } });
  expect(await second.caller.submit(unsent)).toMatchObject({ status: 201, body: { id: 2 } });
  const after = await dailySeed(second);
  expect(after.seed === before.seed).toBe(after.day === before.day);
});

test("kill -9 in the middle of writes loses no acknowledged score, and the others can be sent again", async () => {
  const dataDir = scratchFolder();
  const acknowledged = new Map();
  const cutOff = [];
  for (const [round, killAt] of [1, 25, 70].entries()) {
    const { caller, stop } = await start(dataDir);
    const runs = await Promise.all(Array.from({ length: 110 }, (_, index) => caller.play(`${round}-${index}`)));
    let answered = 0;
    const send = async (run) => {
      const reply = await caller.submit(run).catch(() => undefined);
      if (!reply) return cutOff.push(run);
      acknowledged.set(run, reply.body.id);
      return ++answered === killAt && stop("SIGKILL");
    };
    await Promise.all(
      Array.from({ length: 10 }, async () => {
        while (runs.length > 0) await send(runs.pop());
      }),
    );
  }
  expect(acknowledged.size).toBeGreaterThanOrEqual(96);
  expect(cutOff.length).toBeGreaterThan(0);

  const { caller } = await start(dataDir);
  for (const [run, id] of acknowledged) expect((await caller.ask("GET", `replays/${id}`)).body).toEqual(run.replay);
  for (const run of cutOff) expect([200, 201]).toContain((await caller.submit(run)).status);
  const database = new Sqlite(join(dataDir, "ranking.db"));
  expect(database.all("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
  expect(
    database.all(
      "SELECT count(*) n FROM scores UNION SELECT count(*) FROM standings UNION SELECT sum(players) / 2 FROM tallies",
    ),
  ).toEqual([{ n: 330 }]);
  database.close();
});

test("a backup of a running server restores its scores and its tickets, and overwrites nothing", async () => {
  const [DATA_DIR, restored] = [scratchFolder(), scratchFolder()];
  const copy = join(scratchFolder(), "it's a copy.db");
  const backUp = (settings) => launch(settings, { flags: ["--backup", copy] });
  const { caller } = await start(DATA_DIR);
  const unsent = await caller.play("Bia");
  await caller.submit(await caller.play("Ana"));
  await expect(backUp({ DATA_DIR: restored })).rejects.toThrow("Cannot back up: there is no");
  expect((await backUp({ DATA_DIR })).greeting).toBe(`Copied the database to ${copy}\n`);
  await expect(backUp({ DATA_DIR })).rejects.toThrow("already exists");

  copyFileSync(copy, join(restored, "ranking.db"));
  const other = (await start(restored)).caller;
  expect(await other.top()).toEqual(await caller.top());
  expect(await other.submit(unsent)).toMatchObject({ status: 201, body: { id: 2 } });
});

test("it says why it cannot start, and leaves a file that it cannot use as it is", async () => {
  const DATA_DIR = scratchFolder();
  const file = join(DATA_DIR, "ranking.db");
  const { url } = await start(scratchFolder());
  await expect(launch({ DATA_DIR: scratchFolder(), PORT: new URL(url).port })).rejects.toThrow(
    "exit 1: Cannot start: that port is in use. Choose another with --port.\n",
  );
  await expect(launch({ DATA_DIR, ADMIN_KEY: "1234" })).rejects.toThrow("exit 1: Cannot start: ADMIN_KEY must");

  writeFileSync(file, "name,score\n".repeat(100));
  await expect(launch({ DATA_DIR })).rejects.toThrow(`Cannot start: ${file} cannot be opened: file is not a database.`);
  expect(readFileSync(file, "utf8")).toBe("name,score\n".repeat(100));
  await expect(launch({ DATA_DIR: file })).rejects.toThrow("cannot be opened");
});

import { execFileSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, statSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Leaderboard } from "../leaderboard.ts";
import { administer } from "../testing/admin.ts";
import { Caller } from "../testing/caller.ts";
import { launch } from "../testing/process.ts";
import { scratchFolder, testServer } from "../testing/test-server.ts";
import { backUp, openDatabase } from "./database.ts";
import { Health } from "./health.ts";
import { Sqlite } from "./sqlite.ts";

const PAGE = 4096;

function quietLog() {
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  return () => log.mock.calls.flat();
}

/** Returns a function that lets the next health check be made afresh. */
function hurriedClock() {
  const real = performance.now.bind(performance);
  let ahead = 0;
  const now = vi.spyOn(performance, "now").mockImplementation(() => real() + ahead);
  onTestFinished(() => now.mockRestore());
  return () => {
    ahead += 1000;
  };
}

/** Returns a function that mends the page. */
function damage(file, page) {
  const before = readFileSync(file).subarray((page - 1) * PAGE, page * PAGE);
  const put = (bytes) => {
    const handle = openSync(file, "r+");
    writeSync(handle, bytes, 0, PAGE, (page - 1) * PAGE);
    closeSync(handle);
  };
  put(Buffer.alloc(PAGE, 0xff));
  return () => put(before);
}

test("a full database is named as the cause, once, and is unhealthy until the largest run would fit", async () => {
  const [log, later] = [quietLog(), hurriedClock()];
  const database = openDatabase(scratchFolder());
  const health = new Health(database, () => undefined);
  const limit = (pages) => database.script(`PRAGMA max_page_count = ${pages}`);
  limit(30);
  const write = () => health.write(() => database.run("INSERT INTO secrets VALUES ('big', ?)", "x".repeat(100_000)));
  const full = { code: "storage", message: "The database cannot be used: database or disk is full.", waitSeconds: 30 };
  for (const attempt of [write, write, () => health.check()]) await expect(attempt()).rejects.toMatchObject(full);
  limit(60);
  later();
  await expect(health.check()).rejects.toMatchObject(full);
  limit(1000);
  later();
  await health.check();
  await write();
  expect(log()).toEqual([full.message, "The database can be used again."]);
  database.close();
});

test("a server that starts on a disk with room for small runs only is not healthy", async () => {
  quietLog();
  const database = openDatabase(scratchFolder());
  database.script("PRAGMA max_page_count = 30");
  await expect(new Health(database, () => undefined).check()).rejects.toMatchObject({ code: "storage" });
  database.close();
});

// A limit on the size of the server's files stands in for a full disk.
test.runIf(process.platform === "linux")(
  "with no room on its disk, a server serves its boards, loses nothing, and recovers",
  async () => {
    const DATA_DIR = scratchFolder();
    const server = await launch({ DATA_DIR });
    onTestFinished(() => server.stop("SIGKILL"));
    const caller = new Caller(server.url);
    const limit = (bytes) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    const health = async () => (await caller.ask("GET", "health")).status;
    await caller.submit(await caller.play("Ana"));
    limit(0);
    expect(await health()).toBe(503);
    const run = await caller.play("Bia");
    const { status, body, headers } = await caller.submit(run);
    expect([status, body.error, headers.get("retry-after")]).toEqual([503, "storage", "30"]);
    expect(await caller.top()).toMatchObject([{ name: "Ana" }]);
    limit("unlimited");
    await expect.poll(health, { timeout: 10_000 }).toBe(200);
    expect(await caller.submit(run)).toMatchObject({ status: 201, body: { id: 2 } });
    limit(0);
    expect(await server.stop()).toBe(0);
    expect(await (await testServer({ DATA_DIR })).caller.top()).toHaveLength(2);
  },
);

test("damage to the first page of any table or index shows in health before a request meets it, until it is mended", async () => {
  const [, later] = [quietLog(), hurriedClock()];
  const { caller, dataDir } = await testServer();
  const file = join(dataDir, "ranking.db");
  await caller.submit(await caller.play("Ana"));
  const database = new Sqlite(file);
  const trees = database.all("SELECT name, rootpage FROM sqlite_schema WHERE rootpage > 0 AND tbl_name != 'secrets'");
  expect(trees.length).toBeGreaterThan(8);
  const health = async () => {
    later();
    return (await caller.ask("GET", "health")).body;
  };
  for (const { name, rootpage } of trees) {
    database.script("PRAGMA wal_checkpoint(TRUNCATE)");
    const mend = damage(file, rootpage);
    expect(await health(), name).toEqual({ error: "storage", message: expect.stringContaining("malformed") });
    mend();
    expect(await health(), name).toEqual({ status: "ok" });
  }
  database.close();
});

test("damage to the signing key's page stops a start, which names the file", () => {
  const dataDir = scratchFolder();
  const file = join(dataDir, "ranking.db");
  const database = openDatabase(dataDir);
  const { rootpage } = database.first("SELECT rootpage FROM sqlite_schema WHERE name = 'secrets'");
  database.script("PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();
  damage(file, rootpage);
  expect(() => new Leaderboard(dataDir)).toThrow(`${file} cannot be opened: database disk image is malformed.`);
});

test("damage that only one request meets keeps health bad, while all else is served", async () => {
  const [, later] = [quietLog(), hurriedClock()];
  const first = await testServer();
  const file = join(first.dataDir, "ranking.db");
  for (let count = 0; count < 60; count++) await first.caller.submit(await first.caller.play(`Aluno ${count}`));
  await first.close();
  const mend = damage(file, Math.ceil(readFileSync(file).indexOf("aluno 25Aluno 25") / PAGE));
  const { caller } = await testServer({ DATA_DIR: first.dataDir });
  const statuses = async (...paths) => {
    const replies = [];
    for (const path of paths) {
      later();
      replies.push((await caller.ask("GET", path)).status);
    }
    return replies;
  };
  expect(await statuses("health", "replays/26", "replays/60", "health", "health")).toEqual([200, 503, 200, 503, 503]);
  mend();
  expect(await statuses("health", "replays/26")).toEqual([200, 200]);
});

test("a stored byte that is not UTF-8 is shown as a replacement mark, and its run can be removed", async () => {
  const { caller, dataDir } = await testServer();
  const run = await caller.play("Ana");
  for (const sent of [run, await caller.play("Bia")]) await caller.submit(sent);
  const database = new Sqlite(join(dataDir, "ranking.db"));
  database.script("UPDATE scores SET name = CAST(x'41ff61' AS TEXT), replay = CAST(x'ff' AS TEXT) WHERE id = 1");
  expect((await caller.top()).map(({ name }) => name).sort()).toEqual(["A\ufffda", "Bia"]);
  expect((await caller.submit(run)).body.error).toBe("ticket-used");
  expect(await administer(dataDir, "remove", "--id", "1")).toContain("Removed 1 run.");
  expect(await caller.top()).toMatchObject([{ name: "Bia", rank: 1 }]);
  expect(database.all("SELECT id FROM standings")).toEqual([{ id: 2 }]);
  database.close();
});

test("a backup that fails leaves nothing, and one that works is private and leaves the database as it is", () => {
  const [dataDir, folder] = [scratchFolder(), scratchFolder()];
  const [file, copy] = [join(dataDir, "ranking.db"), join(folder, "copy.db")];
  openDatabase(dataDir).close();
  const mend = damage(file, 2);
  expect(() => backUp(dataDir, copy)).toThrow("malformed");
  expect(readdirSync(folder)).toEqual([]);
  expect(() => backUp(dataDir, join(folder, "no", "copy.db"))).toThrow("there is no folder");
  mend();

  const before = readFileSync(file);
  writeFileSync(copy, "", { mode: 0o644 });
  backUp(dataDir, copy);
  expect(readdirSync(folder)).toEqual(["copy.db"]);
  expect(readFileSync(file).equals(before)).toBe(true);
  if (process.platform !== "win32")
    expect([file, copy].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
});

import { statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { sampleServer } from "../testing/samples.ts";
import { scratchFolder } from "../testing/test-server.ts";
import { openDatabase } from "./database.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import { Scores, storedBoard } from "./scores.ts";
import { Sqlite } from "./sqlite.ts";

test("after any additions and removals, boards and ranks are those of sorting every run", () => {
  const change = fc.record({
    board: fc.constantFrom("a", "b"),
    name: fc.constantFrom("Ana", "ANA", "Bia", "Caio", "Duda", "Edu"),
    score: fc.constantFrom(0, 255, 256, 257, 511, 9000),
    removes: fc.option(fc.nat(), { freq: 2 }),
  });
  fc.assert(
    fc.property(fc.array(change, { minLength: 20, maxLength: 40 }), (changes) => {
      const database = new Sqlite(":memory:");
      migrate(database);
      const scores = new Scores(database);
      const runs = [];
      for (const [index, { removes, ...run }] of changes.entries()) {
        const rest = { stage: 1, steps: 1, durationMs: 1, createdAt: 0, watchableAt: 0, replay: "" };
        runs.push(scores.add({ ...run, ...rest, ticket: String(index) }));
        if (removes !== null && index % 2 === 0) scores.remove(runs.splice(removes % runs.length, 1)[0].id);
      }
      const isSame = (one) => (other) => other.name.toLowerCase() === one.name.toLowerCase();
      for (const board of ["a", "b"]) {
        const sorted = runs.filter((run) => run.board === board).sort((x, y) => y.score - x.score || x.id - y.id);
        const bests = sorted.filter((run) => sorted.find(isSame(run)) === run);
        expect(scores.top(board, 4).map(({ id }) => id)).toEqual(bests.slice(0, 4).map(({ id }) => id));
        for (const run of sorted) expect(scores.receiptFor(run).rank).toBe(bests.findIndex(isSame(run)) + 1);
      }
      database.close();
    }),
    { seed: 7, numRuns: 100 },
  );
});

test("a long run of writes is all kept, and its log is used again and again", async () => {
  const folder = scratchFolder();
  const database = openDatabase(folder);
  const store = (name) => database.write(() => database.run("INSERT INTO secrets VALUES (?, 'x')", name));
  const logAfter = async (from, count) => {
    await Promise.all(Array.from({ length: count }, (_, index) => store(String(from + index))));
    return statSync(join(folder, "ranking.db-wal")).size;
  };
  const first = await logAfter(0, 401);
  expect(await logAfter(401, 2000)).toBeLessThan(1.5 * first);
  expect(database.all("SELECT count(*) n FROM secrets WHERE name != 'signing-key'")).toEqual([{ n: 2401 }]);
  database.close();
});

test("migrations run once each, in order, and all or none", () => {
  const database = new Sqlite(":memory:");
  const steps = ["CREATE TABLE t (n); INSERT INTO t VALUES (1)", "UPDATE t SET n = n * 10"];
  migrate(database, steps.slice(0, 1));
  expect(() => migrate(database, [...steps, "not sql"])).toThrow("syntax");
  expect(database.all("SELECT n FROM t")).toEqual([{ n: 1 }]);
  migrate(database, steps);
  migrate(database, steps);
  expect(database.all("SELECT n FROM t")).toEqual([{ n: 10 }]);
  expect(() => migrate(database, steps.slice(0, 1))).toThrow("newer version");
});

test.each([true, "a\0b", Number.NaN, undefined])("%j never reaches the library", (value) => {
  expect(() => new Sqlite(":memory:").all("SELECT ?", value)).toThrow(TypeError);
});

test.each(MIGRATIONS.map((_, index) => index + 1))(
  "version %i of the database has a sample, which opens whole and honours its tickets",
  async (version) => {
    const { caller, exchanges } = await sampleServer(version);
    expect(exchanges.length).toBeGreaterThan(5);
    for (const { method, path, sent, status, body } of exchanges)
      expect(await caller.ask(method, path, sent)).toMatchObject({ status, body });
  },
);

test("no query reads through a whole table or index", () => {
  const database = new Sqlite(":memory:");
  migrate(database);
  const spies = ["first", "all", "run"].map((method) => vi.spyOn(database, method));
  const scores = new Scores(database);
  const board = storedBoard({ mode: "levels", difficulty: "easy" }, 2);
  const rest = { stage: 1, steps: 1, durationMs: 1, createdAt: 0, watchableAt: 0, replay: "" };
  scores.receiptFor(scores.add({ ...rest, board, ticket: "t", name: "Ana", score: 1 }));
  scores.top(board, 5);
  scores.wasRemoved("t");
  scores.remove(scores.find("ticket", "t").id);
  const queries = spies.flatMap(({ mock }) => mock.calls);
  const steps = queries.flatMap(([sql, ...values]) => database.all(`EXPLAIN QUERY PLAN ${sql}`, ...values));
  expect(steps.filter(({ detail }) => detail.startsWith("SEARCH")).length).toBeGreaterThan(8);
  expect(steps.filter(({ detail }) => /^SCAN (?!CONSTANT)/.test(detail))).toEqual([]);
});

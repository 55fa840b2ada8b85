import { verifyReplay } from "@core/snake";
import { describe, expect, test } from "vitest";
import { finishedRun } from "./testing/runs.ts";
import { testServer } from "./testing/test-server.ts";

const HOUR = 3_600_000;
const ADMIN_KEY = "a key that is long enough";
const AS_ADMIN = { Authorization: `Bearer ${ADMIN_KEY}` };

/** Plays runs as [name, steps], lets enough time pass, and sends them in order. */
async function rank({ caller, clock }, runs, board = undefined) {
  const played = await Promise.all(runs.map(([name, steps]) => caller.play(name, steps, board)));
  clock.now += HOUR / 6;
  const receipts = [];
  for (const run of played) receipts.push((await caller.submit(run)).body);
  return { played, receipts };
}

test("a ticket has a fresh seed and lasts 24 hours", async () => {
  const { caller } = await testServer();
  const replies = await Promise.all(
    [1, 2, 3].map(() => caller.ask("POST", "runs", { mode: "levels", difficulty: "easy" })),
  );
  expect(replies[0]).toMatchObject({
    status: 201,
    body: { rules: 1, issuedAt: "2026-12-26T15:00:00.000Z", expiresAt: "2026-12-27T15:00:00.000Z" },
  });
  expect(new Set(replies.map(({ body }) => body.seed)).size).toBe(3);
  expect(await caller.ask("GET", "health")).toMatchObject({ status: 200, body: { status: "ok" } });
});

test.each(["journey", "classic", "levels"])("a %s run gets the server's own score, on its own board", async (mode) => {
  const { caller, clock } = await testServer();
  const run = await caller.play(" Joa\u0303o ", 200, { mode, difficulty: "easy" });
  const { score, stage, steps, durationMs } = verifyReplay(run.replay);
  clock.now += HOUR;
  expect(score).toBeGreaterThan(0);
  const reply = await caller.submit({ ...run, score: 999_999 });
  expect([reply.status, reply.body]).toEqual([201, { id: 1, rank: 1, score, best: score }]);
  expect(await caller.top(`${mode}/easy?take=5&day=`)).toEqual([
    {
      id: 1,
      rank: 1,
      name: "João",
      score,
      stage,
      steps,
      durationMs,
      createdAt: "2026-12-26T16:00:00.000Z",
      watchable: true,
    },
  ]);
  expect(await caller.top(`${mode}/normal`)).toEqual([]);
  expect(await caller.top(`${mode === "levels" ? "classic" : "levels"}/easy`)).toEqual([]);
  expect((await caller.ask("GET", "replays/1")).body).toEqual(run.replay);
});

test("a board shows five unless asked, and each name's best run only", async () => {
  const server = await testServer();
  const others = ["Bia", "Caio", "Duda", "Edu", "Fê"].map((name) => [name, 0]);
  const { receipts } = await rank(server, [["Ana", 0], ...others, ["ANA", 600], ["ana", 0]]);
  const [best, worse] = receipts.slice(-2);
  expect(worse).toMatchObject({ rank: 1, best: best.score });
  expect(await server.caller.top("classic/hard")).toHaveLength(5);
  expect(await server.caller.top()).toHaveLength(6);
  expect(await server.caller.top("classic/hard?take=1")).toMatchObject([{ id: best.id, name: "ANA" }]);
});

test("a name stays text", async () => {
  const server = await testServer();
  await rank(server, [["');--<b>\"\\", 0]]);
  const { body, headers } = await server.caller.ask("GET", "scores/classic/hard");
  expect(body.scores[0].name).toBe("');--<b>\"\\");
  expect([headers.get("content-type"), headers.get("x-content-type-options")]).toEqual(["application/json", "nosniff"]);
});

describe("one ticket, one entry", () => {
  test("a retry gets 200 and the same entry, even after the ticket has expired", async () => {
    const server = await testServer();
    const { played, receipts } = await rank(server, [["Ana", 50]]);
    const { version, ...rest } = played[0].replay;
    for (const wait of [0, 48 * HOUR]) {
      server.clock.now += wait;
      const retry = await server.caller.submit({ ...played[0], replay: { ...rest, version } });
      expect([retry.status, retry.body]).toEqual([200, receipts[0]]);
    }
    expect((await server.caller.ask("GET", "replays/2")).status).toBe(404);
  });

  test("of one run sent eight times at once, one is stored", async () => {
    const { caller, clock } = await testServer();
    const run = await caller.play("Ana", 300);
    clock.now += HOUR;
    const replies = await Promise.all(Array.from({ length: 8 }, () => caller.submit(run)));
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(7).fill(200), 201]);
    expect(new Set(replies.map(({ body }) => body.id))).toEqual(new Set([1]));
  });

  test("of two runs sent at once on one ticket, one is refused", async () => {
    const { caller, clock } = await testServer();
    const run = await caller.play("Ana", 300);
    const other = { ...run, replay: finishedRun(run.replay.options, 100) };
    clock.now += HOUR;
    const replies = await Promise.all([run, other].map((sent) => caller.submit(sent)));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await caller.ask("GET", "replays/2")).status).toBe(404);
  });
});

describe("the daily challenge", () => {
  const TODAY = { mode: "journey", difficulty: "normal", day: "today" };
  const daily = async (caller) => (await caller.ask("POST", "runs", { daily: true })).body;

  test("has one seed for everyone until midnight in São Paulo, and another on each server", async () => {
    const { caller, clock } = await testServer();
    const noon = await daily(caller);
    expect(noon).toMatchObject({ day: "2026-12-26", expiresAt: "2026-12-27T04:00:00.000Z" });
    expect((await daily((await testServer()).caller)).seed).not.toBe(noon.seed);
    clock.now += 12 * HOUR - 1;
    expect((await daily(caller)).seed).toBe(noon.seed);
    clock.now += 1;
    expect(await daily(caller)).toMatchObject({
      day: "2026-12-27",
      seed: expect.toSatisfy((seed) => seed !== noon.seed),
    });
  });

  test("has its own board, where a tie goes to the earlier", async () => {
    const server = await testServer();
    const { receipts } = await rank(
      server,
      [
        ["Zé", 60],
        ["Ana", 60],
        ["Bia", 200],
        ["Zé", 60],
      ],
      TODAY,
    );
    const names = async (query) => (await server.caller.top(`journey/normal${query}`)).map(({ name }) => name);
    expect(receipts.map(({ rank }) => rank)).toEqual([1, 2, 1, 2]);
    expect(await names("?day=today")).toEqual(["Bia", "Zé", "Ana"]);
    expect(await names("")).toEqual([]);
    server.clock.now += 24 * HOUR;
    expect(await names("?day=today")).toEqual([]);
    expect(await names("?day=yesterday")).toEqual(["Bia", "Zé", "Ana"]);
    expect(await names("?day=2026-12-26")).toEqual(["Bia", "Zé", "Ana"]);
  });

  test("shows its runs from the very moment that its tickets expire, at 01:00", async () => {
    const { caller, clock } = await testServer();
    const [inTime, late] = [await caller.play("Ana", 60, TODAY), await caller.play("Bia", 60, TODAY)];
    clock.now += 13 * HOUR - 1;
    expect((await caller.submit(inTime)).status).toBe(201);
    expect(await caller.ask("GET", "replays/1")).toMatchObject({ status: 403, body: { error: "withheld" } });
    expect(await caller.top("journey/normal?day=yesterday")).toMatchObject([{ watchable: false }]);
    clock.now += 1;
    expect(await caller.submit(late)).toMatchObject({ status: 410, body: { error: "ticket-expired" } });
    expect((await caller.ask("GET", "replays/1")).body).toEqual(inTime.replay);
    expect(await caller.top("journey/normal?day=yesterday")).toMatchObject([{ watchable: true }]);
  });
});

describe("removing a score", () => {
  test("brings back the name's next best, and the run cannot be sent again", async () => {
    const server = await testServer({ ADMIN_KEY });
    const { caller } = server;
    const { played } = await rank(server, [
      ["Ana", 0],
      ["Ana", 300],
    ]);
    expect((await caller.ask("DELETE", "scores/2", undefined, AS_ADMIN)).status).toBe(204);
    expect(await caller.top()).toMatchObject([{ id: 1 }]);
    expect((await caller.ask("GET", "replays/2")).status).toBe(404);
    expect((await caller.ask("DELETE", "scores/2", undefined, AS_ADMIN)).status).toBe(404);
    expect(await caller.submit(played[1])).toMatchObject({ status: 410, body: { error: "removed" } });
    expect((await rank(server, [["Bia", 0]])).receipts).toMatchObject([{ id: 3 }]);
  });

  test("is impossible with no key configured", async () => {
    const server = await testServer();
    await rank(server, [["Ana", 0]]);
    for (const Authorization of ["", "Bearer ", "Bearer undefined"])
      expect(await server.caller.ask("DELETE", "scores/1", undefined, { Authorization })).toMatchObject({
        status: 403,
        body: { error: "no-admin" },
      });
    expect(await server.caller.top()).toHaveLength(1);
  });

  test("shuts out an address after ten wrong keys, but not after any number of right ones", async () => {
    const server = await testServer({ ADMIN_KEY });
    const remove = async (id, headers) =>
      (await server.caller.ask("DELETE", `scores/${id}`, undefined, headers)).status;
    await rank(server, [["Ana", 0]]);
    for (let count = 0; count < 15; count++) expect(await remove(99, AS_ADMIN)).toBe(404);
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, index) => remove(1, { Authorization: `Bearer ${ADMIN_KEY.slice(0, index)}` })),
    );
    expect(guesses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
    for (let count = 0; count < 5; count++) expect(await remove(1, AS_ADMIN)).toBe(429);
    expect(await server.caller.top()).toHaveLength(1);
  });
});

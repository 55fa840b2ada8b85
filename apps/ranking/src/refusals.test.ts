import { createGame, createReplay, DIFFICULTIES, parseReplay, verifyReplay } from "@core/snake";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { finishedRun } from "./testing/runs.ts";
import { testServer } from "./testing/test-server.ts";
import { ticketsOf } from "./testing/tickets.ts";
import { SHORTEST_STEP_MS } from "./verify/pace.ts";

const HOUR = 3_600_000;

const replayed = (change) => (run) => ({ ...run, replay: change(run.replay) });
const playedWith = (options) => replayed((replay) => finishedRun({ ...replay.options, ...options }));
const withTurns = (change) => replayed((replay) => createReplay(replay.options, change(parseReplay(replay).turns)));
const claiming = (claims) => (run) => {
  const [real, signature] = run.ticket.split(".");
  const forged = JSON.stringify({ ...JSON.parse(Buffer.from(real, "base64url")), ...claims });
  return { ...run, ticket: `${Buffer.from(forged).toString("base64url")}.${signature}` };
};

const BAD_SCORES = [
  ["no JSON", () => "{", 400, "bad-request", "not JSON"],
  ["no body", () => "", 400, "bad-request", "not JSON"],
  ["null", () => "null", 400, "bad-request", "body must be an object"],
  ["no ticket", ({ ticket, ...run }) => run, 400, "bad-request", "body.ticket is missing"],
  ["no replay", ({ replay, ...run }) => run, 400, "bad-request", "body.replay is missing"],
  ["a name that is no text", (run) => ({ ...run, name: true }), 400, "bad-request", "body.name must be text"],
  ["a blank name", (run) => ({ ...run, name: "  " }), 400, "bad-name", "empty"],
  ["a long name", (run) => ({ ...run, name: "a".repeat(13) }), 400, "bad-name", "12"],
  ["a NUL in the name", (run) => ({ ...run, name: "a\0b" }), 400, "bad-name", "control"],
  ["a name that turns the line round", (run) => ({ ...run, name: "a\u202eb" }), 400, "bad-name", "direction"],
  ["a made-up ticket", (run) => ({ ...run, ticket: "é.é" }), 400, "bad-ticket", "did not issue"],
  ["a backdated ticket", claiming({ issuedAt: 0 }), 400, "bad-ticket", "did not issue"],
  ["a padded ticket", (run) => ({ ...run, ticket: `${run.ticket}=` }), 400, "bad-ticket", "did not issue"],
  ["another seed", (run) => playedWith({ seed: (run.replay.options.seed ^ 1) >>> 0 })(run), 422, "wrong-game", "seed"],
  ["another mode", playedWith({ mode: "levels" }), 422, "wrong-game", "mode levels"],
  ["another difficulty", playedWith({ difficulty: "easy" }), 422, "wrong-game", "difficulty easy"],
  ["a start stage", playedWith({ startStage: 9 }), 422, "non-standard", "startStage"],
  ["a start length", playedWith({ startLength: 5 }), 422, "non-standard", "startLength"],
  ["no power-ups", playedWith({ powerUps: false }), 422, "non-standard", "powerUps"],
  ["a board of its own", playedWith({ board: { width: 8, height: 8 } }), 422, "non-standard", "board"],
  ["a run that has not ended", withTurns((turns) => turns.slice(0, -1)), 422, "unfinished", "not ended"],
  ["a step after the end", withTurns((turns) => [...turns, undefined]), 422, "past-the-end", "goes on"],
  ["a replay that is text", replayed(() => "A"), 400, "bad-replay", "replay must be an object"],
  ["garbled turns", replayed((replay) => ({ ...replay, turns: "?" })), 400, "bad-replay", "replay.turns"],
  ["a score in the replay", replayed((replay) => ({ ...replay, score: 9 })), 400, "bad-replay", "replay.score"],
  ["a newer replay", replayed((replay) => ({ ...replay, version: 2 })), 400, "bad-replay", "newer"],
  [
    "deep nesting",
    (run) => JSON.stringify(run).replace('"rules":1', `"rules":${"[".repeat(1e5)}${"]".repeat(1e5)}`),
    400,
    "bad-replay",
    "rules",
  ],
  ["200,001 steps", replayed((replay) => ({ ...replay, steps: 200_001 })), 413, "too-large", "200000 steps"],
  ["200,000 steps in an hour", withTurns(() => Array(200_000).fill(undefined)), 422, "too-fast", "11000.0 s"],
  ["a body over 256 kB", (run) => JSON.stringify(run).padEnd(256_001), 413, "too-large", "256 kB"],
];

test("a bad score is refused with its reason, stores nothing, and leaves the ticket good", async () => {
  const { caller, clock } = await testServer();
  const run = await caller.play("Ana", 40);
  clock.now += HOUR;
  for (const [what, spoil, status, error, says] of BAD_SCORES) {
    const reply = await caller.submit(spoil(run));
    expect.soft([reply.status, reply.body], what).toEqual([status, { error, message: expect.stringContaining(says) }]);
  }
  expect(await caller.top()).toEqual([]);
  expect(await caller.submit(JSON.stringify(run).padEnd(256_000))).toMatchObject({ status: 201, body: { id: 1 } });
});

test("a body with no stated length is cut off at the limit too, and the next one is read, byte order mark and all", async () => {
  const { caller } = await testServer();
  const body = new Blob([" ".repeat(300_000)]).stream();
  expect((await fetch(`${caller.url}api/scores`, { method: "POST", body, duplex: "half" })).status).toBe(413);
  expect((await caller.submit(`\ufeff${JSON.stringify(await caller.play("Ana"))}`)).status).toBe(201);
});

test("a run can be five seconds longer than its ticket is old, and no more", async () => {
  const { caller, clock } = await testServer();
  const run = await caller.play("Ana", 200);
  clock.now += verifyReplay(run.replay).durationMs - 5001;
  const { status, body, headers } = await caller.submit(run);
  expect([status, body.error, headers.get("retry-after")]).toEqual([422, "too-fast", "1"]);
  clock.now += 1;
  expect((await caller.submit(run)).status).toBe(201);
});

test("a run is ranked although the server's clock was set back while it was played", async () => {
  const { caller, clock } = await testServer();
  const run = await caller.play("Ana", 200);
  const { durationMs } = verifyReplay(run.replay);
  const steady = vi.spyOn(performance, "now").mockReturnValue(performance.now() + durationMs);
  onTestFinished(() => steady.mockRestore());
  clock.now += durationMs - HOUR;
  expect((await caller.submit(run)).status).toBe(201);
});

test("no ranked game has steps shorter than the judge supposes", () => {
  const paces = ["journey", "classic", "levels"].flatMap((mode) =>
    DIFFICULTIES.map((difficulty) => createGame({ mode, difficulty, startStage: 1000 }).stepMs),
  );
  expect(Math.min(...paces)).toBe(SHORTEST_STEP_MS);
});

test("a ticket is good for 24 hours, once, on the server that issued it", async () => {
  const { caller, clock } = await testServer();
  const [run, late] = [await caller.play("Ana"), await caller.play("Bia")];
  expect(await (await testServer()).caller.submit(run)).toMatchObject({ status: 400, body: { error: "bad-ticket" } });
  clock.now += 24 * HOUR - 1;
  expect((await caller.submit(run)).status).toBe(201);
  for (const other of [{ name: "Caio" }, { replay: finishedRun(run.replay.options, 90) }])
    expect(await caller.submit({ ...run, ...other })).toMatchObject({ status: 409, body: { error: "ticket-used" } });
  clock.now += 1;
  expect(await caller.submit(late)).toMatchObject({ status: 410, body: { error: "ticket-expired" } });
  expect(await caller.top()).toMatchObject([{ name: "Ana" }]);
});

test("the other routes refuse what they cannot use", async () => {
  const { caller } = await testServer();
  for (const [method, path, body, status, says] of [
    ["POST", "runs", {}, 400, "body.mode is missing"],
    ["POST", "runs", { mode: "versus", difficulty: "easy" }, 400, "body.mode"],
    ["POST", "runs", { mode: "classic", difficulty: "insane" }, 400, "body.difficulty"],
    ["POST", "runs", { mode: "classic", difficulty: "easy", rules: 2 }, 400, "body.rules"],
    ["POST", "runs", { mode: "journey", difficulty: "hard", daily: true }, 400, "difficulty normal"],
    ["POST", "runs", { daily: "yes" }, 400, "body.daily"],
    ["POST", "runs", " ".repeat(256_001), 413, "256 kB"],
    ["GET", "scores/versus/easy", undefined, 400, "path.mode"],
    ...["0", "51", "-1", "2.5", "five"].map((take) => [
      "GET",
      `scores/classic/easy?take=${take}`,
      undefined,
      400,
      "1 to 50",
    ]),
    ["GET", "scores/journey/normal?day=2026-02-30", undefined, 400, "date"],
    ["GET", "scores/classic/easy?day=today", undefined, 400, "mode journey"],
    ["GET", "replays/1", undefined, 404, "no score 1"],
    ["GET", "replays/true", undefined, 400, "id"],
    ["GET", `replays/${"9".repeat(30)}`, undefined, 400, "id"],
    ["GET", "nothing", undefined, 404, "route"],
    ["PUT", "scores/1", {}, 404, "route"],
  ]) {
    const reply = await caller.ask(method, path, body);
    expect
      .soft([reply.status, reply.body], path)
      .toEqual([status, { error: expect.any(String), message: expect.stringContaining(says) }]);
  }
});

test("whatever is done to a replay, it is refused in words or ranked by what it really scores", async () => {
  const { caller, clock, dataDir } = await testServer();
  // Tickets for one known seed, so that the test is the same every time.
  const tickets = ticketsOf(dataDir);
  const game = { mode: "classic", difficulty: "hard", seed: 7 };
  const replay = finishedRun(game, 60);
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(300_000), fc.constantFrom(undefined, "\0", -0, 1e21));
  const spliced = fc
    .tuple(
      fc.nat(replay.turns.length),
      fc.nat(3),
      fc.oneof(fc.stringMatching(/^[\w-]{0,4}$/), fc.string({ unit: "binary" })),
    )
    .map(([at, cut, text]) => replay.turns.slice(0, at) + text + replay.turns.slice(at + cut));
  const field = (of) => fc.constantFrom(...Object.keys(of), "board", "__proto__");
  const mangled = fc.oneof(
    anything,
    fc.tuple(field(replay), anything).map(([name, value]) => ({ ...replay, [name]: value })),
    fc
      .tuple(field(replay.options), anything)
      .map(([name, value]) => ({ ...replay, options: { ...replay.options, [name]: value } })),
    fc
      .tuple(spliced, fc.integer({ min: -3, max: 3 }))
      .map(([turns, more]) => ({ ...replay, turns, steps: replay.steps + more })),
  );
  const errors = new Set();
  await fc.assert(
    fc.asyncProperty(mangled, async (sent) => {
      const ticket = tickets.sign({ ...tickets.issue(game, 1, clock.now - HOUR), seed: game.seed });
      const { status, body } = await caller.submit({ ticket, name: "Ana", replay: sent });
      errors.add(body.error);
      if (status === 201)
        expect(body.score).toBe(verifyReplay((await caller.ask("GET", `replays/${body.id}`)).body).score);
      else expect([Math.floor(status / 100), body.message]).toEqual([4, expect.stringMatching(/\w/)]);
    }),
    { seed: 7, numRuns: 280 },
  );
  expect([...errors]).toEqual(expect.arrayContaining(["bad-replay", "wrong-game", "non-standard"]));
});

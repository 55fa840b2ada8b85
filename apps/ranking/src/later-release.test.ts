// The server as a later release might have it: Snake has rules 2 and a new option, and tickets a new version.
import { createReplay, parseReplay } from "@core/snake";
import { expect, test, vi } from "vitest";
import { RULES_2 } from "./testing/next-snake.ts";
import { finishedRun } from "./testing/runs.ts";
import { sampleServer } from "./testing/samples.ts";
import { ticketsOf } from "./testing/tickets.ts";

vi.mock("@core/snake", async (real) => (await import("./testing/next-snake.ts")).nextSnake(await real()));
vi.mock("./ticket-upgrades.ts", async (real) => ({
  TICKET_UPGRADES: [...(await real()).TICKET_UPGRADES, (ticket) => ticket],
}));
// A thread would load the built judge, with the real engine inside.
vi.mock("tinypool", async () => {
  const { default: judge } = await import("./judge.ts");
  return {
    default: class {
      run = judge;
      async destroy() {}
    },
  };
});

const ADMIN_KEY = "sixteen-letters-or-more";
const CLASSIC = { mode: "classic", difficulty: "hard" };
const DAILY = { mode: "journey", difficulty: "normal", daily: true };

/** Takes a ticket, plays it by `playedBy` for long enough to score, and sends it in. */
async function rank({ caller, clock }, name, asked, playedBy = undefined) {
  const { ticket, seed, rules } = (await caller.ask("POST", "runs", asked)).body;
  const game = { mode: asked.mode, difficulty: asked.difficulty, seed };
  const { options } = createReplay({ ...game, rules: playedBy ?? rules }, []);
  const { turns } = parseReplay(finishedRun({ ...game, rules: 1, startLength: options.startLength }, 150));
  clock.now += 120_000;
  return (await caller.submit({ ticket, name, replay: createReplay(options, turns) })).body;
}

const names = async ({ caller }, path) => (await caller.top(path)).map(({ name }) => name).sort();

test("the released database, tickets and requests get the released replies, with rules 2 on every board", async () => {
  const server = await sampleServer(1);
  const { caller, clock, exchanges } = server;
  const recordedAt = clock.now;
  for (const asked of [CLASSIC, DAILY, { ...DAILY, daily: false }])
    expect(await rank(server, "João", { ...asked, rules: 2 })).toMatchObject({ rank: 1 });
  clock.now = recordedAt;
  for (const { method, path, sent, status, body } of exchanges) {
    const reply = await caller.ask(method, path, sent);
    // A new score's id follows the three above.
    const expected = path === "scores" && status === 201 ? { ...body, id: body.id + 3 } : body;
    expect(reply).toMatchObject({ status, body: expected });
    if (method === "GET" && status === 200) expect(reply.body).toEqual(body);
  }
});

test.each([
  ["a board", CLASSIC, "classic/hard?take=9", "Bia"],
  ["a daily board", DAILY, "journey/normal?day=today", "Caio"],
])("%s has lists, ranks, bests and removals of its own for each version", async (_, asked, path, released) => {
  const server = await sampleServer(1, { ADMIN_KEY });
  const lists = () => Promise.all(["", "&rules=1", "&rules=2"].map((rules) => names(server, path + rules)));
  const high = await rank(server, "Zé", { ...asked, rules: 2 });
  expect(high).toMatchObject({ rank: 1, best: high.score });
  expect([high.score > 0, high.score % RULES_2.scoreFactor]).toEqual([true, 0]);
  expect(await lists()).toEqual([[released], [released], ["Zé"]]);

  const low = await rank(server, "Zé", asked);
  const listed = (await server.caller.top(path)).find(({ id }) => id === low.id);
  expect(low).toMatchObject({ rank: listed.rank, best: low.score });
  expect(await lists()).toEqual([[released, "Zé"], [released, "Zé"], ["Zé"]]);

  await server.caller.ask("DELETE", `scores/${high.id}`, undefined, { Authorization: `Bearer ${ADMIN_KEY}` });
  expect(await lists()).toEqual([[released, "Zé"], [released, "Zé"], []]);
});

test("a run cannot be ranked under other rules than it was played by, nor under unknown ones", async () => {
  const server = await sampleServer(1);
  expect(await rank(server, "Zé", CLASSIC, 2)).toMatchObject({ error: "wrong-game" });
  expect(await rank(server, "Zé", { ...CLASSIC, rules: 2 }, 1)).toMatchObject({ error: "wrong-game" });
  const { status, body } = await server.caller.ask("GET", "scores/classic/hard?rules=3");
  expect([status, body.message]).toEqual([400, expect.stringContaining("rules must be a whole number from 1 to 2")]);
});

test("a released ticket is upgraded, and one from a still later server is refused", async () => {
  const { dataDir, exchanges } = await sampleServer(1);
  const tickets = ticketsOf(dataDir);
  const ticket = tickets.read(exchanges.find(({ sent }) => sent?.ticket).sent.ticket);
  expect(ticket).toMatchObject({ version: 2, rules: 1, seed: 1319502457 });
  expect(() => tickets.read(tickets.sign({ ...ticket, version: 3 }))).toThrow("newer version");
});

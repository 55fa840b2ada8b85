import Tinypool from "tinypool";
import { expect, onTestFinished, test, vi } from "vitest";
import { Referee } from "./referee.ts";
import { circlingRun } from "./testing/runs.ts";
import { testServer } from "./testing/test-server.ts";
import { ticketsOf } from "./testing/tickets.ts";

const LONGEST = circlingRun(1, 200_000);
const HOUR = 3_600_000;

function countVerifications() {
  const run = vi.spyOn(Tinypool.prototype, "run");
  onTestFinished(() => run.mockRestore());
  return () => run.mock.calls.length;
}

test("a run is played once, however often it is sent, and whether it is ranked or refused", async () => {
  const { caller, clock } = await testServer();
  const verifications = countVerifications();
  const [good, other] = [
    await caller.play("Ana"),
    await caller.play("Bia", 0, { mode: "journey", difficulty: "normal" }),
  ];
  const unfinished = { ...other, replay: circlingRun(other.replay.options.seed, 2) };
  clock.now += HOUR;
  const statuses = async (run) =>
    (await Promise.all([1, 2, 3].map(() => caller.submit(run)))).map(({ status }) => status).sort();
  expect([await statuses(good), await statuses(good)].flat()).toEqual([200, 200, 201, 200, 200, 200]);
  expect([await statuses(unfinished), await statuses(unfinished)].flat()).toEqual(Array(6).fill(422));
  expect(verifications()).toBe(2);
  expect((await caller.submit(other)).status).toBe(201);
});

test("after a burst of long runs from its own address, a class is all ranked, and the rest are told when to come back", async () => {
  const { caller, clock, dataDir, close } = await testServer();
  const tickets = ticketsOf(dataDir);
  const runs = await Promise.all(Array.from({ length: 40 }, (_, index) => caller.play(`Aluno ${index}`)));
  const ticket = () => tickets.sign({ ...tickets.issue(LONGEST.options, 1, clock.now - 12 * HOUR), seed: 1 });
  const burst = Array.from({ length: 60 }, () => caller.submit({ ticket: ticket(), name: "Long", replay: LONGEST }));
  const refused = await Promise.any(
    burst.map(async (reply) => ((await reply).status === 503 ? reply : Promise.reject())),
  );
  expect([refused.body.error, refused.headers.get("retry-after")]).toEqual(["busy", "10"]);
  const replies = await Promise.all(runs.map((run) => caller.submit(run)));
  expect(replies.map(({ status }) => status)).toEqual(Array(40).fill(201));

  // Those that are still waiting when the server has to stop are answered too.
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(AbortSignal.timeout(10));
  onTestFinished(() => timeout.mockRestore());
  await close();
  const messages = (await Promise.all(burst)).map(({ body }) => body.message);
  expect(messages).toContainEqual(expect.stringContaining("The server is stopping."));
});

test("only so many copies may wait for one run", async () => {
  const referee = new Referee();
  const run = {
    ticket: { ...LONGEST.options, id: "a" },
    ticketAgeMs: 1e9,
    replay: JSON.stringify(LONGEST),
    steps: 2e5,
  };
  const copies = Array.from({ length: 100 }, () => referee.verify(run, "a").catch(({ message }) => message));
  expect(await copies[99]).toContain("being checked already");
  await referee.close();
  expect(await copies[50]).toContain("stopping");
});

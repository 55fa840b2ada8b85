import { afterEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox.ts";
import { Server } from "./server.ts";

const RECEIPT = { id: 1, rank: 1, score: 10, best: 10 };

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** An outbox whose server gives this refusal first, and a receipt ever after. */
async function refusedOnce(status, error, headers) {
  vi.useFakeTimers();
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
  const fetch = vi.fn(async () => Response.json(RECEIPT, { status: 201 }));
  vi.stubGlobal("fetch", fetch.mockResolvedValueOnce(Response.json({ error, message: "" }, { status, headers })));
  const heard = [];
  const outbox = new Outbox(new Server("/api/"), vi.fn(), vi.fn());
  const send = (ticket) =>
    outbox.send({ ticket, name: "Ana", replay: {}, expiresAt: Date.now() + 3_600_000 }, ({ kind }) => heard.push(kind));
  await send("first");
  return { outbox, fetch, heard, send };
}

test.each([
  [503, "busy"],
  [503, "storage"],
  [429, "rate-limited"],
  [422, "too-fast"],
])("a run refused with %i %s is kept, and sent again when Retry-After has run out", async (status, error) => {
  const { outbox, fetch, heard } = await refusedOnce(status, error, { "Retry-After": "30" });
  vi.advanceTimersByTime(29_999);
  expect([await outbox.retry(), fetch.mock.calls.length]).toEqual([false, 1]);
  vi.advanceTimersByTime(1);
  expect(await outbox.retry()).toBe(true);
  expect(heard).toEqual(["waiting", "answered"]);
});

test("a run that a server of the first release finds too fast is kept too, though it names no time", async () => {
  const { outbox, heard } = await refusedOnce(422, "too-fast");
  await outbox.retry();
  expect(heard).toEqual(["waiting", "answered"]);
});

test("one run's wait does not hold up another", async () => {
  const { heard, send } = await refusedOnce(503, "busy", { "Retry-After": "30" });
  await send("second");
  expect(heard).toEqual(["waiting", "answered"]);
});

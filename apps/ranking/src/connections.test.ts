import { setTimeout } from "node:timers/promises";
import { ROOM_TIMES } from "@core/room-protocol/limits";
import { expect, onTestFinished, test, vi } from "vitest";
import { CONNECTION_LIMITS } from "./connections.ts";
import { Line } from "./testing/line.ts";
import { testServer } from "./testing/test-server.ts";
import { REQUEST_BYTES, UNFINISHED_BYTES } from "./uploads.ts";

const TEACHER = { Authorization: `Bearer ${"a".repeat(32)}` };

async function lineTo({ url }) {
  const line = await Line.to(url);
  onTestFinished(() => line.close());
  return line;
}

/** A teacher's request, which the server holds until there is a letter. */
async function waitingTeacher(caller) {
  const { room } = (await caller.ask("POST", "rooms", { lesson: "x" }, TEACHER)).body;
  const { cursor } = (await caller.ask("GET", `rooms/${room}/letters`, undefined, TEACHER)).body;
  const line = await lineTo(caller);
  const headers = `Host: localhost\r\nAuthorization: ${TEACHER.Authorization}`;
  await line.send(`GET /api/rooms/${room}/letters?after=${cursor} HTTP/1.1\r\n${headers}\r\n\r\n`);
  await caller.top();
  const letter = { topic: "game", revision: 1, text: "hello" };
  return { line, write: () => caller.ask("POST", `rooms/${room}/letters`, { pupil: "b".repeat(32), letter }) };
}

test("silent connections and stalled requests are closed, while a slow upload and a waiting teacher are not", async () => {
  const { caller } = await testServer({}, undefined, { headersMs: 200, silenceMs: 1500 });
  const body = JSON.stringify(await caller.play("Ana"));
  const [silent, halfHeaders, stalled, slow] = await Promise.all([1, 2, 3, 4].map(() => lineTo(caller)));
  await halfHeaders.send("GET /api/health HTTP/1.1\r\nHo");
  await stalled.beginScore(1000, "{");
  await slow.beginScore(body.length + 100, body);
  let spaces = 100;
  const dripUntilClosed = async (lines) => {
    for (; lines.some(({ isOpen }) => isOpen); await setTimeout(100), spaces--) await slow.send(" ");
  };

  const teacher = await waitingTeacher(caller);
  await dripUntilClosed([silent, halfHeaders]);
  await teacher.write();
  await expect.poll(() => teacher.line.heard).toContain("hello");
  await dripUntilClosed([stalled]);
  await slow.send(" ".repeat(spaces));
  await expect.poll(() => slow.heard).toContain("201 Created");
});

test("the usual limits leave room for a live room's longest waits", () => {
  expect(CONNECTION_LIMITS.silenceMs).toBeGreaterThan(2 * ROOM_TIMES.heldMs);
  expect(CONNECTION_LIMITS.keepAliveMs).toBeGreaterThan(ROOM_TIMES.heartbeatMs);
});

test("with no room for another connection, the longest idle gives way, and never a waiting teacher", async () => {
  const { caller } = await testServer({}, undefined, { connections: 5 });
  const teacher = await waitingTeacher(caller);
  const idle = [];
  while (idle.length < 12) idle.push(await lineTo(caller));
  await expect.poll(() => idle.map(({ isOpen }) => isOpen)).toEqual([...Array(8).fill(false), ...Array(4).fill(true)]);
  await teacher.write();
  await expect.poll(() => teacher.line.heard).toContain("hello");
});

test.each([
  ["another address", "192.0.2.2"],
  ["the class's own", "192.0.2.1"],
])("unfinished uploads from %s give way to a run that was begun before them", async (_, from) => {
  const { caller } = await testServer({ TRUSTED_PROXIES: "loopback" });
  const body = JSON.stringify(await caller.play("Ana"));
  const honest = await lineTo(caller);
  await honest.beginScore(body.length, body.slice(0, 100), "192.0.2.1");
  const fitting = Math.floor((UNFINISHED_BYTES - REQUEST_BYTES - body.length) / (REQUEST_BYTES + 256_000));
  const flood = await Promise.all(Array.from({ length: fitting + 20 }, () => lineTo(caller)));
  for (const line of flood) await line.beginScore(256_000, "{", from);
  await expect.poll(() => flood.filter(({ isOpen }) => isOpen).length).toBe(fitting);
  expect(flood.map(({ heard }) => heard)).toContainEqual(expect.stringMatching(/^HTTP\/1.1 503 .*retry-after: 10/is));
  await honest.send(body.slice(100));
  await expect.poll(() => honest.heard).toContain("201 Created");
});

test("uploads that state no length count as they arrive, and once they have stalled they give way to a larger one", async () => {
  const { caller } = await testServer();
  const flood = await Promise.all(Array.from({ length: 70 }, () => lineTo(caller)));
  const start = "POST /api/scores HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nfffff\r\n";
  for (const line of flood) await line.send(start + " ".repeat(200_000));
  const fitting = Math.floor(UNFINISHED_BYTES / (REQUEST_BYTES + 200_000));
  await expect.poll(() => flood.filter(({ isOpen }) => isOpen).length).toBeLessThanOrEqual(fitting);
  const largest = JSON.stringify(await caller.play("Ana")).padEnd(256_000);
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 5000);
  onTestFinished(() => later.mockRestore());
  expect((await caller.submit(largest)).status).toBe(201);
});

test("a server that is stopping answers what it has begun, and waits for no idle connection or teacher", async () => {
  const { caller, close } = await testServer();
  const body = JSON.stringify(await caller.play("Ana"));
  const [idle, sending] = [await lineTo(caller), await lineTo(caller)];
  await sending.beginScore(body.length, body.slice(0, 100));
  const teacher = await waitingTeacher(caller);
  const closing = close();
  expect([await idle.closed, await teacher.line.closed]).toEqual(["", expect.stringContaining("200 OK")]);
  await expect(Line.to(caller.url)).rejects.toThrow("ECONNREFUSED");
  await sending.send(body.slice(100));
  expect(await sending.closed).toMatch(/201 Created.*connection: close/is);
  await closing;
});

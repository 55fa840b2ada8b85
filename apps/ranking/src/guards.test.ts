import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "./guards.ts";
import { testServer } from "./testing/test-server.ts";

const ADMIN_KEY = "a key that is long enough";

/** Spends the smallest limit, that on wrong keys, as each of these forwarded addresses in turn. */
async function isShutOut(caller, addresses) {
  const guess = (from) => caller.ask("DELETE", "scores/1", undefined, { "X-Forwarded-For": from });
  for (let count = 0; count < LIMITS.wrongKeys.limit; count++) await guess(addresses[0]);
  return (await guess(addresses[1])).status === 429;
}

test("forty players behind one address open the game, finish together, and all see their place", async () => {
  const { caller, clock } = await testServer();
  const runs = await Promise.all(
    Array.from({ length: 40 }, async (_, index) => {
      for (let ticket = 0; ticket < 10; ticket++) await caller.ask("POST", "runs", { daily: true });
      return caller.play(`Aluno ${index}`, 3 * index);
    }),
  );
  clock.now += 60_000;
  const statuses = await Promise.all(
    runs.map(async (run) => [
      (await caller.submit(run)).status,
      (await caller.submit(run)).status,
      (await caller.ask("GET", "scores/classic/hard")).status,
    ]),
  );
  expect(statuses).toEqual(Array(40).fill([201, 200, 200]));
  expect(await caller.top()).toHaveLength(40);
});

test.each([
  ["tickets", "POST", "runs"],
  ["scores", "POST", "scores"],
  ["reads", "GET", "replays/1"],
])("one request past the limit on %s is told when to come back", async (what, method, path) => {
  const { caller } = await testServer();
  const replies = [];
  while (replies.length < LIMITS[what].limit)
    replies.push(...(await Promise.all(Array.from({ length: 20 }, () => caller.ask(method, path)))));
  expect(replies.filter(({ status }) => status === 429)).toEqual([]);
  const { status, body, headers } = await caller.ask(method, path);
  expect([status, body.error]).toEqual([429, "rate-limited"]);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await caller.ask("GET", "health")).status).toBe(200);
});

test.each([
  ["", ["192.0.2.1", "192.0.2.2"], true],
  ["10.0.0.1", ["192.0.2.1", "192.0.2.2"], true],
  ["loopback", ["192.0.2.1", "192.0.2.2"], false],
  ["loopback", ["198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1"], true],
  ["loopback, 10.0.0.0/8", ["192.0.2.1, 10.0.0.1", "192.0.2.2, 10.0.0.1"], false],
  ["loopback", ["192.0.2.1:5001", "::ffff:192.0.2.1"], true],
  ["loopback", ["192.0.2.1:5001", "192.0.2.2:5001"], false],
  ["loopback", ["2001:db8::1", "[2001:db8::2]:5001"], true],
  ["loopback", ["2001:db8::1", "2001:db8:0:1::1"], false],
  ["loopback", ["nobody", "somebody"], true],
])("trusting %j, %j count as one: %s", async (TRUSTED_PROXIES, addresses, areOne) => {
  const { caller } = await testServer({ ADMIN_KEY, TRUSTED_PROXIES });
  expect(await isShutOut(caller, addresses)).toBe(areOne);
});

test("no address is stored", async () => {
  const { caller, dataDir } = await testServer({ TRUSTED_PROXIES: "loopback" });
  await caller.ask("POST", "scores", await caller.play("Anastácia"), { "X-Forwarded-For": "192.0.2.77" });
  const stored = readdirSync(dataDir)
    .map((file) => readFileSync(join(dataDir, file), "utf8"))
    .join();
  expect(stored).toContain("Anastácia");
  expect(stored).not.toMatch(/192\.0\.2\.77|127\.0\.0\.1/);
});

test("only a configured origin may read replies, refusals included", async () => {
  const { caller } = await testServer({ ALLOWED_ORIGINS: "https://escola.example/jogos/" });
  const allowed = async (Origin, method, path) =>
    (await caller.ask(method, path, undefined, { Origin })).headers.get("access-control-allow-origin");
  for (const [method, path] of [
    ["GET", "health"],
    ["OPTIONS", "scores"],
    ["POST", "scores"],
  ]) {
    expect(await allowed("https://escola.example", method, path)).toBe("https://escola.example");
    expect(await allowed("https://escola.example.org", method, path)).toBeNull();
  }
  const { headers } = await caller.ask("POST", "scores", undefined, { Origin: "https://escola.example" });
  expect(headers.get("access-control-expose-headers")).toBe("Retry-After");
});

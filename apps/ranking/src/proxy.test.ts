import { once } from "node:events";
import { request as plainRequest } from "node:http";
import { createServer, request } from "node:https";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { RoomClient } from "@core/room-protocol/client";
import { newSecret } from "@core/room-protocol/secret";
import { generate } from "selfsigned";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "./guards.ts";
import { finishedRun } from "./testing/runs.ts";
import { testServer } from "./testing/test-server.ts";

const SITE = fileURLToPath(new URL("../../site/dist", import.meta.url));
const PREFIX = "/escola/jogos";
const ADMIN_KEY = "sixteen letters or more";

const { cert, private: key } = await generate([{ name: "commonName", value: "127.0.0.1" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});

/** The server behind a proxy that does what docs/hosting.md asks of one: it ends TLS, drops a prefix, and appends the caller. */
async function behindProxy(environment = {}) {
  const { caller } = await testServer({ TRUSTED_PROXIES: "loopback", ...environment }, SITE);
  const passedOn = [];
  const proxy = createServer({ cert, key }, (incoming, outgoing) => {
    const { method, url, headers, socket } = incoming;
    if (!url.startsWith(`${PREFIX}/`)) return outgoing.writeHead(404).end();
    // Every caller here is on loopback, so a test says where each is to seem to come from.
    const { "x-test-address": address = socket.remoteAddress, "x-forwarded-for": claimed } = headers;
    const forwarded = { ...headers, "x-forwarded-for": [claimed, address].filter(Boolean).join(", ") };
    const upstream = plainRequest(caller.url + url.slice(PREFIX.length + 1), { method, headers: forwarded }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming
      .pipe(upstream)
      .on("error", () => outgoing.destroy())
      .on("finish", () => passedOn.push(url));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return { home: `https://127.0.0.1:${proxy.address().port}${PREFIX}/`, passedOn };
}

/** Follows redirects as a browser does. With a body, it is a POST. */
async function ask(url, { body, method = body ? "POST" : "GET", headers = {} } = {}) {
  const [reply] = await once(request(url, { ca: cert, method, headers }).end(body), "response");
  const bytes = await buffer(reply);
  if (reply.headers.location) return ask(new URL(reply.headers.location, url).href, { headers });
  const text = String(reply.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes);
  return { url, status: reply.statusCode, headers: reply.headers, text };
}

const apiOf = ({ url, text }, meta) => new URL(text.match(`name="${meta}" content="(.*?)"`)[1], url).href;

test("a player reaches Snake and is ranked, and nothing leads off HTTPS or out of the proxy's path", async () => {
  const { home } = await behindProxy();
  const headers = { "Accept-Encoding": "gzip" };
  const page = await ask(`${home}snake`, { headers });
  expect(page).toMatchObject({ url: `${home}snake/`, status: 200, headers: { "content-encoding": "gzip" } });
  expect((await ask(page.url, { headers: { ...headers, "If-None-Match": page.headers.etag } })).status).toBe(304);

  const api = apiOf(page, "ranking");
  const board = { mode: "classic", difficulty: "hard" };
  const { ticket, seed } = JSON.parse((await ask(`${api}runs`, { body: JSON.stringify(board) })).text);
  const run = { ticket, name: "Zé", replay: finishedRun({ ...board, seed }, 0) };
  expect((await ask(`${api}scores`, { body: JSON.stringify(run) })).status).toBe(201);
  expect(JSON.parse((await ask(`${api}scores/classic/hard`)).text).scores).toMatchObject([{ name: "Zé" }]);
});

test("a teacher's waiting read gets each of a pupil's letters as it is sent", async () => {
  const { home, passedOn } = await behindProxy();
  const api = apiOf(await ask(`${home}fractions/`), "rooms");
  const client = new RoomClient(async ({ path, key, body }) => {
    const headers = key ? { Authorization: `Bearer ${key}` } : {};
    return (await ask(api + path, { body, headers })).text;
  });
  const [teacher, pupil] = [newSecret(), newSecret()];
  const { room, code, addresses } = (await client.open(teacher, "a lesson")).reply;
  // The proxy is on the server's machine, but its callers are not, and are told nothing of that machine's networks.
  expect(addresses).toBeUndefined();
  expect((await ask(`${home}sala/${code}`)).url).toBe(`${home}fractions/#sala=${code}`);
  expect((await client.find(code)).reply).toEqual({ room, lesson: "a lesson" });

  let { cursor } = (await client.read(teacher, room)).reply;
  for (const revision of [1, 2, 3]) {
    passedOn.length = 0;
    const waiting = client.read(teacher, room, cursor);
    await expect.poll(() => passedOn).toHaveLength(1);
    await client.post(room, { pupil, letter: { topic: "game", revision, text: `½ ${revision}` } });
    const { reply } = await waiting;
    expect(reply.letters).toMatchObject([{ pupil, revision, text: `½ ${revision}` }]);
    cursor = reply.cursor;
  }
  expect((await client.close(teacher, room)).reply.isOpen).toBe(false);
});

test("each caller has limits of her own, whatever address she claims", async () => {
  const { home } = await behindProxy({ ADMIN_KEY });
  const guess = async (address, claimed) => {
    const headers = { Authorization: "Bearer wrong", "X-Test-Address": address, "X-Forwarded-For": claimed };
    return (await ask(`${home}api/scores/1`, { method: "DELETE", headers })).status;
  };
  for (let tries = 0; tries < LIMITS.wrongKeys.limit; tries++) await guess("192.0.2.1", `198.51.100.${tries}`);
  expect([await guess("192.0.2.1", "192.0.2.2"), await guess("192.0.2.2", "192.0.2.1")]).toEqual([429, 401]);
});

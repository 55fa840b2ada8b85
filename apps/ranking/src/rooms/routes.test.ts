import { readCode } from "@core/room-protocol/code";
import { ROOM_LIMITS, ROOM_TIMES } from "@core/room-protocol/limits";
import { POSTING } from "@core/room-protocol/messages";
import { newSecret } from "@core/room-protocol/secret";
import { checkMutations } from "@core/tooling/contract/mutation";
import { expect, test } from "vitest";
import { Refusal } from "../refusal.ts";
import { checked } from "../requests.ts";
import { testServer } from "../testing/test-server.ts";
import { codeFor, roomIdOf } from "./codes.ts";
import { Room } from "./room.ts";

const as = (key) => ({ Authorization: `Bearer ${key}` });
const from = (address) => ({ "X-Forwarded-For": address });
const refusal = ({ status, body }) => [status, body.error];

async function openRoom(caller, { key = newSecret(), lesson = "a lesson", headers = {} } = {}) {
  const opened = await caller.ask("POST", "rooms", { lesson }, { ...as(key), ...headers });
  const { room, code } = opened.body;
  return {
    opened,
    key,
    room,
    code,
    post: (pupil, text?, revision = 1, topic = "game") =>
      caller.ask("POST", `rooms/${room}/letters`, { pupil, letter: text && { topic, revision, text } }),
    read: (after = "") => caller.ask("GET", `rooms/${room}/letters?after=${after}`, undefined, as(key)),
    close: () => caller.ask("POST", `rooms/${room}/close`, {}, as(key)),
  };
}

test("a pupil finds the lesson by its code, and the teacher reads her latest letter", async () => {
  const { caller, clock } = await testServer();
  const { opened, room, code, post, read } = await openRoom(caller, { lesson: "Frações ½ 🦆" });
  expect([opened.status, readCode(code)]).toEqual([201, { code }]);
  expect((await caller.ask("GET", `room-codes/${code.toLowerCase()}`)).body).toEqual({ room, lesson: "Frações ½ 🦆" });
  const pupil = newSecret();
  await post(pupil, "second", 2);
  expect((await post(pupil, "first, and late", 1)).body.held).toEqual([
    { topic: "game", revision: 2, isCollected: false },
  ]);
  clock.now += 3000;
  expect((await read()).body).toMatchObject({
    letters: [{ pupil, topic: "game", revision: 2, text: "second", ageMs: 3000 }],
    present: [pupil],
  });
  clock.now += ROOM_TIMES.awayMs;
  expect((await read()).body.present).toEqual([]);
});

test("a letter counts as collected only once the teacher has come back for more", async () => {
  const { caller } = await testServer();
  const { post, read } = await openRoom(caller);
  const pupil = newSecret();
  await post(pupil, "one");
  const { cursor } = (await read()).body;
  expect((await post(pupil)).body.held).toMatchObject([{ isCollected: false }]);
  const waiting = read(cursor);
  await expect.poll(async () => (await post(pupil)).body.held).toMatchObject([{ isCollected: true }]);
  await post(pupil, "two", 1, "other");
  expect((await waiting).body.letters).toMatchObject([{ text: "two" }]);
});

test("nothing that a pupil knows reads or closes a room, and neither does another teacher's key or the admin's", async () => {
  const ADMIN_KEY = newSecret();
  const { caller } = await testServer({ ADMIN_KEY });
  const [{ room, code, post, read }, other] = [await openRoom(caller), await openRoom(caller)];
  const [ana, bia] = [newSecret(), newSecret()];
  const seenByPupils = [await post(ana, "Ana's answers"), await post(bia, "Bia's answers"), await post(bia)];
  seenByPupils.push(await caller.ask("GET", `room-codes/${code}`));
  for (const headers of [{}, ...[room, code, bia, other.key, ADMIN_KEY].map(as)]) {
    expect(refusal(await caller.ask("GET", `rooms/${room}/letters`, undefined, headers))).toEqual([
      401,
      "unauthorized",
    ]);
    expect(refusal(await caller.ask("POST", `rooms/${room}/close`, {}, headers))).toEqual([401, "unauthorized"]);
  }
  expect(JSON.stringify(seenByPupils)).not.toMatch(new RegExp(`answers|${ana}`));
  expect((await other.read()).body.letters).toEqual([]);
  expect((await read()).body).toMatchObject({ isOpen: true, letters: [{ pupil: ana }, { pupil: bia }] });
});

test("after a restart the same key gets the same room and code, and an old cursor skips and collects nothing", async () => {
  const before = await openRoom((await testServer()).caller);
  const pupil = newSecret();
  await before.post(pupil, "one");
  const { cursor } = (await before.read()).body;
  const { caller } = await testServer();
  expect(refusal(await caller.ask("POST", `rooms/${before.room}/letters`, { pupil }))).toEqual([404, "no-room"]);
  const after = await openRoom(caller, { key: before.key });
  expect([after.room, after.code]).toEqual([before.room, before.code]);
  await after.post(pupil, "two", 2);
  expect((await after.read(cursor)).body.letters).toMatchObject([{ text: "two" }]);
  expect((await after.post(pupil)).body.held).toMatchObject([{ isCollected: false }]);
});

test("a key always gives this id and code, and the next code of its series if that is taken", () => {
  const room = roomIdOf("0".repeat(32));
  const first = codeFor(room, () => false);
  expect([room, first, codeFor(room, (code) => code === first)]).toMatchInlineSnapshot(`
    [
      "a53dbb38914b253994d0c1537788298c",
      "R4PT4M",
      "K44MRM",
    ]
  `);
});

test("a closed room takes nothing more, until its teacher opens it again with all that it had", async () => {
  const { caller } = await testServer();
  const { key, code, post, read, close } = await openRoom(caller);
  const pupil = newSecret();
  await post(pupil, "in time");
  expect((await close()).body).toMatchObject({ isOpen: false, letters: [{ text: "in time" }] });
  expect((await post(pupil, "late", 2)).body).toMatchObject({ isOpen: false, held: [{ revision: 1 }] });
  expect(refusal(await caller.ask("GET", `room-codes/${code}`))).toEqual([410, "room-closed"]);
  expect((await openRoom(caller, { key, lesson: "with one more name" })).opened.status).toBe(200);
  expect((await caller.ask("GET", `room-codes/${code}`)).body.lesson).toBe("with one more name");
  expect((await read()).body).toMatchObject({ isOpen: true, letters: [{ text: "in time" }] });
});

test("a room is forgotten some hours after it opened, or some minutes after it closed", async () => {
  const { caller, clock } = await testServer();
  const [open, closed] = [await openRoom(caller), await openRoom(caller)];
  await open.post(newSecret(), "answers");
  await closed.close();
  const statuses = async () => [(await open.read()).status, (await closed.read()).status];
  clock.now += ROOM_TIMES.keptClosedMs - 1;
  expect(await statuses()).toEqual([200, 200]);
  clock.now += 1;
  expect(await statuses()).toEqual([200, 404]);
  clock.now += ROOM_TIMES.keptMs - ROOM_TIMES.keptClosedMs;
  expect(await statuses()).toEqual([404, 404]);
  expect((await (await openRoom(caller, { key: open.key })).read()).body.letters).toEqual([]);
});

test("rooms are limited for an address and for the server, and only a room that loses nothing gives way", async () => {
  const { caller, clock } = await testServer({ TRUSTED_PROXIES: "loopback" });
  const openFrom = (address) => openRoom(caller, { headers: from(address) });
  const rooms = [];
  while (rooms.length < ROOM_LIMITS.roomsPerAddress) rooms.push(await openFrom("192.0.2.1"));
  expect((await openFrom("192.0.2.1")).opened.body.message).toMatch(/^One address can have up to 80 rooms/);
  while (rooms.length < ROOM_LIMITS.rooms) rooms.push(await openFrom("192.0.2.2"));
  expect(new Set(rooms.map(({ code }) => readCode(code).code)).size).toBe(ROOM_LIMITS.rooms);
  expect(refusal((await openFrom("192.0.2.3")).opened)).toEqual([429, "too-many-rooms"]);

  await rooms[0].post(newSecret(), "unread");
  clock.now += ROOM_TIMES.abandonedMs;
  await rooms[1].read();
  expect((await openFrom("192.0.2.3")).opened.status).toBe(201);
  expect(await Promise.all(rooms.slice(0, 4).map(async ({ read }) => (await read()).status))).toEqual([
    200, 200, 404, 200,
  ]);
});

test.each([
  ["pupils", ROOM_LIMITS.pupils, 1, 1, "100 pupils"],
  ["letters of one pupil", ROOM_LIMITS.lettersPerPupil, 1000, 1, "40 letters from each pupil"],
  ["letters", ROOM_LIMITS.lettersPerRoom, 20, 1, "400 letters"],
  ["characters", ROOM_LIMITS.roomLength / ROOM_LIMITS.letterLength, 1, ROOM_LIMITS.letterLength, "160000 characters"],
])(
  "a room that is full of %s refuses one more, and still takes answers from those inside",
  (_, most, each, length, limit) => {
    const room = new Room({ id: "", code: "", network: "", lesson: "" }, () => 0);
    const post = (index, revision = 1) =>
      room.post({
        pupil: `${Math.floor(index / each)}`,
        letter: { topic: `${index}`, revision, text: "x".repeat(length) },
      });
    for (let index = 0; index < most; index++) post(index);
    expect(() => post(most)).toThrow(`A room holds up to ${limit}`);
    expect(post(0, 2).held[0].revision).toBe(2);
  },
);

test("a lesson or a letter that is too long, and a request that is no letter, are refused and change nothing", async () => {
  const { caller } = await testServer();
  const lessonOf = async (length) => (await openRoom(caller, { lesson: "ç".repeat(length) })).opened;
  expect((await lessonOf(ROOM_LIMITS.lessonLength)).status).toBe(201);
  expect(refusal(await lessonOf(ROOM_LIMITS.lessonLength + 1))).toEqual([413, "too-large"]);
  const { room, post, read } = await openRoom(caller);
  expect(refusal(await post(newSecret(), "x".repeat(ROOM_LIMITS.letterLength + 1)))).toEqual([413, "too-large"]);
  for (const body of [
    "",
    "{",
    [],
    { pupil: "Ana" },
    { pupil: newSecret(), letter: { topic: "a", revision: 0, text: "" } },
  ])
    expect(refusal(await caller.ask("POST", `rooms/${room}/letters`, body))).toEqual([400, "bad-request"]);
  expect((await read()).body).toMatchObject({ letters: [], present: [] });
});

test("a changed posting is either refused or held", () => {
  const room = new Room({ id: "", code: "", network: "", lesson: "" }, () => 0);
  const pupil = "a".repeat(32);
  checkMutations({
    samples: [{ pupil }, { pupil, letter: { topic: "game-1", revision: 3, text: "answers" } }],
    parse: (value) => checked(POSTING, value, "body"),
    use: (posting) => expect(room.post(posting).held.length).toBeGreaterThanOrEqual(posting.letter ? 1 : 0),
    isRefusal: (error) => error instanceof Refusal,
    runs: 300,
  });
});

test("only wrong codes count against an address, and too many stop its joining but not its playing", async () => {
  const { caller } = await testServer({ TRUSTED_PROXIES: "loopback" });
  const { code, post } = await openRoom(caller);
  const wrong = code === "CCCCCC" ? "DDDDDD" : "CCCCCC";
  const tryMany = async (tried, count) =>
    new Set(
      await Promise.all(
        Array.from({ length: count }, async () => (await caller.ask("GET", `room-codes/${tried}`)).status),
      ),
    );
  expect(await tryMany(wrong, ROOM_LIMITS.wrongCodesPerMinute - 1)).toEqual(new Set([404]));
  expect(await tryMany(code, 80)).toEqual(new Set([200]));
  expect(await tryMany(wrong, 1)).toEqual(new Set([404]));
  const shutOut = await caller.ask("GET", `room-codes/${code}`);
  expect(refusal(shutOut)).toEqual([429, "rate-limited"]);
  expect(Number(shutOut.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await post(newSecret(), "answers")).status).toBe(200);
  expect((await caller.ask("GET", `room-codes/${code}`, undefined, from("192.0.2.9"))).status).toBe(200);
});

test("a teacher at the server's own machine learns that nobody else can reach it, and one behind a proxy learns nothing", async () => {
  const { caller } = await testServer();
  expect((await openRoom(caller)).opened.body.addresses).toEqual([]);
  expect((await openRoom(caller, { headers: from("192.0.2.1") })).opened.body).not.toHaveProperty("addresses");
});

test("a page on an allowed site may send a teacher's key", async () => {
  const { caller } = await testServer({ ALLOWED_ORIGINS: "https://games.example.org" });
  const { headers } = await caller.ask("OPTIONS", "rooms", undefined, {
    Origin: "https://games.example.org",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization",
  });
  expect(headers.get("access-control-allow-origin")).toBe("https://games.example.org");
  expect(headers.get("access-control-allow-headers")).toBe("authorization");
});

test("a server that hides Ilha das Frações has no rooms", async () => {
  const { caller } = await testServer({ GAMES: "snake" });
  expect(refusal((await openRoom(caller)).opened)).toEqual([404, "not-found"]);
});

test("a room is closed to a pupil whom the teacher has removed, until she is let back in", async () => {
  const { caller } = await testServer();
  const { key, post, read } = await openRoom(caller);
  const [ana, bia] = [newSecret(), newSecret()];
  const remove = (removed, by = key) => caller.ask("POST", "rooms", { lesson: "a lesson", removed }, as(by));
  const texts = async () => (await read()).body.letters.map(({ text }) => text);
  await post(ana, "before");
  await remove([ana]);
  await remove([bia], newSecret());
  expect((await post(ana, "after", 2)).body).toMatchObject({ isOpen: false, isRemoved: true, held: [{ revision: 1 }] });
  expect((await post(bia, "hers")).body.isOpen).toBe(true);
  expect(await texts()).toEqual(["before", "hers"]);
  await remove([]);
  expect((await post(ana, "after", 2)).body.isOpen).toBe(true);
  expect(await texts()).toEqual(["after", "hers"]);
  expect(refusal(await remove(["Ana"]))).toEqual([400, "bad-request"]);
});

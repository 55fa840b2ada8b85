import { RoomClient } from "@core/room-protocol/client";
import { ROOM_TIMES } from "@core/room-protocol/limits";
import { stubStorage } from "@core/shell/store-contract";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { decodeHandIn } from "../../hand-in/code.ts";
import { JOINED_ROOMS_KEY } from "../has-joined.ts";

const [ROOM, OTHER_ROOM] = ["a".repeat(32), "b".repeat(32)];
const LESSON = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

let storage = new Map();
/** Each posting that got through. The teacher collects it at once. */
let posts = [];
let isOnline = true;

beforeEach(() => {
  vi.useFakeTimers();
  storage = stubStorage({});
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { addEventListener() {} });
  posts = [];
  isOnline = true;
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const client = new RoomClient(async ({ path, body }) => {
  if (!isOnline) throw new Error("offline");
  const posting = { room: path.split("/")[1], ...JSON.parse(body) };
  posts.push(posting);
  const hers = posts.filter(({ pupil, letter }) => pupil === posting.pupil && letter);
  return JSON.stringify({ isOpen: true, held: hers.map(({ letter }) => ({ ...letter, isCollected: true })) });
});

/** Opens the page afresh, on the same storage. */
async function page(now = Date.now()) {
  vi.clearAllTimers();
  vi.setSystemTime(now);
  vi.resetModules();
  const [{ Sender }, children, { putInOutbox }] = [
    await import("./sender.ts"),
    await import("../../children/children.ts"),
    await import("../../pupil/outbox.ts"),
  ];
  const sender = new Sender(client, () => {});
  sender.setPlaying(undefined);
  return {
    sender,
    children,
    plays(name, picks, lesson = LESSON) {
      const child = children.chooseChild(name);
      const play = { seed: lesson, isOver: false, picks, seconds: [1] };
      putInOutbox(child.id, "", { lesson, name, startedAt: 0, play });
      sender.setPlaying({ child, lesson });
    },
  };
}

/** The latest picks that a room has had of each pupil. */
async function received(wanted = ROOM) {
  await vi.advanceTimersByTimeAsync(5000);
  const games = posts.filter(({ room, letter }) => room === wanted && letter?.topic.startsWith("game-"));
  return Object.fromEntries(
    games.map(({ letter }) => decodeHandIn(letter.text).handIn).map(({ name, play }) => [name, play.picks]),
  );
}

test("a room gets the lesson's games of those who sit down in it, and nothing of other lessons or other children", async () => {
  const { sender, plays } = await page();
  plays("Ana", [1]);
  plays("Bia", [2]);
  plays("Bia", [0, 0], 99);
  sender.setPlaying(undefined);
  sender.join(ROOM, LESSON);
  expect([await received(), posts]).toEqual([{}, []]);
  plays("Bia", [2, 0]);
  plays("Bia", [0, 0, 0], 99);
  expect(await received()).toEqual({ Bia: [2, 0] });
  expect(sender.status).toBeUndefined();
});

test("what earlier children left unsent goes on the next visit, and then only the child who is playing is heard from", async () => {
  const first = await page();
  first.sender.join(ROOM, LESSON);
  isOnline = false;
  first.plays("Ana", [1, 0]);
  first.plays("Bia", [2]);
  expect(await received()).toEqual({});
  isOnline = true;
  const second = await page();
  expect(await received()).toEqual({ Ana: [1, 0], Bia: [2] });
  second.plays("Bia", [2, 0]);
  expect(await received()).toEqual({ Ana: [1, 0], Bia: [2, 0] });
  const { pupil: bia } = posts.at(-1);
  expect(new Set(posts.map(({ pupil }) => pupil)).size).toBe(2);
  posts.length = 0;
  await vi.advanceTimersByTimeAsync(3 * ROOM_TIMES.heartbeatMs);
  expect(new Set(posts.map(({ pupil }) => pupil))).toEqual(new Set([bia]));
});

test("a new room for the same lesson takes over, and gets her games from the start", async () => {
  const { sender, plays } = await page();
  sender.join(ROOM, LESSON);
  plays("Ana", [1]);
  await received();
  sender.join(OTHER_ROOM, LESSON);
  expect(await received(OTHER_ROOM)).toEqual({ Ana: [1] });
  plays("Ana", [1, 0]);
  expect([await received(), await received(OTHER_ROOM)]).toEqual([{ Ana: [1] }, { Ana: [1, 0] }]);
});

test("a room is forgotten after its day, or after a week if it is still owed answers", async () => {
  const { sender, plays } = await page();
  sender.join(ROOM, LESSON);
  plays("Ana", [1]);
  await received();
  isOnline = false;
  sender.join(OTHER_ROOM, 99);
  plays("Ana", [2], 99);
  const roomsAfter = async (days) => {
    await page(Date.now() + days * DAY_MS);
    return JSON.parse(storage.get(JOINED_ROOMS_KEY)).data.map(({ room }) => room);
  };
  expect(await roomsAfter(7)).toEqual([OTHER_ROOM]);
  expect(await roomsAfter(2)).toEqual([]);
});

test("a child who deletes her data leaves no letter behind, and nothing more is sent for her", async () => {
  const { sender, plays, children } = await page();
  sender.join(ROOM, LESSON);
  isOnline = false;
  plays("Florisbela", [1]);
  expect(storage.get(JOINED_ROOMS_KEY)).toContain("Florisbela");
  children.removeChild(children.currentChild().id);
  sender.setPlaying(undefined);
  isOnline = true;
  expect(await received()).toEqual({});
  expect(storage.get(JOINED_ROOMS_KEY)).not.toMatch(/Florisbela|ILHA/);
});

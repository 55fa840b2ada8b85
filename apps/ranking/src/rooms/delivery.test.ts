// The pupil's outbox and the teacher's inbox, against the real routes, over a network that a test can break.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Dice, seedRandom } from "@core/kit";
import { overHttp, RoomClient } from "@core/room-protocol/client";
import { Inbox } from "@core/room-protocol/inbox";
import { ROOM_LIMITS } from "@core/room-protocol/limits";
import { Outbox } from "@core/room-protocol/outbox";
import { newSecret } from "@core/room-protocol/secret";
import { expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../refusal.ts";
import { lettersInMemory } from "../testing/letters.ts";
import { launch } from "../testing/process.ts";
import { scratchFolder } from "../testing/test-server.ts";
import { roomIdOf } from "./codes.ts";
import { Rooms } from "./rooms.ts";

/** The server's rooms with no HTTP, so that hours of a lesson can pass on a fake clock. */
function fakeServer() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const server = {
    rooms: new Rooms(),
    fault: () => "none",
    restart: () => Object.assign(server, { rooms: new Rooms() }),
  };
  async function answer({ path, key, body = "{}" }) {
    const [, id, action, after] = /^rooms\/?(\w*)\/?(\w*)(?:\?after=(.*))?$/.exec(path);
    if (id === "") {
      const { room } = server.rooms.open(key, JSON.parse(body).lesson, "");
      return { room: room.id, code: room.code };
    }
    const room = server.rooms.withId(id);
    if (action === "close") room.close();
    return key ? room.read(after) : room.post(JSON.parse(body));
  }
  const client = new RoomClient(async (call) => {
    const fault = server.fault();
    if (fault === "request lost") throw new Error(fault);
    if (fault === "login page") return "<html>Entre no Wi-Fi</html>";
    const reply = await answer(call).catch((error) => {
      if (error instanceof Refusal) return { error: error.code, message: error.message };
      throw error;
    });
    if (fault === "slow") await new Promise((resolve) => setTimeout(resolve, 3000));
    if (fault === "reply lost") throw new Error(fault);
    return JSON.stringify(reply);
  });
  return { server, client };
}

function teacherAt(client) {
  const teacher = { key: newSecret(), has: new Map(), canStore: true, inbox: undefined, reload };
  function reload() {
    teacher.inbox?.stop();
    teacher.inbox = new Inbox({
      client,
      key: teacher.key,
      lesson: "a lesson",
      onOpened() {},
      onProblem() {},
      onMail({ letters }) {
        for (const letter of teacher.canStore ? letters : []) {
          const place = `${letter.pupil} ${letter.topic}`;
          if (letter.revision > (teacher.has.get(place)?.revision ?? 0)) teacher.has.set(place, letter);
        }
        return teacher.canStore;
      },
    });
  }
  reload();
  onTestFinished(() => teacher.inbox.stop());
  return teacher;
}

function pupilOf(client, { key }) {
  const pupil = { token: newSecret(), store: lettersInMemory(), outbox: undefined, reload };
  function reload() {
    pupil.outbox?.stop();
    pupil.outbox = new Outbox({ client, room: roomIdOf(key), pupil: pupil.token, store: pupil.store });
  }
  reload();
  onTestFinished(() => pupil.outbox.stop());
  return pupil;
}

const texts = (teacher) => Object.fromEntries(Array.from(teacher.has, ([place, { text }]) => [place, text]));

test.each([1, 2, 3, 4, 5, 6])(
  "through lost requests, lost replies, reloads and restarts, the teacher ends with exactly what was written (seed %i)",
  async (seed) => {
    const { server, client } = fakeServer();
    const dice = new Dice(seedRandom(seed));
    const faults = ["none", "none", "none", "slow", "request lost", "reply lost", "login page"];
    server.fault = () => dice.pick(faults);
    const teacher = teacherAt(client);
    const pupils = Array.from({ length: 5 }, () => pupilOf(client, teacher));
    const written = {};
    const write = (pupil, turn) => {
      const topic = dice.pick(["a", "b", "c"]);
      written[`${pupil.token} ${topic}`] = `answer ${turn}`;
      pupil.outbox.write(topic, `answer ${turn}`);
    };
    const happenings = [...Array(12).fill(write), (pupil) => pupil.reload(), teacher.reload, server.restart];
    for (let turn = 0; turn < 200; turn++) {
      dice.pick(happenings)(dice.pick(pupils), turn);
      await vi.advanceTimersByTimeAsync(dice.pick([0, 50, 400, 3000]));
      // No child is ever told that the teacher has what she has not.
      for (const { token, store } of pupils)
        for (const { topic, text } of store.read().filter(({ isCollected }) => isCollected))
          expect(teacher.has.get(`${token} ${topic}`)?.text).toBe(text);
    }
    server.restart();
    server.fault = () => "none";
    await vi.advanceTimersByTimeAsync(30_000);
    expect(texts(teacher)).toEqual(written);
    expect(pupils.map(({ outbox }) => outbox.status)).toEqual(
      Array(5).fill({ reached: "teacher", problem: undefined }),
    );
  },
);

test("a pupil is told how far her answers have got", async () => {
  const { server, client } = fakeServer();
  const teacher = teacherAt(client);
  const { outbox } = pupilOf(client, teacher);
  const after = async (change) => {
    change();
    await vi.advanceTimersByTimeAsync(20_000);
    return outbox.status;
  };
  server.fault = () => "request lost";
  expect(await after(() => outbox.write("a", "1"))).toEqual({ reached: "device", problem: "unreachable" });
  teacher.canStore = false;
  expect(await after(() => (server.fault = () => "none"))).toEqual({ reached: "server", problem: undefined });
  teacher.inbox.stop();
  expect(await after(server.restart)).toEqual({ reached: "device", problem: "no-room" });
  teacher.canStore = true;
  expect(await after(teacher.reload)).toEqual({ reached: "teacher", problem: undefined });
  outbox.write("a", "2");
  await vi.advanceTimersByTimeAsync(0);
  expect(await after(() => teacher.inbox.close())).toEqual({ reached: "teacher", problem: "room-closed" });
  expect(await after(() => outbox.write("a", "3"))).toEqual({ reached: "device", problem: "room-closed" });
  expect(await after(teacher.reload)).toEqual({ reached: "teacher", problem: undefined });
  expect(Object.values(texts(teacher))).toEqual(["3"]);
});

test("a device whose storage fell behind still gets its next answer through", async () => {
  const { client } = fakeServer();
  const teacher = teacherAt(client);
  const pupil = pupilOf(client, teacher);
  pupil.outbox.write("a", "1");
  const stored = pupil.store.read();
  for (const text of ["2", "3"]) pupil.outbox.write("a", text);
  await vi.advanceTimersByTimeAsync(1000);
  pupil.store.update(() => stored);
  pupil.reload();
  pupil.outbox.write("a", "4");
  await vi.advanceTimersByTimeAsync(1000);
  expect(Object.values(texts(teacher))).toEqual(["4"]);
});

test("the real server passes on the letters after one that is too large, and writes none of them to its log or its disk", async () => {
  const DATA_DIR = scratchFolder();
  const server = await launch({ DATA_DIR });
  onTestFinished(() => server.stop("SIGKILL"));
  let log = server.greeting;
  for (const stream of [server.child.stdout, server.child.stderr]) stream.on("data", (chunk) => (log += chunk));
  const transport = overHttp(`${server.url}api`);
  const client = new RoomClient(transport);
  const teacher = teacherAt(client);
  const { outbox } = pupilOf(client, teacher);
  outbox.write("a", "Florisbela ".repeat(ROOM_LIMITS.letterLength));
  outbox.write("b", "Florisbela answered");
  await transport({ path: `rooms/${roomIdOf(teacher.key)}/letters`, body: "{Florisbela", patienceMs: 20_000 });
  await expect.poll(() => Object.values(texts(teacher))).toEqual(["Florisbela answered"]);
  expect(outbox.status).toEqual({ reached: "device", problem: "too-large" });
  await server.stop();
  const files = readdirSync(DATA_DIR).map((name) => readFileSync(join(DATA_DIR, name), "latin1"));
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((text) => text.includes("Florisbela"))).toEqual([]);
  expect(log).toBe(server.greeting);
});

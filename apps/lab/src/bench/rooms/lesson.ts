import { setTimeout } from "node:timers/promises";
import { lettersInMemory } from "@core/ranking/testing/letters";
import { Inbox } from "@core/room-protocol/inbox";
import type { Opened } from "@core/room-protocol/messages";
import { Outbox } from "@core/room-protocol/outbox";
import { newSecret } from "@core/room-protocol/secret";
import { Device } from "./device.ts";

/** Several times a real class's pace, where a question takes ten seconds or more. */
export const PACE = { joiningMs: 5000, answers: 10, answerMs: 3000 };
const LENGTHS = { lesson: 4000, letter: 250 };
/** The whole school shares it. */
const ADDRESS = "192.0.2.1";
/** An answer that has not come by this long after the last was given counts as lost. */
const GRACE_MS = 15_000;

/**
 * One class plays one lesson, through the same inbox and outboxes as the pages, each on a connection of its own.
 * Resolves to the milliseconds from each answer to the teacher's having it, which is infinite for a lost one.
 */
export async function playLesson(url: string, pupils: number): Promise<number[]> {
  const devices: Device[] = [];
  const ends: { stop(): void }[] = [];
  const newDevice = (): Device => {
    const device = new Device(url, ADDRESS);
    devices.push(device);
    return device;
  };
  /** When each pupil gave each answer, and how many have arrived. */
  const given = new Map<string, { times: number[]; arrived: number }>();
  const delays: number[] = [];

  const { code } = await new Promise<Opened>((onOpened) => {
    const inbox = new Inbox({
      client: newDevice().client,
      key: newSecret(),
      lesson: "x".repeat(LENGTHS.lesson),
      onOpened,
      onProblem: (): undefined => undefined,
      onMail({ letters }): boolean {
        for (const { pupil, text } of letters) {
          const answers = given.get(pupil);
          // A letter holds every answer so far.
          while (answers && answers.arrived < Number.parseInt(text, 10))
            delays.push(performance.now() - (answers.times[answers.arrived++] ?? Number.NaN));
        }
        return true;
      },
    });
    ends.push(inbox);
  });

  async function play(): Promise<void> {
    await setTimeout(Math.random() * PACE.joiningMs);
    const { client } = newDevice();
    const { reply, problem } = await client.find(code);
    if (!reply) throw new Error(`A pupil could not join: ${problem}`);
    const [pupil, times] = [newSecret(), [] as number[]];
    given.set(pupil, { times, arrived: 0 });
    const outbox = new Outbox({ client, room: reply.room, pupil, store: lettersInMemory() });
    ends.push(outbox);
    outbox.write("name", "0 ".padEnd(40, "x"));
    while (times.length < PACE.answers) {
      await setTimeout((0.5 + Math.random()) * PACE.answerMs);
      outbox.write("game", `${times.push(performance.now())} `.padEnd(LENGTHS.letter, "x"));
    }
    outbox.hurry();
  }

  try {
    await Promise.all(Array.from({ length: pupils }, play));
    const [expected, deadline] = [pupils * PACE.answers, performance.now() + GRACE_MS];
    while (delays.length < expected && performance.now() < deadline) await setTimeout(100);
    return [...delays, ...Array(expected - delays.length).fill(Number.POSITIVE_INFINITY)];
  } finally {
    for (const end of ends) end.stop();
    for (const device of devices) device.close();
  }
}

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOM_LIMITS } from "@core/room-protocol/limits";
import { newSecret } from "@core/room-protocol/secret";
import { percentile } from "../../percentile.ts";
import { progress } from "../../report.ts";
import { launchGauged } from "../gauged-server.ts";
import { inParallel } from "../ranking/load.ts";
import type { Section } from "../section.ts";
import { Device } from "./device.ts";
import { PACE, playLesson } from "./lesson.ts";

const TARGET = { slowestMs: 1000, megabytes: 200 };
const SCHOOL = { classes: 50, pupils: 40 };
const ROOMS_FILLED_AT_ONCE = 10;

/** A whole school's lessons at once, and then a server with every room as full as the limits allow. */
export async function benchRooms(): Promise<Section> {
  progress(`playing ${SCHOOL.classes} classes of ${SCHOOL.pupils}`);
  const school = await onServer((url) =>
    Promise.all(Array.from({ length: SCHOOL.classes }, () => playLesson(url, SCHOOL.pupils))),
  );
  progress("filling every room");
  const indices = Array.from({ length: ROOM_LIMITS.rooms }, (_, index) => index);
  const full = await onServer((url) => inParallel(indices, ROOMS_FILLED_AT_ONCE, (index) => fillRoom(url, index)));

  const delays = school.result.flat();
  const [medianMs, p99Ms, slowestMs] = [percentile(delays, 0.5), percentile(delays, 0.99), percentile(delays, 1)];
  const lost = delays.filter((ms) => !Number.isFinite(ms)).length;
  const { megabytes } = school;
  return {
    results: [
      { ...SCHOOL, answers: delays.length, lost, medianMs, p99Ms, slowestMs, megabytes, fullMegabytes: full.megabytes },
    ],
    lines: [
      `Live rooms: ${SCHOOL.classes} classes of ${SCHOOL.pupils} behind one address, each pupil answering every ${PACE.answerMs / 1000} s`,
      `${delays.length} answers, ${lost} lost. To the teacher in ${medianMs.toFixed(0)} ms at the median, ${p99Ms.toFixed(0)} at p99 and ${slowestMs.toFixed(0)} at most`,
      `At most ${megabytes.toFixed(0)} MB of memory, and ${full.megabytes.toFixed(0)} MB with all ${ROOM_LIMITS.rooms} rooms full`,
    ],
    overBudget: [
      ...(slowestMs < TARGET.slowestMs ? [] : ["live answers"]),
      ...(Math.max(megabytes, full.megabytes) < TARGET.megabytes ? [] : ["live rooms' memory"]),
    ],
  };
}

async function onServer<Result>(
  work: (url: string) => Promise<Result>,
): Promise<{ result: Result; megabytes: number }> {
  const dataDir = await mkdtemp(join(tmpdir(), "fliperama-"));
  const server = await launchGauged(dataDir);
  try {
    return { result: await work(server.url), megabytes: await server.megabytes() };
  } finally {
    await server.stop("SIGKILL");
    await rm(dataDir, { recursive: true });
  }
}

/** The most pupils, letters and text, in a character that takes two bytes of memory. */
async function fillRoom(url: string, index: number): Promise<void> {
  const { pupils, lettersPerRoom, roomLength } = ROOM_LIMITS;
  const device = new Device(url, `192.0.2.${index}`);
  const text = "⅓".repeat(Math.floor(roomLength / lettersPerRoom));
  const tokens = Array.from({ length: pupils }, newSecret);
  const { reply, problem } = await device.client.open(newSecret(), "");
  if (!reply) throw new Error(`A room could not be opened: ${problem}`);
  for (let round = 0; round < lettersPerRoom / pupils; round++)
    for (const pupil of tokens) {
      const letter = { topic: `${round}`.padEnd(32, "x"), revision: Date.now(), text };
      const posted = await device.client.post(reply.room, { pupil, letter });
      if (posted.problem) throw new Error(`A room refused a letter within its limits: ${posted.problem}`);
    }
  device.close();
}

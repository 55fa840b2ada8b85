import { setTimeout } from "node:timers/promises";
import { Line } from "@core/ranking/testing/line";
import type { Replay } from "@core/snake";
import { progress, table } from "../../report.ts";
import { checkouts } from "../checkouts.ts";
import type { Section } from "../section.ts";
import { CLASS, type ClassResult, isWellServed, sendClass } from "./classroom.ts";
import { inParallel, nthAddress } from "./load.ts";
import { recordRuns } from "./runs.ts";
import { Subject } from "./subject.ts";

const TARGET = { megabytes: 200, closedSeconds: 40 };
/** After this long, sockets that are still open are no longer waited for. */
const LONGEST_WAIT_MS = 80_000;
const AT_ONCE = 100;

interface Flood {
  readonly sockets: number;
  /** Of a body whose last byte never comes. With none, not even headers are sent. */
  readonly bytes: number;
}

const FLOODS: readonly Flood[] = [
  { sockets: 1000, bytes: 255_000 },
  { sockets: 5000, bytes: 2500 },
  { sockets: 5000, bytes: 0 },
];

interface Result extends ClassResult {
  readonly megabytes: number;
  /** From when the last was opened. Null if some stayed open. */
  readonly closedSeconds: number | null;
}

/** What uploads that never end, and sockets that never speak, cost the server and a class. */
export async function benchUploads(beside?: string): Promise<Section> {
  const folders = checkouts(beside);
  const runs = recordRuns("journey");
  const results = [];
  for (const flood of FLOODS) {
    for (const checkout of folders) {
      const what = flood.bytes > 0 ? `uploads that stop at ${flood.bytes / 1000} kB` : "silent sockets";
      const name = `${flood.sockets} ${what}${checkout ? ` (${checkout})` : ""}`;
      progress(name);
      const subject = await Subject.start(checkout);
      results.push({ name, checkout, ...(await measure(subject, flood, runs).finally(() => subject.stop())) });
    }
  }
  const isOver = ({ megabytes, closedSeconds, ...served }: Result): boolean =>
    !isWellServed(served) ||
    megabytes > TARGET.megabytes ||
    closedSeconds === null ||
    closedSeconds > TARGET.closedSeconds;
  return {
    results,
    lines: table([
      ["Unfinished requests", "MB", "seconds to close all", `ranked meanwhile, of ${CLASS.pupils}`, "in seconds"],
      ...results.map(({ name, megabytes, closedSeconds, ranked, seconds }) => [
        name,
        megabytes.toFixed(0),
        closedSeconds?.toFixed(0) ?? `over ${LONGEST_WAIT_MS / 1000}`,
        ranked,
        seconds.toFixed(2),
      ]),
    ]),
    overBudget: results.filter((result) => !result.checkout && isOver(result)).map(({ name }) => name),
  };
}

async function measure(subject: Subject, { sockets, bytes }: Flood, runs: (index: number) => Replay): Promise<Result> {
  const part = " ".repeat(bytes);
  const lines = await inParallel([...Array(sockets).keys()], AT_ONCE, async (index) => {
    const line = await Line.to(subject.server.url);
    if (bytes > 0) await line.beginScore(bytes + 1, part, nthAddress(index));
    return line;
  });
  const start = performance.now();
  const closed = Promise.race([
    Promise.all(lines.map((line) => line.closed)).then(() => (performance.now() - start) / 1000),
    setTimeout(LONGEST_WAIT_MS, null, { ref: false }),
  ]);
  const served = await sendClass(subject, runs);
  return { ...served, closedSeconds: await closed, megabytes: await subject.server.megabytes() };
}

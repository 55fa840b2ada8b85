import { setTimeout } from "node:timers/promises";
import { finishedRun } from "@core/ranking/testing/runs";
import { createReplay, MAX_REPLAY_STEPS, parseReplay, type Replay } from "@core/snake";
import { progress, table } from "../../report.ts";
import { checkouts } from "../checkouts.ts";
import type { Section } from "../section.ts";
import { CLASS, type ClassResult, isWellServed, sendClass } from "./classroom.ts";
import { RUN_STEPS, recordRuns } from "./runs.ts";
import { Subject } from "./subject.ts";

const MOST_MEGABYTES = 200;

interface Sender {
  readonly name: string;
  /** How many it has sent when the class sends its runs. It goes on meanwhile, unless they were a burst. */
  readonly count: number;
  readonly betweenMs: number;
  readonly isSameRun: boolean;
}

/** Four a second is under the rate limit, with room for the class. */
const SENDERS: readonly Sender[] = [
  { name: "One run, 4 times a second", count: 40, betweenMs: 250, isSameRun: true },
  { name: "4 new runs a second", count: 40, betweenMs: 250, isSameRun: false },
  { name: "135 runs at once", count: 135, betweenMs: 0, isSameRun: false },
];
const ADDRESSES = { "another address": "203.0.113.1", "the class's address": CLASS.address };

/** How a class fares while somebody sends the longest Journeys that there can be. */
export async function benchFairness(beside?: string): Promise<Section> {
  const folders = checkouts(beside);
  progress("recording runs");
  const [runs, longest] = [recordRuns("journey"), longestJourney()];
  const results = [];
  for (const sender of SENDERS) {
    for (const [from, address] of Object.entries(ADDRESSES)) {
      for (const checkout of folders) {
        const name = `${sender.name}, from ${from}${checkout ? ` (${checkout})` : ""}`;
        progress(name);
        const subject = await Subject.start(checkout);
        try {
          const result = await besideSender(subject, sender, address, longest, () => sendClass(subject, runs));
          results.push({ name, checkout, ...result, megabytes: await subject.server.megabytes() });
        } finally {
          await subject.stop();
        }
      }
    }
  }
  return {
    results,
    lines: [
      `${CLASS.pupils} Journeys of ${RUN_STEPS} steps from one address, beside a sender of ${MAX_REPLAY_STEPS}-step ones`,
      ...table([
        ["The sender", "ranked", "seconds", "MB"],
        ...results.map(({ name, ranked, seconds, megabytes }) => [
          name,
          ranked,
          seconds.toFixed(2),
          megabytes.toFixed(0),
        ]),
      ]),
    ],
    overBudget: results
      .filter((result) => !result.checkout && (!isWellServed(result) || result.megabytes > MOST_MEGABYTES))
      .map(({ name }) => `fairness (${name})`),
  };
}

/** It has not ended, so it is played to its last step, refused, and can be sent again. */
function longestJourney(): Replay {
  const { options, turns } = parseReplay(finishedRun({ seed: 1 }, MAX_REPLAY_STEPS - 200));
  return createReplay(options, turns.slice(0, -1));
}

async function besideSender(
  subject: Subject,
  { count, betweenMs, isSameRun }: Sender,
  address: string,
  replay: Replay,
  work: () => Promise<ClassResult>,
): Promise<ClassResult> {
  const first = subject.submission("Long", replay);
  const send = (): void => {
    // Those still waiting at the end are cut off with the server.
    subject.load.ask(address, "scores", isSameRun ? first : subject.submission("Long", replay)).catch(() => undefined);
  };
  if (betweenMs === 0) {
    for (let sent = 0; sent < count; sent++) send();
    // So that all have arrived.
    return setTimeout(500).then(work);
  }
  const timer = setInterval(send, betweenMs);
  await setTimeout(count * betweenMs);
  return work().finally(() => clearInterval(timer));
}

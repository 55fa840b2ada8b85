// What a worker thread runs. It is given every run at once, and decides for itself which to play next.
import { Refusal } from "./refusal.ts";
import type { Result, SentRun } from "./verify/check-run.ts";
import { VerificationQueue } from "./verify/queue.ts";

export interface Case {
  readonly run: SentRun;
  readonly address: string;
}

/** An error would lose its class on the way out of the thread, so a refusal travels as data. */
export type Ruling = { readonly result: Result } | Pick<Refusal, "code" | "message" | "waitSeconds">;

const queue = new VerificationQueue();

export default async function judge({ run, address }: Case): Promise<Ruling> {
  try {
    return { result: await queue.verify(run, address) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message, waitSeconds: error.waitSeconds };
  }
}

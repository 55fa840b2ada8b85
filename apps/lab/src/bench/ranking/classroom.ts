import { setTimeout } from "node:timers/promises";
import type { Replay } from "@core/snake";
import type { Subject } from "./subject.ts";

export const CLASS = { pupils: 40, address: "198.51.100.1", withinSeconds: 5 };
const PATIENCE_MS = 60_000;

export interface ClassResult {
  /** At the first attempt. */
  readonly ranked: number;
  /** Until the last pupil had an answer, or until all patience had gone. */
  readonly seconds: number;
}

/** A class behind one address sends its runs, all at once. */
export async function sendClass(subject: Subject, runs: (index: number) => Replay): Promise<ClassResult> {
  const bodies = Array.from({ length: CLASS.pupils }, (_, index) => subject.submission(`Aluno ${index}`, runs(index)));
  const start = performance.now();
  const late = setTimeout(PATIENCE_MS, undefined, { ref: false });
  const answers = await Promise.all(
    bodies.map((body) => Promise.race([subject.load.ask(CLASS.address, "scores", body).catch(() => undefined), late])),
  );
  return {
    ranked: answers.filter((answer) => answer?.status === 201).length,
    seconds: (performance.now() - start) / 1000,
  };
}

export function isWellServed({ ranked, seconds }: ClassResult): boolean {
  return ranked === CLASS.pupils && seconds <= CLASS.withinSeconds;
}

import { isDeepStrictEqual } from "node:util";
import type { Engine } from "@core/tooling/contract/engine";
import { type GoldenFile, type GoldenRun, hashRuns } from "@core/tooling/contract/golden";

/** A game to be pinned: its options, and the input of every step. */
export interface Script {
  readonly name: string;
  readonly options: object;
  readonly inputs: readonly object[];
}

/** The games of one file. `fields` are dotted paths, down to where a later release might add a field. */
export interface Suite {
  readonly fields: readonly string[];
  /** Parts of the state that only repeat an option, in a form that a later release may upgrade. */
  readonly exempt?: readonly string[];
  readonly scripts: readonly Script[];
}

export interface Recorder {
  readonly engine: Engine;
  /** Plays the games to pin under one version of the rules, by the name of their file. It throws if they miss a feature. */
  suites(rules: number): Record<string, Suite>;
}

/** The dotted paths of some fields of `owner`, which are given with spaces between them. */
export function within(owner: string, fields: string): string[] {
  return fields.split(" ").map((field) => `${owner}.${field}`);
}

/** Hashes a suite's games. Every part of the state must be among its fields, so that none can change unseen. */
export function record(engine: Engine, { fields, exempt = [], scripts }: Suite): GoldenFile {
  for (const { options } of scripts) {
    const missed = unpinned(engine.createGame(options), [...fields, ...exempt], "");
    if (missed.length > 0) throw new Error(`The golden runs would not pin ${missed.join(", ")}`);
  }
  const runs = scripts.map(({ name, options, inputs }) => ({ name, hash: "", options, inputs: shorten(inputs) }));
  const hashes = hashRuns(engine, { fields: [...fields], runs });
  return { fields: [...fields], runs: runs.map((run, index) => ({ ...run, hash: hashes[index] ?? "" })) };
}

/** One run to a line. */
export function formatGoldens({ fields, runs }: GoldenFile): string {
  return `{"fields":${JSON.stringify(fields)},"runs":[\n${runs.map((run) => JSON.stringify(run)).join(",\n")}\n]}\n`;
}

function unpinned(owner: object, fields: readonly string[], prefix: string): string[] {
  return Object.entries(owner).flatMap(([key, value]) => {
    const path = prefix + key;
    if (fields.includes(path)) return [];
    if (!fields.some((field) => field.startsWith(`${path}.`))) return [path];
    return value === null ? [] : unpinned(value, fields, `${path}.`);
  });
}

function shorten(inputs: readonly object[]): GoldenRun["inputs"] {
  const counted: GoldenRun["inputs"] = [];
  for (const input of inputs) {
    const last = counted.at(-1);
    if (last && isDeepStrictEqual(last[0], input)) last[1]++;
    else counted.push([input, 1]);
  }
  return counted;
}

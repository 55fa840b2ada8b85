// This file also runs inside browsers and QuickJS, so it imports nothing at run time.

/** As much of an engine as a golden run needs. */
interface Playable {
  createGame(options: object): object;
  advance(state: object, input: object): void;
}

/** A recorded game whose outcome must never change. */
export interface GoldenRun {
  name: string;
  options: object;
  /** Each input, and the number of steps in a row that it is given for. */
  inputs: [input: object, steps: number][];
  hash: string;
}

export interface GoldenFile {
  /** The state's public fields, as dotted paths. Fields added later leave the hashes as they are. */
  fields: string[];
  runs: GoldenRun[];
}

/** For each run, a 32-bit FNV-1a hash over the public fields after every step. */
export function hashRuns(engine: Playable, { fields, runs }: GoldenFile): string[] {
  const paths = fields.map((field) => field.split("."));
  return runs.map(({ options, inputs }) => {
    const state = engine.createGame(options);
    let hash = 0x811c9dc5;
    for (const [input, steps] of inputs) {
      for (let i = 0; i < steps; i++) {
        engine.advance(state, input);
        const text = JSON.stringify(paths.map((path) => path.reduce<unknown>(read, state)));
        for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
      }
    }
    return (hash >>> 0).toString(16).padStart(8, "0");
  });
}

/** The fields of something that is absent just now, such as an opponent, are null too. */
function read(parent: unknown, key: string): unknown {
  if (parent === null) return null;
  if (typeof parent !== "object" || !(key in parent)) throw new Error(`No state field "${key}"`);
  return Reflect.get(parent, key);
}

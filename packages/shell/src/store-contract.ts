// For tests: what every format in local storage is held to.
import { checkMutations } from "@core/tooling/contract/mutation";
import { samplesOf, storageKeysOf, unsampledVersions } from "@core/tooling/contract/samples";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { type Format, Store } from "./store.ts";

interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

export interface FormatTrial<Data = unknown> {
  readonly format: Format<Data>;
  /** Samples that are not in one of the game's `local-storage.json` files. */
  readonly samples?: readonly Envelope[];
  /** Does what the game would with a value, and throws if it cannot. */
  use?(data: Data): void;
}

class Refused extends Error {}

/** Declares the tests of all of a game's formats. It fails if the game's source names a key that is not among them. */
export function describeFormats(game: string, trials: readonly FormatTrial[]): void {
  test("every key in use is tried here", () => {
    expect(trials.map(({ format }) => format.key).sort()).toEqual(storageKeysOf(game));
  });
  for (const trial of trials) describe(trial.format.key, () => testFormat(game, trial));
}

function testFormat(game: string, { format, use, samples: others = [] }: FormatTrial): void {
  const samples = [...storedSamples(game, format.key), ...others];

  test("every version has a sample", () => {
    const versions = samples.map(({ version }) => version);
    expect(unsampledVersions(format.upgrades, versions)).toEqual([]);
  });

  test("every sample opens whole, today and under a later version of another shape", () => {
    const later: Format<unknown> = {
      key: format.key,
      upgrades: [...format.upgrades, (moved: unknown): unknown => ({ moved })],
      schema: v.object({ moved: format.schema }),
      initial: null,
    };
    for (const sample of samples) {
      const data = openStored(format, sample);
      if (sample.version > format.upgrades.length) expect(data).toMatchObject(Object(sample.data));
      use?.(data);
      expect(openStored(later, sample)).toEqual({ moved: data });
    }
  });

  test("a changed save is refused and kept, or can be used and saved again", () => {
    checkMutations({
      samples,
      parse: (stored: unknown) => openStored(format, stored),
      isRefusal: (error: unknown) => error instanceof Refused,
      use(data: unknown): void {
        use?.(data);
        const again = openStored(format, { version: format.upgrades.length + 1, data });
        expect(JSON.stringify(again)).toBe(JSON.stringify(data));
      },
      runs: 400,
    });
  });
}

/** What the game's `local-storage.json` files hold under a key. */
export function storedSamples(game: string, key: string): Envelope[] {
  return samplesOf<Record<string, Envelope>>(game, "local-storage").flatMap((storage) => storage[key] ?? []);
}

/** Puts a map in place of local storage, holding each of `values` as JSON. */
export function stubStorage(values: Record<string, unknown>): Map<string, string> {
  const texts = new Map(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value) ?? ""]));
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => texts.get(key) ?? null,
    setItem: (key: string, text: string) => texts.set(key, text),
    removeItem: (key: string) => texts.delete(key),
  });
  return texts;
}

/** What a `Store` makes of a save. Throws if it reports a problem, once it is clear that the save was not lost. */
export function openStored<Data>(format: Format<Data>, stored: unknown): Data {
  const texts = stubStorage({ [format.key]: stored });
  const before = [...texts.values()];
  const problems: string[] = [];
  const { value } = new Store(format, (problem) => problems.push(problem));
  expect([...texts.values()]).toEqual(before);
  expect(problems).not.toContain("unavailable");
  if (problems.length > 0) throw new Refused(problems.join());
  return value;
}

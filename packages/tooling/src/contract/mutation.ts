// Whatever a parser accepts must be usable. Values that are nearly valid find the gaps, so these are made from valid ones.
import fc from "fast-check";
import { expect } from "vitest";

export interface ParserTrial<Parsed> {
  /** Valid values, as plain JSON. The more they differ, the more there is to swap between them. */
  readonly samples: readonly unknown[];
  parse(value: unknown): Parsed;
  /** Does what a user would with an accepted value, such as playing on and saving again. It throws if anything is wrong. */
  use(parsed: Parsed): void;
  /** Whether an error is the parser's proper way to refuse. By default, an `InputError`. */
  isRefusal?(error: unknown): boolean;
  readonly runs?: number;
}

type Path = readonly string[];

const ODD_NUMBERS = [0, 1, -1, 2, 0.5, 99, 1000, 86_400, 0x7fff_ffff, 0xffff_ffff, Number.MAX_SAFE_INTEGER];
const ODD_TEXTS = ["", " ", "x", "constructor", "__proto__", "toString", "1/0", "x".repeat(300)];
const ODD_VALUES = [null, true, false, 0, "x", [], {}];

/** Changes valid values in one to three places, and holds the parser to refusing each properly or accepting a usable one. */
export function checkMutations<Parsed>(trial: ParserTrial<Parsed>): void {
  const { samples, parse, use, isRefusal = isInputError, runs = 2000 } = trial;
  const seen = valuesByField(samples);
  const outcomes = { accepted: 0, refused: 0 };
  const choices = fc.array(fc.noBias(fc.nat()), { minLength: 4, maxLength: 4 });
  const changes = fc.array(choices, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.noBias(fc.nat(samples.length - 1)), changes, fc.context(), (sample, chosen, context) => {
      const root = { value: structuredClone(samples[sample]) };
      for (const choice of chosen) context.log(mutate(root, seen, choice));
      let parsed: Parsed;
      try {
        parsed = parse(root.value);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        outcomes.refused++;
        return;
      }
      outcomes.accepted++;
      use(parsed);
    }),
    { seed: 20261227, numRuns: runs },
  );
  expect(outcomes.accepted, "too few changed values were accepted to prove anything").toBeGreaterThan(runs / 50);
  expect(outcomes.refused, "no changed value was refused").toBeGreaterThan(0);
}

function isInputError(error: unknown): boolean {
  return error instanceof Error && error.name === "InputError";
}

/** Makes one change, and returns what it was. A field is drawn before a place, so that a long list does not crowd out the rest. */
function mutate(
  root: { value: unknown },
  seen: ReadonlyMap<string, unknown[]>,
  [field = 0, place = 0, kind = 0, variant = 0]: readonly number[],
): string {
  const path = nth(nth([...pathsByField(root.value).values()], field), place);
  const [key = "value", ...upward] = [...path].reverse();
  const owner = Object(path.length === 0 ? root : valueAt(root.value, upward.reverse()));
  const known = seen.get(fieldOf(path)) ?? [];
  const near = replacementsFor(owner[key]);
  const candidates = nth([near, near, known, known, known, ODD_VALUES, [undefined]], kind);
  const replacement = structuredClone(nth(candidates.length > 0 ? candidates : ODD_VALUES, variant));
  if (replacement !== undefined) owner[key] = replacement;
  else if (Array.isArray(owner)) owner.splice(Number(key), 1);
  else delete owner[key];
  return `${path.join(".")} = ${JSON.stringify(replacement)?.slice(0, 200)}`;
}

/** Values of the same type. */
function replacementsFor(value: unknown): readonly unknown[] {
  if (typeof value === "number") return [value + 1, value - 1, value * 2, value + 16, -value, ...ODD_NUMBERS];
  if (typeof value === "string") return [value.slice(0, -1), value + value, value.toUpperCase(), ...ODD_TEXTS];
  if (typeof value === "boolean") return [!value];
  if (!Array.isArray(value)) return [];
  return [[], value.slice(1), value.slice(0, 1), [...value].reverse(), [...value, ...value]];
}

/** What each field holds anywhere in the samples. */
function valuesByField(samples: readonly unknown[]): Map<string, unknown[]> {
  const seen = new Map<string, unknown[]>();
  for (const sample of samples) {
    for (const [field, paths] of pathsByField(sample))
      seen.set(field, [...(seen.get(field) ?? []), ...paths.map((path) => valueAt(sample, path))]);
  }
  return seen;
}

function pathsByField(value: unknown, path: Path = [], found = new Map<string, Path[]>()): Map<string, Path[]> {
  const paths = found.get(fieldOf(path)) ?? [];
  paths.push(path);
  found.set(fieldOf(path), paths);
  if (typeof value === "object" && value !== null)
    for (const [key, part] of Object.entries(value)) pathsByField(part, [...path, key], found);
  return found;
}

/** A path with its list indexes left out. */
function fieldOf(path: Path): string {
  return path.map((key) => (/^\d+$/.test(key) ? "*" : key)).join(".");
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((owner, key) => Object(owner)[key], value);
}

function nth<Item>(items: readonly Item[], choice: number): Item {
  return items[choice % items.length] as Item;
}

// How an engine grows: rules are looked up by version, and a stored value is upgraded before it is parsed.
import * as v from "valibot";
import { InputError } from "./input-error.ts";
import { ensure } from "./parse.ts";

const TOO_NEW = "is from a newer version of the game";

/** The versions in a table of rulesets, oldest first. */
function versionsOf<Version extends number>(rulesets: Readonly<Record<Version, unknown>>): Version[] {
  return Object.keys(rulesets).map(Number) as Version[];
}

/** The `rules` option: a version that `rulesets` has, and the newest by default. */
export function rulesOption<Version extends number>(
  rulesets: Readonly<Record<Version, unknown>>,
): v.GenericSchema<unknown, Version> {
  const versions = versionsOf(rulesets);
  return v.optional(v.picklist(versions), Math.max(...versions) as Version);
}

/**
 * The version of the rules that a stored value names in its `rules` field. Read it before anything else, since what is
 * valid depends on it, and so that a value from a later release is refused as newer and not as damaged.
 */
export function storedRules<Version extends number>(
  rulesets: Readonly<Record<Version, unknown>>,
  stored: unknown,
  name: string,
): Version {
  return storedNumber(stored, name, "rules", Math.max(...versionsOf(rulesets))) as Version;
}

/** Turns what one version of a format stored into what the next would have. It may be given a damaged value. */
export type Upgrade = (stored: unknown) => unknown;

/** A format's version is one more than its number of upgrades, so that it cannot be raised without writing one. */
export function newestVersion(upgrades: readonly Upgrade[]): number {
  return upgrades.length + 1;
}

/** Takes a value through the upgrades that came after its version. */
export function upgradeFrom(version: number, stored: unknown, upgrades: readonly Upgrade[]): unknown {
  return upgrades.slice(version - 1).reduce((value, upgrade) => upgrade(value), stored);
}

/** Brings an object that has a `version` field up to the newest version. `name` starts the field of any error. */
export function upgradeVersioned(stored: unknown, upgrades: readonly Upgrade[], name: string): unknown {
  const newest = newestVersion(upgrades);
  const version = storedNumber(stored, name, "version", newest);
  return version === newest ? stored : { ...Object(upgradeFrom(version, stored, upgrades)), version: newest };
}

/** Brings a state up to date. A state does not say which upgrades it has had, so each must be harmless to repeat. */
export function upgradeState(stored: unknown, upgrades: readonly Upgrade[]): unknown {
  return upgradeFrom(1, stored, upgrades);
}

/** The usual upgrade: gives a value that lacks the field at a dotted `path` the one that plays as it did. */
export function addField(path: string, value: unknown): Upgrade {
  const add = (owner: unknown, [key = "", ...rest]: string[]): unknown => {
    if (!isRecord(owner)) return owner;
    if (rest.length > 0) return Object.hasOwn(owner, key) ? { ...owner, [key]: add(owner[key], rest) } : owner;
    return Object.hasOwn(owner, key) ? owner : { ...owner, [key]: value };
  };
  return (stored) => add(stored, path.split("."));
}

/** Whether a parser refused a value because a later release wrote it. Each engine has its own copy of `InputError`. */
export function isTooNew(error: unknown): boolean {
  return error instanceof Error && "field" in error && error.message === `${error.field} ${TOO_NEW}`;
}

function storedNumber(stored: unknown, name: string, key: string, newest: number): number {
  if (!isRecord(stored)) throw new InputError(name, "must be an object");
  const [number, field] = [stored[key], `${name}.${key}`];
  ensure(number !== undefined, field, "is missing");
  ensure(
    typeof number === "number" && Number.isInteger(number) && number >= 1,
    field,
    "must be a whole number of 1 or more",
  );
  ensure(number <= newest, field, TOO_NEW);
  return number;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

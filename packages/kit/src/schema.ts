import * as v from "valibot";
import { mustBe } from "./parse.ts";

/** A number from `min` to `max`, both included. */
export function between(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.custom<number>(
    (value) => typeof value === "number" && value >= min && value <= max,
    (issue) => mustBe(`a number from ${min} to ${max}`, issue),
  );
}

/** A whole number from `min` to `max`, both included. */
export function integer(min: number, max?: number): v.GenericSchema<unknown, number> {
  const range = max === undefined ? `of ${min} or more` : `from ${min} to ${max}`;
  return v.pipe(
    v.custom<number>(
      (value) => typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= (max ?? value),
      (issue) => mustBe(`a whole number ${range}`, issue),
    ),
    // JSON has no negative zero, so one let in here would not survive a save.
    v.transform((value) => value + 0),
  );
}

/** Something that play adds to. It has no upper limit, because play would take a saved count that was at the limit past it. */
export const COUNT: v.GenericSchema<unknown, number> = v.pipe(
  v.custom<number>(
    (value) => typeof value === "number" && Number.isInteger(value) && value >= 0,
    (issue) => mustBe("a whole number of 0 or more", issue),
  ),
  v.transform((value) => value + 0),
);

/** A list of `min` to `max` items. The length is checked first, so an oversized list is refused unread. */
export function list<T>(item: v.GenericSchema<unknown, T>, min: number, max: number): v.GenericSchema<unknown, T[]> {
  const range = min === max ? min : `${min} to ${max}`;
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, (issue) => mustBe("a list", issue)),
    v.check(
      (items) => items.length >= min && items.length <= max,
      (issue) => `must have ${range} items, not ${issue.input.length}`,
    ),
    v.array(item),
  );
}

/** Any unsigned 32-bit integer. Zero is a seed like any other. */
export const SEED: v.GenericSchema<unknown, number> = integer(0, 0xffff_ffff);

/** An object of `min` to `max` entries under keys of the writer's choosing. The count is checked first, as for a list. */
export function entries<T>(
  key: v.GenericSchema<unknown, string>,
  entry: v.GenericSchema<unknown, T>,
  min: number,
  max: number,
): v.GenericSchema<unknown, Record<string, T>> {
  const count = (value: object): number => Object.keys(value).length;
  return v.pipe(
    v.custom<Record<string, unknown>>(
      (value) => typeof value === "object" && value !== null && !Array.isArray(value),
      (issue) => mustBe("an object", issue),
    ),
    v.check(
      (value) => count(value) >= min && count(value) <= max,
      (issue) => `must have ${min} to ${max} entries, not ${count(issue.input)}`,
    ),
    // The library would drop these without a word.
    v.check(
      (value) => !RESERVED_KEYS.some((reserved) => Object.hasOwn(value, reserved)),
      `must not have an entry named ${RESERVED_KEYS.join(" or ")}`,
    ),
    v.record(key as v.GenericSchema<string, string>, entry),
  );
}

const RESERVED_KEYS = ["__proto__", "constructor", "prototype"];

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

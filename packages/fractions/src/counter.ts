import * as v from "valibot";

/** A saved number that only grows. It has no upper limit, since a game saved at the limit could not be saved again. */
export const COUNTER: v.GenericSchema<unknown, number> = v.pipe(
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= 0, "must be a whole number of 0 or more"),
  // JSON has no negative zero.
  v.transform((value) => value + 0),
);

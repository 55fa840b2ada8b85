import { ensure, entries, integer, list, parse, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { COUNTER } from "../counter.ts";
import { PROGRESS_UPGRADES } from "../upgrades.ts";
import { type Progress, type Review, TOP_RUNG } from "./progress.ts";

/** Progress gains a game's skills whatever it holds already, so a limit would refuse what the engine itself made. */
const UNLIMITED = Number.POSITIVE_INFINITY;

export const RUNG: v.GenericSchema<unknown, number> = integer(0, TOP_RUNG);

/** Reviews of the skills that `skill` accepts. */
export function reviewList<Id extends string>(
  skill: v.GenericSchema<unknown, Id>,
): v.GenericSchema<unknown, (Review & { skill: Id })[]> {
  return v.pipe(
    list(v.strictObject({ skill, kind: v.string(), due: COUNTER }), 0, UNLIMITED),
    v.check(
      (reviews) => new Set(reviews.map(({ skill, kind }) => JSON.stringify([skill, kind]))).size === reviews.length,
      "must not repeat a kind",
    ),
  ) as v.GenericSchema<unknown, (Review & { skill: Id })[]>;
}

const PROGRESS = v.strictObject({
  version: integer(1),
  asked: COUNTER,
  rungs: entries(v.string(), RUNG, 0, UNLIMITED),
  reviews: reviewList(v.string()),
});

/** Turns outside data, of this or any earlier release, into progress. Throws an `InputError` that names the damaged field. */
export function parseProgress(value: unknown): Progress {
  return parseProgressAt(value, "progress");
}

/** The same, for a value that errors should call `name`. */
export function parseProgressAt(value: unknown, name: string): Progress {
  const progress = parse(PROGRESS, upgradeVersioned(value, PROGRESS_UPGRADES, name), name);
  for (const [i, { skill }] of progress.reviews.entries())
    ensure(Object.hasOwn(progress.rungs, skill), `${name}.reviews[${i}].skill`, "has no rung");
  return progress;
}

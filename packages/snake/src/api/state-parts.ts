// What the parsers of a solo game and of a match share.
import { COUNT, ensure, integer, list } from "@core/kit";
import * as v from "valibot";
import { DIRECTIONS, type Size } from "../grid/grid.ts";
import type { Snake } from "../model/snake.ts";
import type { Tuning } from "../model/tuning.ts";
import { MAX_START_LENGTH } from "./options.ts";

export type Schema<Output> = v.GenericSchema<unknown, Output>;

export const DIRECTION = v.picklist(DIRECTIONS);

export function snakeOn(
  { width, height }: Size,
  trailsBehind: boolean,
  { powerMs, ghostHoldSteps }: Tuning,
): Schema<Snake> {
  const cell = trailsBehind ? COUNT : integer(0, width * height - 1);
  // Each apple adds a segment, so it is what the snake had before them that has a limit.
  const longest = (saved: unknown): number =>
    width * height + MAX_START_LENGTH + v.parse(v.fallback(COUNT, 0), Object(saved).apples);
  return v.lazy((saved) =>
    v.strictObject({
      body: v.pipe(list(v.unknown(), 1, longest(saved)), v.tupleWithRest([cell], cell)),
      heading: DIRECTION,
      pendingTurn: v.nullable(DIRECTION),
      apples: COUNT,
      shield: v.boolean(),
      slowMs: integer(0, powerMs.slow),
      ghostMs: integer(0, powerMs.ghost),
      doubleMs: integer(0, powerMs.double),
      ghostHeldSteps: integer(0, ghostHoldSteps),
    }),
  );
}

/** Names the first place where saved data differs from what the rest of the state implies. */
export function ensureSame(saved: unknown, expected: unknown, field: string): void {
  const problem = "does not match the rest of the state";
  if (typeof expected !== "object" || expected === null) {
    ensure(saved === expected, field, `${problem}, which gives ${JSON.stringify(expected)}`);
    return;
  }
  ensure(
    typeof saved === "object" && saved !== null && Array.isArray(saved) === Array.isArray(expected),
    field,
    problem,
  );
  ensure(Object.keys(saved).length <= Object.keys(expected).length, field, problem);
  for (const [key, part] of Object.entries(expected)) {
    const savedPart: unknown = Reflect.get(saved, key);
    if (savedPart !== part)
      ensureSame(savedPart, part, Array.isArray(expected) ? `${field}[${key}]` : `${field}.${key}`);
  }
}

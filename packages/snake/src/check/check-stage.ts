// The checker shares no code and no table with the generator, so that a mistake would have to be made twice to pass.
// It reads a stage as plain data and searches it move by move.
import type { Stage } from "../journey/stage.ts";
import { checkElements } from "./elements.ts";
import { checkEntry } from "./entry.ts";
import { checkLasers } from "./lasers.ts";
import { checkClearGround, checkShape } from "./layout.ts";
import type { Expect, Problem } from "./problem.ts";
import { checkItems, checkReach } from "./reach.ts";

/** Every promise of the generator that `stage` breaks. Empty for a good stage. */
export function checkStage(stage: Stage): Problem[] {
  const problems: Problem[] = [];
  const expect: Expect = (holds, rule, message) => holds || problems.push({ rule, message });
  checkShape(stage, expect);
  // The other checks could not find their way round a room of the wrong shape.
  if (problems.length > 0) return problems;
  for (const check of [checkElements, checkClearGround, checkLasers, checkReach, checkItems, checkEntry])
    check(stage, expect);
  return problems;
}

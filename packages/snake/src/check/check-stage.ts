// The checker shares no code and no table with the generator, so that a mistake would have to be made twice to pass.
// It reads a stage as plain data and searches it move by move. Only this file and the schema reach outside the folder.
import { ensure, parse, storedRules } from "@core/kit";
import type { Stage } from "../model/stage.ts";
import { RULESETS } from "../rulesets/rulesets.ts";
import { checkElements, checkIntensity } from "./elements.ts";
import { checkEntry } from "./entry.ts";
import { checkLasers } from "./lasers.ts";
import { checkClearGround, checkShape } from "./layout.ts";
import type { Expect, Problem } from "./problem.ts";
import { checkItems, checkReach } from "./reach.ts";
import { STAGE } from "./stage-schema.ts";

const CHECKS = [checkElements, checkIntensity, checkClearGround, checkLasers, checkReach, checkItems, checkEntry];

/**
 * Every promise that `stage` breaks, of the rules that built it. Empty for a good stage.
 * Throws an `InputError` for a value that is not a stage at all.
 */
export function checkStage(stage: Stage): Problem[] {
  ensure(!("board" in Object(stage)), "stage", "must be a stage, such as state.board, not a whole game");
  parse(STAGE, stage, "stage");
  const { promises } = RULESETS[storedRules(RULESETS, { rules: stage.rules ?? 1 }, "stage")];
  const problems: Problem[] = [];
  const expect: Expect = (holds, rule, message) => holds || problems.push({ rule, message });
  checkShape(stage, expect, promises);
  // The other checks could not find their way round a room of the wrong shape.
  if (problems.length > 0) return problems;
  for (const check of CHECKS) check(stage, expect, promises);
  return problems;
}

import type { CutProblem } from "./cut/problem.ts";
import { CUT_TASKS } from "./cut/tasks.ts";
import type { HopsProblem } from "./hops/problem.ts";
import { HOPS_TASKS } from "./hops/tasks.ts";
import type { LineProblem } from "./line/problem.ts";
import { LINE_TASKS } from "./line/tasks.ts";
import type { LockProblem } from "./lock/problem.ts";
import { LOCK_TASKS } from "./lock/tasks.ts";
import type { Task } from "./mechanic.ts";
import type { SeesawProblem } from "./order/seesaw.ts";
import { SEESAW_TASKS } from "./order/seesaw-tasks.ts";
import type { StairsProblem } from "./order/stairs.ts";
import { STAIRS_TASKS } from "./order/stairs-tasks.ts";
import type { PlanksProblem } from "./planks/problem.ts";
import { PLANKS_TASKS } from "./planks/tasks.ts";

/** A problem of any mechanic. Its `mechanic` tells which. */
export type Problem =
  LineProblem | CutProblem | PlanksProblem | StairsProblem | SeesawProblem | LockProblem | HopsProblem;

/** By id. */
export const TASKS: Readonly<Record<string, Task<Problem>>> = {
  ...LINE_TASKS,
  ...CUT_TASKS,
  ...PLANKS_TASKS,
  ...STAIRS_TASKS,
  ...SEESAW_TASKS,
  ...LOCK_TASKS,
  ...HOPS_TASKS,
};

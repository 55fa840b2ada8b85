export { createAutopilot } from "./autopilot.ts";
export { createPerfectPlayer } from "./perfect/perfect-player.ts";
export { type StageToSolve, solveStage } from "./solver.ts";

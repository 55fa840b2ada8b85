export { checkStage } from "./check-stage.ts";
export type { Problem } from "./problem.ts";

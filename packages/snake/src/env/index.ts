export { createEnv, type Env, type EnvOptions, type Info, type ResetResult, type StepResult } from "./env.ts";
export { PLANES, type Plane } from "./planes.ts";

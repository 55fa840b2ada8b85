export { createAutopilot } from "./autopilot.ts";

import { onLeave } from "@core/shell/focus";
import { runLoop } from "@core/shell/loop";
import { exposeState } from "@core/shell/probe";
import { App } from "./app.ts";

const STEP_MS = 1000 / 60;

const app = new App();
runLoop({
  stepMs: () => STEP_MS,
  isPaused: () => false,
  step: () => app.step(STEP_MS),
  paint: (_, elapsedMs) => app.paint(elapsedMs),
});

exposeState(() => app.household.pet?.state);
onLeave(() => app.household.save());
addEventListener("pagehide", () => app.household.save());
addEventListener("keydown", ({ key }) => key === "Escape" && app.escape());

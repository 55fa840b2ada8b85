import { ignoreDoublePresses } from "@core/shell/double-press";
import { onGoingAway, onLeave } from "@core/shell/focus";
import { runLoop } from "@core/shell/loop";
import { keepOffline } from "@core/shell/offline";
import { exposeState } from "@core/shell/probe";
import { App } from "./app.ts";
import { giveUp } from "./failure.ts";

const STEP_MS = 1000 / 60;

ignoreDoublePresses();

const app = await App.start().catch(giveUp);
runLoop({
  stepMs: () => STEP_MS,
  isPaused: () => false,
  step: () => app.step(STEP_MS),
  paint: (_, elapsedMs) => app.paint(elapsedMs),
});

// His life is one long game, so an update comes only before the first touch, or while nobody is looking.
// Not with a card open, since a phone hides the page while a file is being chosen for it.
let isTouched = false;
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => {
    isTouched = true;
  });
keepOffline(() => !isTouched || (document.hidden && !app.hasCardOpen));

exposeState(() => app.keeper.pet?.state);
onLeave(() => app.keeper.save());
onGoingAway(() => app.keeper.save());
addEventListener("keydown", ({ key }) => key === "Escape" && app.escape());

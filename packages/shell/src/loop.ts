/** A frame that takes longer slows the game down, rather than playing steps that the player never saw. */
const LONGEST_FRAME_MS = 70;

export interface Simulation {
  stepMs(): number;
  isPaused(): boolean;
  /** `dueAt` is when the step fell due, on the clock of `performance.now`. */
  step(dueAt: number): void;
  /** `progress` runs from 0 to 1 between one step and the next. It is called while paused too. */
  paint(progress: number, elapsedMs: number): void;
}

export interface Loop {
  /** Makes a step fall due at this moment, so that a game answers its first input at once. */
  stepNow(): void;
}

/** Steps at the simulation's own rate and paints at the screen's, for as long as the page lives. */
export function runLoop(simulation: Simulation): Loop {
  let previous = performance.now();
  let owedMs = 0;
  requestAnimationFrame(function frame(now: number): void {
    const elapsedMs = Math.max(0, Math.min(now - previous, LONGEST_FRAME_MS));
    previous = now;
    if (!simulation.isPaused()) owedMs += elapsedMs;
    while (owedMs >= simulation.stepMs() && !simulation.isPaused()) {
      owedMs -= simulation.stepMs();
      simulation.step(now - owedMs);
    }
    simulation.paint(Math.min(1, owedMs / simulation.stepMs()), elapsedMs);
    requestAnimationFrame(frame);
  });
  return {
    stepNow(): void {
      previous = performance.now();
      owedMs = simulation.stepMs();
    },
  };
}

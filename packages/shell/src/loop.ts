/** A frame that takes longer slows the game down, rather than playing steps that the player never saw. */
const LONGEST_FRAME_MS = 70;

export interface Simulation {
  stepMs(): number;
  isPaused(): boolean;
  /** `dueAt` is when the step fell due, on the clock of `performance.now`. */
  step(dueAt: number): void;
  /** `progress` runs from 0 to 1 between one step and the next. `elapsedMs` is 0 while paused. */
  paint(progress: number, elapsedMs: number): void;
}

/** Steps at the simulation's own rate and paints at the screen's, for as long as the page lives. */
export function runLoop(simulation: Simulation): void {
  let previous = performance.now();
  let owedMs = 0;
  requestAnimationFrame(function frame(now: number): void {
    const elapsedMs = simulation.isPaused() ? 0 : Math.max(0, Math.min(now - previous, LONGEST_FRAME_MS));
    previous = now;
    owedMs += elapsedMs;
    while (owedMs >= simulation.stepMs() && !simulation.isPaused()) {
      owedMs -= simulation.stepMs();
      simulation.step(now - owedMs);
    }
    simulation.paint(Math.min(1, owedMs / simulation.stepMs()), elapsedMs);
    requestAnimationFrame(frame);
  });
}

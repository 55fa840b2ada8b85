import { Refusal } from "../refusal.ts";

/** For the delay of the network, and a device whose clock runs a little fast. */
const SLACK_MS = 5000;
/** No step of any game is shorter, so the length alone can show that a run is too fast, before it is played. */
export const SHORTEST_STEP_MS = 55;

/**
 * Refuses a run that takes longer to play than its ticket has existed, and says when it will pass. A cheat could always
 * have waited, and an honest run gets here if the server was restarted with its clock set back.
 */
export function checkPace(durationMs: number, ageMs: number): void {
  const earlyMs = durationMs - ageMs - SLACK_MS;
  if (earlyMs <= 0) return;
  const [takes, age] = [durationMs, ageMs].map((ms) => (ms / 1000).toFixed(1));
  const message = `The run takes at least ${takes} s to play, but the ticket is only ${age} s old.`;
  throw new Refusal("too-fast", message, Math.ceil(earlyMs / 1000));
}

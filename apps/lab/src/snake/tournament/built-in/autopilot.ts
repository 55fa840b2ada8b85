import type { Direction, State } from "@core/snake";
import { createAutopilot } from "@core/snake/bots";
import { cpuTurn, type State as Match } from "@core/snake/match";

/** In a match, it is the hardest CPU. */
export function createBot(): (state: State | Match, seat: number) => Direction | undefined {
  const autopilot = createAutopilot();
  return (state, seat) => ("snakes" in state ? cpuTurn(state, seat, "hard") : autopilot(state));
}

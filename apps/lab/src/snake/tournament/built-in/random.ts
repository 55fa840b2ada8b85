import { roll, seedRandom } from "@core/kit";
import { DIRECTIONS, type State } from "@core/snake";
import type { State as Match } from "@core/snake/match";

/** Presses any of the four keys. The same game gets the same presses. */
export default function random(state: State | Match, seat = 0): number {
  const { seed } = "snakes" in state ? state.options : state;
  return roll({ random: seedRandom(seed, seat, state.steps) }, DIRECTIONS.length);
}

import { roll, seedRandom } from "@core/kit";
import { DIRECTIONS } from "@core/snake";

/** Presses any of the four keys. The same game gets the same presses. */
export default function random({ seed, steps }: { seed: number; steps: number }, seat = 0): number {
  return roll({ random: seedRandom(seed, seat, steps) }, DIRECTIONS.length);
}

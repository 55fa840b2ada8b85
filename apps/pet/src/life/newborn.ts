import { BEDTIME, createGame, type Options, type State, WAKING } from "@core/pet";
import { randomSeed } from "@core/shell/seed";
import { DAY } from "./days.ts";
import { rabbitMsAt, startRealClock } from "./real-pace.ts";
import type { Pet } from "./save.ts";
import { STORY_START } from "./story-pace.ts";

/** The latest that he arrives, on his own clock. Even running fast, it then takes an hour to reach bedtime. */
const LATEST_ARRIVAL = BEDTIME - 75 * 60;

/** With a bedtime, he lives in real time. `create` may add a mod or an inheritance. Throws an `InputError` for a bad name. */
export function newborn(
  name?: string,
  bedtime?: number,
  now: number = Date.now(),
  create: (options: Options) => State = createGame,
): Pet {
  const secondOfDay = bedtime === undefined ? STORY_START : nearestAwake(Math.floor(rabbitMsAt(bedtime, now) / 1000));
  return {
    state: create({ seed: randomSeed(), name, secondOfDay }),
    clock: bedtime === undefined ? { pace: "story" } : startRealClock(bedtime, now),
    account: null,
  };
}

/** Nobody adopts a rabbit to watch him sleep. He arrives awake, and his clock then meets the player's as it always does. */
function nearestAwake(secondOfDay: number): number {
  if (secondOfDay >= WAKING && secondOfDay <= LATEST_ARRIVAL) return secondOfDay;
  const [late, early] = [(DAY + secondOfDay - LATEST_ARRIVAL) % DAY, (DAY + WAKING - secondOfDay) % DAY];
  return late < early ? LATEST_ARRIVAL : WAKING;
}

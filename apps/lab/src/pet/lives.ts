import type { Cause, Tables } from "@core/pet";
import { CARERS, type Carer, masher } from "./carers.ts";
import { DAY, HOUR, Home } from "./home.ts";

export const MASHING = "mashing ";
/** Not a carer but a trial: sensible care up to some day, and then 24 hours of nothing. */
export const LEFT_ALONE = "left alone";

export interface Batch {
  /** A key of `CARERS`, `MASHING` and an action, or `LEFT_ALONE`. */
  readonly carer: string;
  readonly seeds: readonly number[];
  readonly tables?: Tables;
}

/** How a life ended. `cause` is null for a rabbit who came through being left alone. */
export interface Life {
  readonly day: number;
  readonly cause: Cause | null;
}

export function liveBatch({ carer, seeds, tables }: Batch): { carer: string; lives: Life[] } {
  const carers: Partial<Record<string, Carer>> = CARERS;
  const lives = seeds.flatMap((seed) => {
    const home = new Home(seed, tables);
    if (carer !== LEFT_ALONE) (carers[carer] ?? masher(carer.slice(MASHING.length)))(home);
    else if (!leaveAlone(home)) return [];
    return { day: home.state.day, cause: home.state.cause };
  });
  return { carer, lives };
}

/** Leaves at the first visit, from a random day on, after which he is fed, clean and healthy. Returns whether there was one. */
function leaveAlone(home: Home): boolean {
  const { state } = home;
  const { attributes } = state;
  const isWell = (): boolean =>
    attributes.nutrition > 40 &&
    attributes.hygiene > 40 &&
    attributes.health > 60 &&
    !state.conditions.some((condition) => ["sick", "coma", "fading"].includes(condition));
  CARERS.sensible(home, home.dice.between(10, 26 * 24) * HOUR);
  while (home.isAlive && !isWell()) CARERS.sensible(home, state.time + 1);
  if (!home.isAlive) return false;
  home.waitUntil(state.time + DAY);
  return true;
}

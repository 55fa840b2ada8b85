import type { Problem } from "@core/fractions/adventure";
import { CUT_HABITS } from "./cut.ts";
import type { Habits, ProblemOf } from "./habit.ts";
import { HOPS_HABITS } from "./hops.ts";
import { LINE_HABITS } from "./line.ts";
import { LOCK_HABITS } from "./lock.ts";
import { SEESAW_HABITS, STAIRS_HABITS } from "./order.ts";
import { PLANKS_HABITS } from "./planks.ts";

const HABITS: { readonly [Mechanic in Problem["mechanic"]]: Habits<ProblemOf<Mechanic>> } = {
  line: LINE_HABITS,
  cut: CUT_HABITS,
  planks: PLANKS_HABITS,
  stairs: STAIRS_HABITS,
  seesaw: SEESAW_HABITS,
  lock: LOCK_HABITS,
  hops: HOPS_HABITS,
};

export const MISCONCEPTIONS: readonly string[] = [
  ...new Set(Object.values(HABITS).flatMap(({ misconceptions }) => Object.keys(misconceptions))),
].sort();

export function habitsFor({ mechanic }: Problem): Habits<Problem> {
  return HABITS[mechanic] as Habits<Problem>;
}

import { BEDTIME, type State, WAKING } from "@core/pet";
import { DAY } from "./days.ts";

export const SPEEDS = [1, 4, 16] as const;
export type Speed = (typeof SPEEDS)[number];

/** Adopted in the afternoon, he meets the school five minutes of play later. */
export const STORY_START: number = 17 * 3600;
/** Rabbit-seconds to a real one, at the lowest speed. */
const RATE = 60;

/** Real seconds. */
const NIGHT = 5;
/** Time to reach the door and do three things where he has gone, or two, or one. */
const ABSENCE: Record<Speed, number> = { 1: 14, 4: 8, 16: 4 };
const SHORTEST_ACTION = 2.8;
const LINGERING_ACTION = 7;
const LONGEST_ACTION = 10;
/** At a higher speed, an action is over this much sooner. */
const HURRY = 1.7;

/** How many rabbit-seconds a real second is worth now, and the time at which that stops being so. */
export function storyPace(
  { activity, conditions, time, secondOfDay }: State,
  speed: Speed,
  lingers = false,
): { rate: number; until: number } {
  if (conditions.includes("asleep"))
    return { rate: (DAY - BEDTIME + WAKING) / NIGHT, until: time + ((DAY + WAKING - secondOfDay) % DAY) };
  // The invitation waits for its answer.
  if (!activity) return { rate: conditions.includes("invited") ? 0 : RATE * speed, until: Number.POSITIVE_INFINITY };
  const whole = activity.endsAt - activity.startedAt;
  const hurry = speed > 1 ? HURRY : 1;
  if (conditions.includes("away")) return { rate: whole / ABSENCE[speed], until: activity.endsAt };
  const shown = activity.leg
    ? whole / HURRY
    : Math.max(lingers ? LINGERING_ACTION : SHORTEST_ACTION, whole / (RATE * speed));
  return { rate: (whole / Math.min(shown, LONGEST_ACTION)) * hurry, until: activity.endsAt };
}

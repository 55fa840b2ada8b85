// A `time` is rabbit-seconds since the midnight that began day 1.

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

/** Seconds of the day. */
export const BEDTIME: number = 22 * HOUR;
export const WAKING: number = 8 * HOUR;

export const NEVER: number = Number.POSITIVE_INFINITY;

interface Clock {
  time: number;
  day: number;
  secondOfDay: number;
}

export function setClock(clock: Clock, time: number): Clock {
  clock.time = time;
  clock.day = Math.floor(time / DAY) + 1;
  clock.secondOfDay = time % DAY;
  return clock;
}

export function isNight(secondOfDay: number): boolean {
  return secondOfDay >= BEDTIME || secondOfDay < WAKING;
}

/** The next waking, bedtime or midnight. */
export function nextDayBoundary({ time }: Clock): number {
  const second = time % DAY;
  return time - second + (second < WAKING ? WAKING : second < BEDTIME ? BEDTIME : DAY);
}

/** Reads "18:00" as a minute of the day. */
export function minuteOf(text: string): number {
  return Number(text.slice(0, 2)) * 60 + Number(text.slice(3));
}

import { BEDTIME } from "@core/pet";

const DAY_MS = 86_400_000;
/** When his clock and the player's disagree, his runs this much fast or slow until they meet. It never jumps. */
const SLEW = 0.25;
/** A leap forward of nearly the size of an earlier leap back is the clock being put right, and not time passing. */
const PUT_RIGHT = 0.9;

export interface RealClock {
  readonly pace: "real";
  /** The player's minute of the day at which he goes to bed. */
  readonly bedtime: number;
  readonly babysitter: boolean;
  /** The device's clock when it was last read, in milliseconds since 1970. */
  readonly seenAt: number;
  /** The part of a rabbit-second that has passed and is yet to be lived. */
  readonly carryMs: number;
  /** How far the device's clock has been set back. */
  readonly setBackMs: number;
}

export function startRealClock(bedtime: number, now: number): RealClock {
  return { pace: "real", bedtime, babysitter: false, seenAt: now, carryMs: 0, setBackMs: 0 };
}

/** What his clock should show, in milliseconds of the day: the player's, shifted so that their bedtimes meet. */
export function rabbitMsAt(bedtime: number, now: number): number {
  const local = now - new Date(now).getTimezoneOffset() * 60_000;
  return wrap(local + BEDTIME * 1000 - bedtime * 60_000);
}

/** Reads the device's clock, and returns the whole rabbit-seconds that are due. */
export function readClock(clock: RealClock, secondOfDay: number, now: number): { clock: RealClock; seconds: number } {
  const leap = now - clock.seenAt;
  const putRight = clock.setBackMs > 0 && leap >= PUT_RIGHT * clock.setBackMs;
  const setBackMs = putRight ? 0 : clock.setBackMs + Math.max(0, -leap);
  const elapsed = clock.babysitter ? 0 : Math.max(0, putRight ? leap - clock.setBackMs : leap);

  const his = secondOfDay * 1000 + clock.carryMs + elapsed;
  const behind = wrap(rabbitMsAt(clock.bedtime, now) - his + DAY_MS / 2) - DAY_MS / 2;
  const due = clock.carryMs + elapsed + Math.max(-SLEW * elapsed, Math.min(behind, SLEW * elapsed));
  return { clock: { ...clock, seenAt: now, carryMs: due % 1000, setBackMs }, seconds: Math.floor(due / 1000) };
}

function wrap(ms: number): number {
  return ((ms % DAY_MS) + DAY_MS) % DAY_MS;
}

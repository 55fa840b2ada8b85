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

/** What the player's clock shows, in milliseconds of the day. */
export function localMsAt(date: number): number {
  return wrap(date - new Date(date).getTimezoneOffset() * 60_000);
}

/** What his clock should show, in milliseconds of the day: the player's, shifted so that their bedtimes meet. */
export function rabbitMsAt(bedtime: number, now: number): number {
  return wrap(localMsAt(now) + BEDTIME * 1000 - bedtime * 60_000);
}

interface Reading {
  readonly clock: RealClock;
  /** The whole rabbit-seconds that are due. */
  readonly seconds: number;
  /** The player's time that they stand for. */
  readonly elapsedMs: number;
}

/** Reads the device's clock. */
export function readClock(clock: RealClock, secondOfDay: number, now: number): Reading {
  const leap = now - clock.seenAt;
  const putRight = clock.setBackMs > 0 && leap >= PUT_RIGHT * clock.setBackMs;
  const setBackMs = putRight ? 0 : clock.setBackMs + Math.max(0, -leap);
  const elapsedMs = clock.babysitter ? 0 : Math.max(0, putRight ? leap - clock.setBackMs : leap);

  const behind = behindAt(clock.bedtime, now, secondOfDay * 1000 + clock.carryMs + elapsedMs);
  const due = clock.carryMs + elapsedMs + Math.max(-SLEW * elapsedMs, Math.min(behind, SLEW * elapsedMs));
  return {
    clock: { ...clock, seenAt: now, carryMs: due % 1000, setBackMs },
    seconds: Math.floor(due / 1000),
    elapsedMs,
  };
}

/** The inverse of `readClock`: how long after it was last read so many rabbit-seconds will have passed. */
export function msUntil({ bedtime, seenAt, carryMs }: RealClock, secondOfDay: number, seconds: number): number {
  const span = Math.max(0, seconds * 1000 - carryMs);
  // Measured at the far end, so that it allows for a change to or from summer time on the way.
  const behind = behindAt(bedtime, seenAt + span, secondOfDay * 1000 + carryMs + span);
  return Math.round(Math.max(span / (1 + SLEW), Math.min(span - behind, span / (1 - SLEW))));
}

/** How far his clock is behind the player's, the shorter way round. */
function behindAt(bedtime: number, now: number, hisMs: number): number {
  return wrap(rabbitMsAt(bedtime, now) - hisMs + DAY_MS / 2) - DAY_MS / 2;
}

function wrap(ms: number): number {
  return ((ms % DAY_MS) + DAY_MS) % DAY_MS;
}

// Blinking and hopping about, in real milliseconds whatever the pace of his life, which they never affect.
import { between, ensure, parse, type RandomState, roll, SEED, seedRandom } from "@core/kit";
import * as v from "valibot";
import { isObject } from "./state/arguments.ts";
import { distance, FLOOR, randomSpot, type Spot } from "./state/floor.ts";
import { PURPOSES } from "./state/streams.ts";

/** The shortest and longest waits. */
const BLINK_WAIT_MS = [1000, 10_000] as const;
const REST_MS = [1000, 30_000] as const;
const HOP_CM = 60;
const HOP_MS = 420;
/** When he is called somewhere he gets there in one bound. */
const BOUND_MS = 320;
const LONGEST_STEP_MS = 3_600_000;

/** A run of hops in a straight line. */
export interface Trip {
  readonly from: Spot;
  readonly to: Spot;
  readonly hops: number;
  readonly startedAt: number;
  readonly endsAt: number;
}

/** Times are milliseconds since `createIdle`. */
export interface Idle {
  readonly time: number;
  readonly spot: Spot;
  readonly trip: Trip | null;
  /** When he last blinked, and which ear twitched with it. */
  readonly blink: { readonly at: number; readonly ear: "left" | "right" } | null;
  readonly nextBlinkAt: number;
  readonly nextTripAt: number;
  readonly random: RandomState;
}

export interface IdleInput {
  /** Up to an hour. */
  readonly ms: number;
  /** Somewhere to go to and stay, instead of wandering. */
  readonly stayAt?: Spot;
}

type Draft = { -readonly [Field in keyof Idle]: Idle[Field] };

const INPUT = v.strictObject({
  ms: between(0, LONGEST_STEP_MS),
  stayAt: v.optional(v.object({ x: between(0, FLOOR.width), y: between(0, FLOOR.depth) })),
});

export function createIdle(seed = 0): Idle {
  const owner = { random: seedRandom(parse(SEED, seed, "seed"), PURPOSES.idle) };
  const waits = { nextBlinkAt: wait(owner, BLINK_WAIT_MS), nextTripAt: wait(owner, REST_MS) };
  return { time: 0, spot: FLOOR.rug, trip: null, blink: null, ...waits, random: owner.random };
}

/** Pure, like `step`. */
export function stepIdle(idle: Idle, input: IdleInput): Idle {
  ensure(isObject(idle) && isObject(idle.spot) && Array.isArray(idle.random), "idle", "must come from createIdle");
  const { ms, stayAt } = parse(INPUT, input, "input");
  const next: Draft = { ...idle };
  const until = idle.time + ms;
  if (stayAt && distance(idle.trip?.to ?? idle.spot, stayAt) > 0) setOff(next, stayAt, 1, BOUND_MS);
  for (;;) {
    const moveAt = next.trip?.endsAt ?? next.nextTripAt;
    next.time = Math.min(moveAt, next.nextBlinkAt, until);
    if (next.time === next.nextBlinkAt) blink(next);
    else if (next.time !== moveAt) break;
    else if (next.trip || stayAt) rest(next);
    else wander(next);
  }
  if (next.trip) next.spot = along(next.trip, next.time);
  return next;
}

function blink(idle: Draft): void {
  idle.blink = { at: idle.time, ear: roll(idle, 2) === 0 ? "left" : "right" };
  idle.nextBlinkAt = idle.time + wait(idle, BLINK_WAIT_MS);
}

function wander(idle: Draft): void {
  const to = randomSpot(idle);
  const hops = Math.max(1, Math.round(distance(idle.spot, to) / HOP_CM));
  setOff(idle, to, hops, hops * HOP_MS);
}

function setOff(idle: Draft, to: Spot, hops: number, ms: number): void {
  idle.trip = { from: idle.spot, to, hops, startedAt: idle.time, endsAt: idle.time + ms };
}

function rest(idle: Draft): void {
  idle.spot = idle.trip?.to ?? idle.spot;
  idle.trip = null;
  idle.nextTripAt = idle.time + wait(idle, REST_MS);
}

function along({ from, to, startedAt, endsAt }: Trip, time: number): Spot {
  const share = (time - startedAt) / (endsAt - startedAt);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function wait(owner: { random: RandomState }, [shortest, longest]: readonly [number, number]): number {
  return shortest + roll(owner, longest - shortest + 1);
}

// Rubbing: he squirms in the tub, the dirt runs from the sponge, and soap in the eyes costs time and points.
import { between, COUNT, integer, list } from "@core/kit";
import * as v from "valibot";
import {
  ARENA,
  COORDINATE,
  clamp,
  distance,
  POINT,
  type Point,
  rollBetween,
  shuffled,
  WAY,
  type Way,
} from "./arena.ts";
import { emit, type Minigame, type MinigameState, minigame, SECOND } from "./minigame.ts";

const EVENTS = ["appeared", "rubbed", "cleaned", "fled", "stung", "tickled", "dived", "surfaced"] as const;

interface Smudge {
  /** An index into the layout's spots. */
  readonly spot: number;
  /** How much of it is still there, from 1 to 0. */
  readonly left: number;
  /** It will jump to another spot when it is half gone. */
  readonly isShy: boolean;
  readonly since: number;
}

export interface ScrubState extends MinigameState<(typeof EVENTS)[number]> {
  /** The centre of his head, and where he is squirming to. */
  head: Point;
  headingX: number;
  smudges: readonly Smudge[];
  cleaned: number;
  stings: number;
  /** The steps for which his eyes will still sting, and for which he will stay under water. */
  stinging: number;
  diving: number;
  divesAt: readonly number[];
  sponge: Point;
  isTouching: boolean;
  /** The pixels of rubbing that the sponge has in it. It refills, and so limits how fast anyone can rub. */
  lather: number;
}

export interface ScrubInput {
  /** Holds the sponge against this point. It rubs by as much as it has moved. */
  readonly pointer?: Point;
  /** Without a pointer, these move the sponge through the air, and `rub` gives one stroke where it is. */
  readonly across?: Way;
  readonly down?: Way;
  readonly rub?: boolean;
}

interface Layout {
  /** From the centre of his head: ears, forehead, cheeks, paws, chest and, last, his feet. */
  readonly spots: readonly Point[];
  readonly eyes: readonly Point[];
  /** How many smudges there are in all, and the steps that he will put up with. */
  readonly smudges: number;
  readonly ticks: number;
}

const pair = (x: number, y: number): Point[] => [
  { x: -x, y },
  { x, y },
];
const LAYOUT: Layout = {
  spots: [...pair(90, -126), { x: 0, y: -76 }, ...pair(80, 48), ...pair(156, 8), { x: 0, y: 116 }, ...pair(122, 126)],
  eyes: pair(34, -20),
  smudges: 20,
  ticks: 32 * SECOND,
};
const FEET_FROM = 8;
const REST: Point = { x: 240, y: 244 };
const POINTS = { smudge: 5, sting: -5 };
/** Pixels. */
const RADIUS = { smudge: 44, eye: 30 };
const RUBBING = { aSmudge: 390, aStroke: 80, refill: 13 };
const SPONGE_SPEED = 7;
const SQUIRM = { reach: 56, speed: 0.5, speedAtEnd: 1.5 };
const DIVE = { depth: 230, speed: 14, ticks: 56 };
/** Steps. */
const NEW_SMUDGE_EVERY = 66;
const STING = 70;
const GROWS_BACK_IN = 5 * SECOND;
const AT_ONCE = 4;
const AT_FIRST = 2;

export const scrub: Minigame<ScrubState, ScrubInput, Layout> = /* @__PURE__ */ minigame(() => ({
  layout: LAYOUT,
  eventTypes: EVENTS,
  fields: {
    head: POINT,
    headingX: COORDINATE,
    smudges: list(
      v.strictObject({
        spot: integer(0, LAYOUT.spots.length - 1),
        left: between(0, 1),
        isShy: v.boolean(),
        since: COUNT,
      }),
      0,
      AT_ONCE,
    ),
    cleaned: COUNT,
    stings: COUNT,
    stinging: COUNT,
    diving: COUNT,
    divesAt: list(COUNT, 2, 2),
    sponge: POINT,
    isTouching: v.boolean(),
    lather: between(0, RUBBING.aStroke),
  },
  input: v.strictObject({
    pointer: v.optional(POINT),
    across: v.optional(WAY),
    down: v.optional(WAY),
    rub: v.optional(v.boolean()),
  }),
  start: (dice) => ({
    head: REST,
    headingX: REST.x,
    smudges: [],
    cleaned: 0,
    stings: 0,
    stinging: 0,
    diving: 0,
    divesAt: [rollBetween(dice, 8 * SECOND, 12 * SECOND), rollBetween(dice, 18 * SECOND, 23 * SECOND)],
    sponge: { x: REST.x, y: 420 },
    isTouching: false,
    lather: RUBBING.aStroke,
  }),
  play(state, input): void {
    squirm(state);
    dive(state);
    spreadDirt(state);
    useSponge(state, input);
  },
  score: ({ cleaned, stings }) => cleaned * POINTS.smudge + stings * POINTS.sting,
  isOver: ({ tick, cleaned }) => tick >= LAYOUT.ticks || cleaned >= LAYOUT.smudges,
}));

function squirm(state: ScrubState): void {
  const { head, headingX, tick } = state;
  const speed = SQUIRM.speed + ((SQUIRM.speedAtEnd - SQUIRM.speed) * tick) / LAYOUT.ticks;
  const depth = state.diving > 0 ? DIVE.depth : 0;
  state.head = {
    x: head.x + clamp((headingX - head.x) / 8, -speed, speed),
    y: head.y + clamp(REST.y + depth - head.y, -DIVE.speed, DIVE.speed),
  };
  if (Math.abs(headingX - head.x) < 1) state.headingX = REST.x + rollBetween(state, -SQUIRM.reach, SQUIRM.reach);
  state.stinging = Math.max(0, state.stinging - 1);
}

/** He comes up with the dirt whole again, and somewhere else. */
function dive(state: ScrubState): void {
  if (state.divesAt.includes(state.tick)) {
    state.diving = DIVE.ticks;
    emit(state, "dived", state.head);
  } else if (state.diving > 0 && --state.diving === 0) {
    const spots = shuffled(state, [...LAYOUT.spots.keys()]);
    state.smudges = state.smudges.map((smudge, index) => ({ ...smudge, spot: spots[index] ?? 0, left: 1 }));
    emit(state, "surfaced", state.head);
  }
}

function spreadDirt(state: ScrubState): void {
  if (state.smudges.some(({ left }) => left < 1))
    state.smudges = state.smudges.map((smudge) => ({ ...smudge, left: Math.min(1, smudge.left + 1 / GROWS_BACK_IN) }));
  const count = state.cleaned + state.smudges.length;
  const due = Math.min(LAYOUT.smudges, AT_FIRST + Math.floor(state.tick / NEW_SMUDGE_EVERY));
  if (count >= due || state.smudges.length >= AT_ONCE || state.diving > 0) return;
  const spot = freeSpot(state);
  state.smudges = [...state.smudges, { spot, left: 1, isShy: count % 3 === 2, since: state.tick }];
  emit(state, "appeared", placeOf(state, spot));
}

/** Never under the sponge, where it would be cleaned without being seen. */
function freeSpot(state: ScrubState): number {
  const isFree = (spot: number): boolean =>
    state.smudges.every((smudge) => smudge.spot !== spot) &&
    distance(placeOf(state, spot), state.sponge) > 2 * RADIUS.smudge;
  return shuffled(state, [...LAYOUT.spots.keys()]).find(isFree) ?? 0;
}

function placeOf({ head }: ScrubState, spot: number): Point {
  const { x, y } = LAYOUT.spots[spot] ?? { x: 0, y: 0 };
  return { x: head.x + x, y: head.y + y };
}

function useSponge(state: ScrubState, { pointer, across = 0, down = 0, rub }: ScrubInput): void {
  const before = state.sponge;
  const { x, y } = pointer ?? { x: before.x + across * SPONGE_SPEED, y: before.y + down * SPONGE_SPEED };
  state.sponge = { x: clamp(x, 0, ARENA), y: clamp(y, 0, ARENA) };
  const stroke = pointer ? (state.isTouching ? distance(before, state.sponge) : 0) : rub ? RUBBING.aStroke : 0;
  const lather = Math.min(RUBBING.aStroke, state.lather + RUBBING.refill);
  const rubbing = Math.min(stroke, lather);
  state.isTouching = pointer !== undefined;
  state.lather = lather - rubbing;
  if (rubbing === 0 || state.stinging > 0 || state.head.y !== REST.y) return;
  const onHim = { x: state.sponge.x - state.head.x, y: state.sponge.y - state.head.y };
  if (LAYOUT.eyes.some((eye) => distance(eye, onHim) < RADIUS.eye)) sting(state);
  else rubSmudge(state, rubbing);
}

function sting(state: ScrubState): void {
  // A sting takes only what he has, so a bad start can be made up for.
  if (state.score > 0) state.stings++;
  state.stinging = STING;
  emit(state, "stung", state.sponge);
}

function rubSmudge(state: ScrubState, rubbing: number): void {
  const smudge = state.smudges.find(({ spot }) => distance(placeOf(state, spot), state.sponge) < RADIUS.smudge);
  if (!smudge) return;
  const [place, left] = [placeOf(state, smudge.spot), smudge.left - rubbing / RUBBING.aSmudge];
  const replace = (...others: Smudge[]): void => {
    state.smudges = state.smudges.flatMap((each) => (each === smudge ? others : [each]));
  };
  if (left <= 0) {
    replace();
    state.cleaned++;
    emit(state, "cleaned", place);
    if (smudge.spot < FEET_FROM) return;
    state.headingX = REST.x + (state.head.x < REST.x ? SQUIRM.reach : -SQUIRM.reach);
    emit(state, "tickled", place);
  } else if (smudge.isShy && left < 0.5) {
    replace({ spot: freeSpot(state), left, isShy: false, since: state.tick });
    emit(state, "fled", place);
  } else {
    replace({ ...smudge, left });
    emit(state, "rubbed", state.sponge);
  }
}

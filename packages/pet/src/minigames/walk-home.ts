// Balance: his legs know the way home. The player keeps the rest of him over them, and leans him past what is in the way.
import { between, COUNT, integer, list, type RandomState } from "@core/kit";
import * as v from "valibot";
import { clamp, type Point, rollBetween, rollSide, shuffled, WAY, type Way } from "./arena.ts";
import { emit, type Minigame, type MinigameState, minigame, SECOND } from "./minigame.ts";

const KINDS = ["lamp-post", "manhole", "sergeant"] as const;
const EVENTS = ["passed", "blundered", "fell", "hiccuped"] as const;
type Kind = (typeof KINDS)[number];

interface Hazard {
  readonly kind: Kind;
  /** The steps between which he must lean as it asks, and for how many of them he has. */
  readonly from: number;
  readonly until: number;
  readonly held: number;
  readonly isPassed: boolean | null;
}

export interface WalkHomeState extends MinigameState<(typeof EVENTS)[number]> {
  alcohol: number;
  /** He falls on his back at -1, and on his face at 1. */
  lean: number;
  spin: number;
  /** The way that the street seems to tilt. */
  sway: number;
  hazards: readonly Hazard[];
  /** The step of his next hiccup. */
  hiccupAt: number;
  /** The steps for which he will still be rolling along the ground. */
  tumbling: number;
  points: number;
}

export interface WalkHomeInput {
  /** Pushes him backward or forward. */
  readonly across?: Way;
}

interface Layout {
  /** The lean that each hazard asks for, and how far from it will do. */
  readonly leans: Readonly<Record<Kind, number>>;
  readonly leeway: number;
  /** The steps that a fall lasts, and the game. */
  readonly tumble: number;
  readonly ticks: number;
}

const LAYOUT: Layout = {
  leans: { "lamp-post": -0.45, manhole: 0.45, sergeant: 0 },
  leeway: 0.21,
  tumble: 48,
  ticks: 33 * SECOND,
};
const HIM: Point = { x: 170, y: 300 };
const HAZARDS = 9;
/** Steps. */
const FIRST_HAZARD = 4 * SECOND;
const HAZARD_EVERY = 190;
const LENGTHS: Record<Kind, number> = { "lamp-post": 48, manhole: 48, sergeant: 96 };
const SWAY_EVERY = 50;
/** What is added to his spin in a step, sober and at his drunkest, and the share of it that he keeps. */
const TOPPLING = [0.0016, 0.0022] as const;
const SWAY = [0.0005, 0.0008] as const;
const HICCUP = [0.016, 0.028] as const;
const PUSH = 0.003;
const SPIN_KEPT = 0.87;
/** The share of a hazard for which he must lean right: to get past, and for all its points. */
const SHARE = { toPass: 0.5, forAll: 0.9 };
const FALL_POINTS = -6;

export const walkHome: Minigame<WalkHomeState, WalkHomeInput, Layout> = /* @__PURE__ */ minigame(() => ({
  layout: LAYOUT,
  eventTypes: EVENTS,
  fields: {
    alcohol: integer(0, 100),
    lean: between(-1, 1),
    spin: between(-1, 1),
    sway: between(-1, 1),
    hazards: list(
      v.strictObject({
        kind: v.picklist(KINDS),
        from: COUNT,
        until: COUNT,
        held: COUNT,
        isPassed: v.nullable(v.boolean()),
      }),
      HAZARDS,
      HAZARDS,
    ),
    hiccupAt: COUNT,
    tumbling: COUNT,
    points: between(0, 100),
  },
  input: v.strictObject({ across: v.optional(WAY) }),
  start: (dice, alcohol) => ({
    alcohol,
    lean: 0,
    spin: 0,
    sway: 0,
    hazards: planStreet(dice),
    hiccupAt: 2 * SECOND,
    tumbling: 0,
    points: 0,
  }),
  play(state, { across = 0 }): void {
    if (state.tumbling > 0) state.tumbling--;
    else balance(state, across);
    hiccup(state);
    meetHazard(state);
  },
  score: ({ points }) => points,
  isOver: ({ tick }) => tick >= LAYOUT.ticks,
}));

function planStreet(dice: { random: RandomState }): Hazard[] {
  return [KINDS, KINDS, KINDS]
    .flatMap((kinds) => shuffled(dice, kinds))
    .map((kind, index) => {
      const from = FIRST_HAZARD + index * HAZARD_EVERY + rollBetween(dice, -15, 15);
      return { kind, from, until: from + LENGTHS[kind], held: 0, isPassed: null };
    });
}

function byDrink({ alcohol }: WalkHomeState, [sober, drunkest]: readonly [number, number]): number {
  return sober + ((drunkest - sober) * alcohol) / 100;
}

function balance(state: WalkHomeState, across: Way): void {
  if (state.tick % SWAY_EVERY === 0) state.sway = (rollSide(state) * rollBetween(state, 40, 100)) / 100;
  const pull = state.lean * byDrink(state, TOPPLING) + state.sway * byDrink(state, SWAY);
  state.spin = clamp(state.spin * SPIN_KEPT + pull + across * PUSH, -1, 1);
  state.lean = clamp(state.lean + state.spin, -1, 1);
  if (Math.abs(state.lean) < 1) return;
  Object.assign(state, { lean: 0, spin: 0, tumbling: LAYOUT.tumble, points: Math.max(0, state.points + FALL_POINTS) });
  emit(state, "fell", HIM);
}

function hiccup(state: WalkHomeState): void {
  if (state.tick < state.hiccupAt) return;
  state.hiccupAt = state.tick + rollBetween(state, 3 * SECOND, 6 * SECOND) - state.alcohol;
  if (state.tumbling > 0) return;
  state.spin = clamp(state.spin + rollSide(state) * byDrink(state, HICCUP), -1, 1);
  emit(state, "hiccuped", HIM);
}

function meetHazard(state: WalkHomeState): void {
  const hazard = state.hazards.find(({ from, until }) => state.tick > from && state.tick <= until);
  if (!hazard) return;
  const isRight = state.tumbling === 0 && Math.abs(state.lean - LAYOUT.leans[hazard.kind]) <= LAYOUT.leeway;
  const held = hazard.held + Number(isRight);
  const share = held / (hazard.until - hazard.from);
  const isPassed = state.tick < hazard.until ? null : share >= SHARE.toPass;
  state.hazards = state.hazards.map((each) => (each === hazard ? { ...hazard, held, isPassed } : each));
  if (isPassed) state.points = Math.min(100, state.points + (100 / HAZARDS) * Math.min(1, share / SHARE.forAll));
  if (isPassed !== null) emit(state, isPassed ? "passed" : "blundered", HIM);
}

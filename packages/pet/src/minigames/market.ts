// Steering: at closing time the stalls throw what is left. He catches the good in a crate, and dodges the rotten.
import { between, COUNT, list, type RandomState, roll } from "@core/kit";
import * as v from "valibot";
import { COORDINATE, clamp, POINT, type Point, pick, rollBetween, rollSide, shuffled, WAY, type Way } from "./arena.ts";
import { emit, type Minigame, type MinigameState, minigame, SECOND } from "./minigame.ts";

const FRESH = ["orange", "banana", "carrot", "pineapple", "pastel", "watermelon"] as const;
const ROTTEN = ["tomato", "fish", "egg"] as const;
const EVENTS = ["thrown", "caught", "dropped", "splattered", "dodged"] as const;
type Produce = (typeof FRESH)[number] | (typeof ROTTEN)[number];

interface Toss {
  readonly produce: Produce;
  /** What catching it is worth. Only what is rotten is worth less than nothing. */
  readonly points: number;
  readonly fromX: number;
  readonly toX: number;
  /** The step at which it is level with the crate. */
  readonly landsAt: number;
}

export interface MarketState extends MinigameState<(typeof EVENTS)[number]> {
  x: number;
  speed: number;
  /** Every toss of the game, in order of landing. */
  tosses: readonly Toss[];
  points: number;
  /** The steps for which he is still slowed by something rotten in the face. */
  dazed: number;
}

export interface MarketInput {
  /** He runs toward it, no faster than `across` would take him. */
  readonly pointer?: Point;
  readonly across?: Way;
}

interface Layout {
  readonly stalls: readonly [number, ...number[]];
  readonly crateY: number;
  /** How far from its middle the crate catches. */
  readonly reach: number;
  /** The steps that a toss is in the air, and that the game lasts. */
  readonly flight: number;
  readonly ticks: number;
}

const LAYOUT: Layout = { stalls: [80, 240, 400], crateY: 330, reach: 38, flight: 76, ticks: 30 * SECOND };
const EDGE = { left: 40, right: 440 };
const POINTS: Partial<Record<Produce, number>> = { pastel: 2, watermelon: 3, tomato: -3, fish: -3, egg: -3 };
/** Pixels a step, and the share of the difference that he makes up in a step. */
const RUN = { speed: 6.2, dazedSpeed: 2.5, grip: 0.25 };
const DROPPED_POINTS = -0.5;
const DAZE = 36;
/** No fresh toss asks for more than this many pixels a step, after these steps to get going. */
const FAIR = { speed: 5.2, start: 8 };
/** Something rotten is this far from the fresh thing that lands with it. */
const DECOY = 92;
const MOST_TOSSES = 300;

export const market: Minigame<MarketState, MarketInput, Layout> = /* @__PURE__ */ minigame(() => ({
  layout: LAYOUT,
  eventTypes: EVENTS,
  fields: {
    x: COORDINATE,
    speed: between(-10, 10),
    tosses: list(
      v.strictObject({
        produce: v.picklist([...FRESH, ...ROTTEN]),
        points: between(-3, 3),
        fromX: COORDINATE,
        toX: COORDINATE,
        landsAt: COUNT,
      }),
      1,
      MOST_TOSSES,
    ),
    points: between(0, 1000),
    dazed: COUNT,
  },
  input: v.strictObject({ pointer: v.optional(POINT), across: v.optional(WAY) }),
  start: (dice) => ({ x: 240, speed: 0, tosses: planTosses(dice), points: 0, dazed: 0 }),
  play(state, input): void {
    run(state, input);
    for (const toss of state.tosses) {
      if (toss.landsAt === state.tick) land(state, toss);
      else if (toss.landsAt === state.tick + LAYOUT.flight) emit(state, "thrown", { x: toss.fromX, y: 0 });
    }
  },
  score: ({ points, tosses }) =>
    (100 * points) / (tosses.reduce((sum, toss) => sum + Math.max(0, toss.points), 0) || 1),
  isOver: ({ tick }) => tick >= LAYOUT.ticks,
}));

function run(state: MarketState, { pointer, across = 0 }: MarketInput): void {
  const top = state.dazed > 0 ? RUN.dazedSpeed : RUN.speed;
  const wanted = pointer ? clamp((pointer.x - state.x) / 6, -top, top) : across * top;
  state.speed += (wanted - state.speed) * RUN.grip;
  state.x = clamp(state.x + state.speed, EDGE.left, EDGE.right);
  state.dazed = Math.max(0, state.dazed - 1);
}

function land(state: MarketState, { points, toX }: Toss): void {
  const isInCrate = Math.abs(toX - state.x) <= LAYOUT.reach;
  const place = { x: toX, y: LAYOUT.crateY };
  const earned = isInCrate ? points : points > 0 ? DROPPED_POINTS : 0;
  state.points = clamp(state.points + earned, 0, 1000);
  if (isInCrate && points < 0) state.dazed = DAZE;
  emit(state, points > 0 ? (isInCrate ? "caught" : "dropped") : isInCrate ? "splattered" : "dodged", place);
}

/** Lays the fresh things along a path that he can run, and the rotten ones off it, in volleys that come ever faster. */
function planTosses(dice: { random: RandomState }): Toss[] {
  const tosses: Toss[] = [];
  let [x, tick] = [240, LAYOUT.flight];
  const toss = (produce: Produce, toX: number): void => {
    if (toX < EDGE.left || toX > EDGE.right || tick > LAYOUT.ticks - SECOND) return;
    tosses.push({ produce, points: POINTS[produce] ?? 1, fromX: pick(dice, LAYOUT.stalls), toX, landsAt: tick });
  };
  const moveOn = (slowest: number): void => {
    const wait = Math.round(slowest * (1 - (0.42 * tick) / LAYOUT.ticks));
    const reach = Math.min(200, Math.floor(FAIR.speed * (wait - FAIR.start)));
    const stride = rollSide(dice) * rollBetween(dice, Math.floor(reach / 2), reach);
    x += x + stride < EDGE.left || x + stride > EDGE.right ? -stride : stride;
    tick += wait;
  };
  const singles = (): void => {
    for (let count = 0; count < 3; count++) {
      moveOn(48);
      toss(pick(dice, ["banana", "carrot", "pineapple"]), x);
      if (tick > 4 * SECOND && roll(dice, 3) > 0) toss(pick(dice, ROTTEN), x + rollSide(dice) * DECOY);
    }
  };
  const trail = (): void => {
    moveOn(52);
    const way = x < 240 ? 1 : -1;
    for (let count = 0; count < 5; count++) {
      if (count > 0) [x, tick] = [x + way * 44, tick + 11];
      toss("orange", x);
    }
  };
  const gap = (): void => {
    moveOn(60);
    toss("pastel", x);
    for (const away of [-2, -1, 1, 2]) toss(pick(dice, ROTTEN), x + away * DECOY);
  };
  const prize = (): void => {
    const from = x;
    moveOn(56);
    toss("watermelon", x);
    if (Math.abs(from - x) >= DECOY) toss("fish", from);
  };
  singles();
  while (tick < LAYOUT.ticks) for (const volley of shuffled(dice, [singles, singles, trail, gap, prize])) volley();
  return tosses;
}

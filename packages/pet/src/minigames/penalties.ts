// Aim and timing: six kicks at a keeper who is never seen to move, and is there for any ball that is not hit hard.
import { between, COUNT, list, type RandomState } from "@core/kit";
import * as v from "valibot";
import {
  COORDINATE,
  clamp,
  distance,
  POINT,
  type Point,
  rollBetween,
  rollSide,
  shuffled,
  WAY,
  type Way,
  wave,
} from "./arena.ts";
import { emit, type Minigame, type MinigameState, minigame, type OwnFields, SECOND } from "./minigame.ts";

const OUTCOMES = ["bullseye", "goal", "saved", "post", "over", "wide", "dog", "too-late"] as const;
const TARGETS = ["owl", "can", "tyre"] as const;
const PHASES = ["placing", "aiming", "flying", "watching"] as const;
type Outcome = (typeof OUTCOMES)[number];

interface Kick {
  readonly target: (typeof TARGETS)[number];
  /** The half of the goal that the target is in. */
  readonly side: -1 | 1;
  readonly keeperX: number;
}

export interface PenaltiesState extends MinigameState<Outcome | "whistled" | "kicked" | "keeper-moved"> {
  kicks: readonly Kick[];
  /** Which of them is being taken, and how those so far have gone. */
  kick: number;
  outcomes: readonly Outcome[];
  phase: (typeof PHASES)[number];
  phaseTick: number;
  /** The steps that the referee allows for this kick. */
  patience: number;
  aim: Point;
  /** Sweeps from 0 to 1 and back while he aims. */
  power: number;
  keeperX: number;
  target: Point;
  /** The dog runs along the goal line when the target is the can. */
  dogX: number | null;
  /** Where the ball that he has kicked crosses the line. */
  shot: Point | null;
}

export interface PenaltiesInput {
  /** Puts the aim here. Without it, `across` and `down` move it. */
  readonly pointer?: Point;
  readonly across?: Way;
  readonly down?: Way;
  readonly kick?: boolean;
}

interface Layout {
  readonly goal: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
  /** The power at which the ball goes where it is aimed, and how far from it a kick is still a good one. */
  readonly truePower: number;
  readonly leeway: number;
  /** The steps that each phase of fixed length lasts. */
  readonly ticks: { readonly placing: number; readonly flying: number; readonly watching: number };
}

const LAYOUT: Layout = {
  goal: { left: 44, right: 436, top: 112, bottom: 280 },
  truePower: 0.7,
  leeway: 0.1,
  ticks: { placing: 72, flying: 40, watching: 89 },
};
const KICKS = 6;
const POINTS: Partial<Record<Outcome, number>> = { bullseye: 17, goal: 9 };
/** Steps. Time saved on one kick can be spent on a later one, and the first may borrow from the rest. */
const LONGEST_GAME = 40 * SECOND;
const PATIENCE = { least: 2.5 * SECOND, most: 6 * SECOND };
/** The steps that the power takes to rise, at the first kick, and how many fewer at each one after. */
const SWEEP = { first: 66, quickening: 5 };
const KEEPER = { movesEvery: 48, stride: 34, reach: 52, reachPerWeakness: 1100 };
/** Pixels: of aim each step, and of height for each unit of power too many. */
const AIM_SPEED = 3.6;
const LIFT = { withinLeeway: 170, beyond: 900 };
const RADIUS = { target: 25, post: 8, dog: 42 };
const CENTRE: Point = { x: 240, y: 200 };
const TYRE = { swing: 44, period: 170 };
const DOG = { run: 190, period: 260, y: 262 };

export const penalties: Minigame<PenaltiesState, PenaltiesInput, Layout> = /* @__PURE__ */ minigame(() => ({
  layout: LAYOUT,
  eventTypes: [...OUTCOMES, "whistled", "kicked", "keeper-moved"],
  fields: {
    kicks: list(
      v.strictObject({ target: v.picklist(TARGETS), side: v.picklist([-1, 1]), keeperX: COORDINATE }),
      KICKS,
      KICKS,
    ),
    kick: COUNT,
    outcomes: list(v.picklist(OUTCOMES), 0, KICKS),
    phase: v.picklist(PHASES),
    phaseTick: COUNT,
    patience: COUNT,
    aim: POINT,
    power: between(0, 1),
    keeperX: COORDINATE,
    target: POINT,
    dogX: v.nullable(COORDINATE),
    shot: v.nullable(POINT),
  },
  input: v.strictObject({
    pointer: v.optional(POINT),
    across: v.optional(WAY),
    down: v.optional(WAY),
    kick: v.optional(v.boolean()),
  }),
  start(dice): OwnFields<PenaltiesState> {
    const first = planKick(dice, "owl");
    const rest = [...shuffled(dice, ["can", "tyre"] as const), ...shuffled(dice, TARGETS)];
    const kicks = [first, ...rest.map((target) => planKick(dice, target))];
    return { kicks, kick: 0, outcomes: [], ...placing(first, 0, 0) };
  },
  play,
  score: ({ outcomes }) => outcomes.reduce((sum, outcome) => sum + (POINTS[outcome] ?? 0), 0),
  isOver: ({ kick }) => kick >= KICKS,
}));

function planKick(dice: { random: RandomState }, target: Kick["target"]): Kick {
  const side = rollSide(dice);
  return { target, side, keeperX: CENTRE.x - side * rollBetween(dice, target === "tyre" ? 50 : 0, 80) };
}

function placing(
  plan: Kick,
  kick: number,
  tick: number,
): Omit<PenaltiesState, keyof MinigameState | "kicks" | "kick" | "outcomes"> {
  const fixed = LAYOUT.ticks.placing + LAYOUT.ticks.flying + LAYOUT.ticks.watching;
  const spare = LONGEST_GAME - tick - (KICKS - kick) * (fixed + PATIENCE.least);
  const patience = clamp(PATIENCE.least + spare, PATIENCE.least, PATIENCE.most);
  return {
    phase: "placing",
    phaseTick: 0,
    patience,
    aim: CENTRE,
    power: 0,
    keeperX: plan.keeperX,
    shot: null,
    ...obstacles(plan, tick),
  };
}

function obstacles({ target, side }: Kick, tick: number): Pick<PenaltiesState, "target" | "dogX"> {
  const places = {
    owl: { x: CENTRE.x + side * 160, y: 146 },
    can: { x: CENTRE.x + side * 152, y: 254 },
    tyre: { x: CENTRE.x + side * 112 + TYRE.swing * wave(tick / TYRE.period), y: 186 },
  };
  return { target: places[target], dogX: target === "can" ? CENTRE.x + DOG.run * wave(tick / DOG.period) : null };
}

function play(state: PenaltiesState, input: PenaltiesInput): void {
  const plan = state.kicks[state.kick];
  if (!plan) return;
  state.phaseTick++;
  if (state.phase !== "watching") Object.assign(state, obstacles(plan, state.tick));
  if (state.phase === "placing" || state.phase === "aiming") moveAim(state, input);
  if (state.phase === "aiming") takeAim(state, input);
  else if (state.phaseTick >= LAYOUT.ticks[state.phase]) endPhase(state);
}

function endPhase(state: PenaltiesState): void {
  if (state.phase === "placing") {
    enter(state, "aiming");
    emit(state, "whistled", state.aim);
  } else if (state.phase === "flying") settle(state, outcomeOf(state, state.shot ?? state.aim));
  else {
    const next = state.kicks[++state.kick];
    if (next) Object.assign(state, placing(next, state.kick, state.tick));
  }
}

function moveAim(state: PenaltiesState, { pointer, across = 0, down = 0 }: PenaltiesInput): void {
  const { left, right, top, bottom } = LAYOUT.goal;
  const { x, y } = pointer ?? { x: state.aim.x + across * AIM_SPEED, y: state.aim.y + down * AIM_SPEED };
  state.aim = { x: clamp(x, left - 20, right + 20), y: clamp(y, top - 20, bottom - 12) };
}

function takeAim(state: PenaltiesState, { kick }: PenaltiesInput): void {
  const { aim, phaseTick } = state;
  state.power = 1 - Math.abs(1 - ((phaseTick / (SWEEP.first - SWEEP.quickening * state.kick)) % 2));
  if (kick) {
    const excess = state.power - LAYOUT.truePower;
    const lift = excess * LIFT.withinLeeway + Math.max(0, excess - LAYOUT.leeway) * LIFT.beyond;
    state.shot = { x: aim.x, y: Math.min(aim.y - lift, LAYOUT.goal.bottom - 12) };
    enter(state, "flying");
    emit(state, "kicked", state.shot);
  } else if (phaseTick >= state.patience) settle(state, "too-late");
  else if (phaseTick % KEEPER.movesEvery === 0 && Math.abs(aim.x - state.keeperX) > KEEPER.stride) {
    state.keeperX += Math.sign(aim.x - state.keeperX) * KEEPER.stride;
    emit(state, "keeper-moved", { x: state.keeperX, y: LAYOUT.goal.bottom });
  }
}

function outcomeOf({ power, keeperX, dogX, target }: PenaltiesState, shot: Point): Outcome {
  const { left, right, top } = LAYOUT.goal;
  const inside = Math.min(shot.x - left, right - shot.x, shot.y - top);
  if (inside < -RADIUS.post) return shot.y < top ? "over" : "wide";
  if (inside < RADIUS.post) return "post";
  if (dogX !== null && distance(shot, { x: dogX, y: DOG.y }) < RADIUS.dog) return "dog";
  const weakness = Math.max(0, LAYOUT.truePower - LAYOUT.leeway - power);
  if (Math.abs(shot.x - keeperX) < KEEPER.reach + weakness * KEEPER.reachPerWeakness) return "saved";
  return distance(shot, target) < RADIUS.target ? "bullseye" : "goal";
}

function settle(state: PenaltiesState, outcome: Outcome): void {
  const place = state.shot ?? CENTRE;
  if (outcome === "saved") state.keeperX = place.x;
  state.outcomes = [...state.outcomes, outcome].slice(0, KICKS);
  enter(state, "watching");
  emit(state, outcome, place);
}

function enter(state: PenaltiesState, phase: PenaltiesState["phase"]): void {
  state.phase = phase;
  state.phaseTick = 0;
}

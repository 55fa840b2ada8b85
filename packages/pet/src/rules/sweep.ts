import { type Dirt, distance, FLOOR, type Spot } from "../state/floor.ts";
import { emit, type Leg, type State } from "../state/state.ts";
import type { Rulebook } from "../tables/rulebook.ts";

/** Centimetres a second. */
const WALKING_SPEED = 70;

/** Puts the dirt in the order that he will reach it, always the nearest next. No more falls meanwhile, so the plan holds. */
export function planSweep(state: State, secondsEach: number): { leg: Leg | null; endsAt: number } {
  const left = [...state.dirt];
  const route: Dirt[] = [];
  let [from, endsAt] = [FLOOR.rug, state.time];
  while (left.length > 0) {
    const here = from;
    const nearest = left.reduce((best, dirt) => (distance(here, dirt) < distance(here, best) ? dirt : best));
    route.push(...left.splice(left.indexOf(nearest), 1));
    endsAt += secondsFor(from, nearest, secondsEach);
    from = nearest;
  }
  state.dirt = route;
  return { leg: legFrom(state, FLOOR.rug, secondsEach), endsAt };
}

export function sweepUp(state: State, book: Rulebook): void {
  const { activity } = state;
  if (!activity?.leg || state.time < activity.leg.endsAt) return;
  const [dirt, ...rest] = state.dirt;
  state.dirt = rest;
  if (dirt) emit(state, { type: "swept", dirt });
  const secondsEach = book.actions.get(activity.action)?.seconds ?? 1;
  state.activity = { ...activity, leg: legFrom(state, dirt ?? FLOOR.rug, secondsEach) };
}

function legFrom({ dirt: [next], time }: State, { x, y }: Spot, secondsEach: number): Leg | null {
  return next ? { from: { x, y }, startedAt: time, endsAt: time + secondsFor({ x, y }, next, secondsEach) } : null;
}

function secondsFor(from: Spot, to: Spot, secondsEach: number): number {
  return Math.ceil(distance(from, to) / WALKING_SPEED) + secondsEach;
}

// One tick of the duck's running and jumping.
import { canJump, fall, feet, jump, ride, walk } from "../../platformer/body.ts";
import { type Box, moved, overlaps, overlapsAcross, TICKS_PER_SECOND, type World } from "../../platformer/world.ts";
import type { Point } from "../mechanics/mechanic.ts";
import type { Input } from "../model/input.ts";
import type { Duck, State } from "../model/state.ts";
import { moverAt } from "../terrain/movers.ts";
import { layoutOf, rulesetOf, type Surroundings, surroundingsOf } from "./layout.ts";
import { liveChallengeAt } from "./situation.ts";

/** Pixels from an edge at which a fallen duck is put back, so that a key still held does not drop it straight in again. */
const EDGE_MARGIN = 60;

export function moveDuck(state: State, input: Input): void {
  if (state.lostTicks > 0) {
    if (--state.lostTicks === 0) {
      putDuck(state, state.safe);
      state.events.push({ type: "respawned" });
    }
    return;
  }
  const { duck } = state;
  const around = surroundingsOf(state);
  const { platforms, drift } = movePlatforms(state, around);
  const world =
    platforms.length > 0 ? { ...around.world, platforms: [...around.world.platforms, ...platforms] } : around.world;
  const belt = around.belts.find((box) => standsOn(duck, box));
  const push = ((belt?.direction ?? 0) * rulesetOf(state).moves.beltSpeed) / TICKS_PER_SECOND;

  takeOff(state, world, input);
  walk(duck, world, Number(Boolean(input.right)) - Number(Boolean(input.left)), drift + push);
  keepWithinBarriers(state);
  if (fall(duck, world) !== null) state.events.push({ type: "landed" });
  duck.y = Math.max(duck.y, layoutOf(state).top);
  duck.canFlap ||= duck.grounded;
  duck.isJumping &&= !duck.grounded;
  touch(state, around);
  if (duck.grounded && !belt) rememberFooting(state, around);
  if (duck.y > around.place.waterY) {
    state.lostTicks = rulesetOf(state).moves.lostTicks;
    state.events.push({ type: "fell" });
  }
}

/** Stands the duck still, with the middle of its feet at a point of the level. */
export function putDuck(state: State, { x, y }: Point): void {
  const { duck } = state;
  const { width, top, bottom } = layoutOf(state);
  duck.x = Math.max(0, Math.min(Math.round(x - duck.width / 2), width - duck.width));
  duck.y = Math.max(top, Math.min(Math.round(y - duck.height), bottom));
  Object.assign(duck, { vx: 0, vy: 0, grounded: true, isJumping: false, canFlap: true, earlyJumpTicks: 0 });
  state.lostTicks = 0;
}

/** The platforms that come, go or move, where they are now, and how far they carry the duck sideways. */
function movePlatforms(state: State, around: Surroundings): { platforms: Box[]; drift: number } {
  const { tick, duck } = state;
  const { gone, back } = rulesetOf(state).moves.crumbleTicks;
  if (state.crumbling.length > 0) state.crumbling = state.crumbling.filter(({ since }) => tick - since < back);
  const platforms: Box[] = [];
  let drift = 0;
  const add = (before: Box, after: Box): void => {
    platforms.push(after);
    drift += ride(duck, before, after);
  };
  for (const mover of around.movers) add(moverAt(mover, tick - 1), moverAt(mover, tick));
  for (const { index, box } of around.crumblers)
    if (!state.crumbling.some((entry) => entry.index === index && tick - entry.since >= gone)) platforms.push(box);

  const live = liveChallengeAt(state, around.challenge);
  if (live?.mechanic.footing) {
    const { mechanic, situation, place } = live;
    const earlier = mechanic.footing?.({ ...situation, age: Math.max(0, situation.age - 1) }) ?? [];
    for (const [i, box] of (mechanic.footing?.(situation) ?? []).entries())
      add(moved(earlier[i] ?? box, place.x, place.y), moved(box, place.x, place.y));
  }
  return { platforms, drift };
}

function takeOff(state: State, world: World, input: Input): void {
  const { duck } = state;
  const { hopSpeed, flapSpeed } = rulesetOf(state).moves;
  const pressed = Boolean(input.jump) && !state.held.jump;
  if (pressed && duck.canFlap && !canJump(duck) && duck.vy > -flapSpeed && !isAboutToLand(duck, world)) {
    Object.assign(duck, { vy: -flapSpeed, canFlap: false, isJumping: false });
    state.events.push({ type: "flapped" });
  } else if (jump(duck, world, pressed)) {
    duck.isJumping = true;
    state.events.push({ type: "jumped" });
  } else if (duck.isJumping && !input.jump) {
    Object.assign(duck, { vy: Math.max(duck.vy, -hopSpeed), isJumping: false });
  }
}

/** A press this close to the ground is meant as the next jump, and a flap would waste it. */
function isAboutToLand(duck: Duck, { grounds, platforms, physics }: World): boolean {
  const reach = (duck.vy * (physics.jumpGraceTicks - 1)) / TICKS_PER_SECOND;
  const isBelow = (box: Box): boolean =>
    overlapsAcross(duck, box) && box.y >= feet(duck) && box.y <= feet(duck) + reach;
  return grounds.some(isBelow) || platforms.some(isBelow);
}

/** The duck stays short of the first unsolved challenge's barrier, and past the last point of no return. */
function keepWithinBarriers(state: State): void {
  const { duck, current } = state;
  const limits = layoutOf(state).limits[current];
  if (limits) duck.x = Math.max(limits.left, Math.min(duck.x, limits.right - duck.width));
}

function touch(state: State, { springs, updrafts, crumblers, ducklings }: Surroundings): void {
  const { duck, events, tick } = state;
  const { moves, physics } = rulesetOf(state);
  const lift = (vy: number): Duck =>
    Object.assign(duck, { vy, grounded: false, isJumping: false, canFlap: true, lateJumpTicks: 0 });
  if (duck.vy >= 0 && springs.some((spring) => overlaps(duck, spring))) {
    lift(-moves.springSpeed);
    events.push({ type: "bounced" });
  }
  if (duck.vy > -moves.updraftSpeed && updrafts.some((updraft) => overlaps(duck, updraft)))
    lift(
      Math.max(-moves.updraftSpeed, Math.min(duck.vy, moves.updraftSpeed) - (3 * physics.gravity) / TICKS_PER_SECOND),
    );
  for (const { index, box } of crumblers) {
    if (!standsOn(duck, box) || state.crumbling.some((entry) => entry.index === index)) continue;
    state.crumbling = [...state.crumbling, { index, since: tick }];
    events.push({ type: "crumbled" });
  }
  if (!state.foundDuckling && ducklings.some((duckling) => overlaps(duck, duckling))) {
    state.foundDuckling = true;
    events.push({ type: "found-duckling" });
  }
}

function rememberFooting(state: State, { firm, springs, belts, updrafts }: Surroundings): void {
  const { duck, safe } = state;
  const footing = firm.find((box) => standsOn(duck, box));
  if (!footing) return;
  const margin = Math.min(EDGE_MARGIN, footing.width / 2);
  const x = Math.round(
    Math.max(footing.x + margin, Math.min(duck.x + duck.width / 2, footing.x + footing.width - margin)),
  );
  if (x === safe.x && footing.y === safe.y) return;
  const there = { x: x - duck.width / 2, y: duck.y, width: duck.width, height: duck.height + 1 };
  const isRestless = (box: Box): boolean => overlaps(there, box);
  if (!springs.some(isRestless) && !belts.some(isRestless) && !updrafts.some(isRestless))
    state.safe = { x, y: footing.y };
}

function standsOn(duck: Duck, box: Box): boolean {
  return duck.grounded && feet(duck) === box.y && overlapsAcross(duck, box);
}

import { derived, InputError } from "@core/kit";
import { feet } from "../../platformer/body.ts";
import type { Answer, Point } from "../mechanics/mechanic.ts";
import type { Input } from "../model/input.ts";
import type { RunSection } from "../model/level.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { State } from "../model/state.ts";
import { createGame, type Options } from "../play/create-game.ts";
import { layoutOf, rulesetOf } from "../play/layout.ts";
import { type ChallengeView, liveChallengeAt, viewOf } from "../play/situation.ts";
import type { Place } from "../terrain/chain.ts";
import { MOVER_CYCLE } from "../terrain/movers.ts";
import { TILE } from "../terrain/run.ts";
import { Pilot, walking } from "./pilot.ts";
import { findRoute } from "./route.ts";

/** Gives the answer to try at an open challenge, or nothing to give the right one. */
export type Learner = (challenge: ChallengeView) => Answer | undefined;

/** More moves than any challenge needs, with all its misses. After half of them the learner is no longer asked. */
const MOST_ERRANDS = 2000;
/** Pixels from its goal, on the same footing, from which the duck can walk the rest. */
const NEARBY = 12;

/** A run plays the same wherever it is laid, so a way across it is searched for once. */
const knownRoutes = derived((_: Ruleset) => derived((_: RunSection): { inputs?: Input[] | null } => ({})));

/**
 * The inputs that finish a level by walking, jumping and the action button alone, with three stars unless a `learner`
 * chooses the answers. Throws an `InputError` that names the section, if it finds no way through one.
 */
export function solveLevel(options: Options = {}, learner?: Learner): Input[] {
  const pilot = new Pilot(createGame(options));
  const { places, goal } = layoutOf(pilot.state);
  for (const [index, section] of pilot.state.plan.sections.entries()) {
    const place = places[index + 1];
    const isCrossed = place && ("run" in section ? crossRun(pilot, section, place) : crossSite(pilot, place, learner));
    if (!isCrossed)
      throw new InputError(`options.level.sections[${index}]`, "has no way through that the solver could find");
  }
  pilot.walkTo(goal.x + TILE, goal.y, ({ status }) => status === "won");
  return pilot.inputs;
}

function crossRun(pilot: Pilot, section: RunSection, place: Place): boolean {
  const exit = { x: place.x + place.width - TILE / 2, y: place.exitY };
  if (!goTo(pilot, { x: place.x + TILE / 2, y: place.y })) return false;
  if (section.run.some((row) => row.includes("M"))) pilot.waitWhile(({ tick }) => tick % MOVER_CYCLE !== 0);
  const known = knownRoutes(rulesetOf(pilot.state))(section);
  const quest = { toward: exit, isDone: isNear(exit, TILE / 2), left: place.x + TILE / 2, right: exit.x };
  known.inputs ??= findRoute(pilot.state, quest) ?? findRoute(pilot.state, { ...quest, flaps: true });
  for (const input of known.inputs ?? []) pilot.play(input);
  return quest.isDone(pilot.state);
}

function crossSite(pilot: Pilot, place: Place, learner: Learner | undefined): boolean {
  const index = pilot.state.current;
  const phaseOf = (state: State): string | undefined => state.challenges[index]?.phase;
  const inLevel = ({ x, y }: Point): Point => ({ x: Math.round(place.x + x), y: place.y + y });
  let wanted: Answer | undefined;
  for (let errands = 0; errands < MOST_ERRANDS; errands++) {
    const [live, view] = [liveChallengeAt(pilot.state, index), viewOf(pilot.state, index)];
    if (!live || !view) return false;
    const { mechanic, challenge } = live;
    const { problem, draft, phase } = challenge;
    if (phase === "solved") return goTo(pilot, { x: place.x + place.width - TILE / 2, y: place.exitY });
    if (phase === "ahead") {
      if (!goTo(pilot, inLevel(view.site.start))) return false;
    } else if (phase === "showing") {
      wanted = undefined;
      pilot.waitWhile((state) => phaseOf(state) === "showing");
      pilot.play(walking(0));
      pilot.waitWhile(({ duck, lostTicks }) => lostTicks > 0 || !duck.grounded);
    } else {
      wanted ??= (errands < MOST_ERRANDS / 2 ? learner?.(view) : undefined) ?? mechanic.solution(problem);
      const errand = mechanic.errand(problem, draft, wanted);
      const hasMoved = (state: State): boolean => state.challenges[index] !== challenge;
      if (!goTo(pilot, inLevel(errand), hasMoved)) return false;
      if (hasMoved(pilot.state)) continue;
      if (errand.acts) pilot.play(walking(0, false, true));
      pilot.play(walking(0));
    }
  }
  return false;
}

/** Stands the duck at a point: by walking if that will do, and otherwise by a search. It stops early if `isOver`. */
function goTo(pilot: Pilot, point: Point, isOver: (state: State) => boolean = () => false): boolean {
  if (pilot.walkTo(point.x, point.y, isOver)) return true;
  const [left, right] = [Math.min(pilot.x, point.x) - 6 * TILE, Math.max(pilot.x, point.x) + 6 * TILE];
  const isThere = isNear(point, NEARBY);
  const route = findRoute(pilot.state, { toward: point, isDone: isThere, left, right });
  for (const input of route ?? []) pilot.play(input);
  return route !== null && pilot.walkTo(point.x, point.y, isOver);
}

function isNear({ x, y }: Point, pixels: number): (state: State) => boolean {
  return ({ duck }) => duck.grounded && feet(duck) === y && Math.abs(duck.x + duck.width / 2 - x) <= pixels;
}
